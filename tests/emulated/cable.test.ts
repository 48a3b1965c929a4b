// The firmware as a carrier of bytes, by wire and by USB, under a module that only counts them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { FLASH_START } from '../../host-sim/emulator/chip/memory-map.js';
import { LinkWire } from '../../host-sim/emulator/link-wire.js';
import { EmulatedPico } from '../../host-sim/emulator/pico.js';
import { EmulatedPico2 } from '../../host-sim/emulator/rp2350/pico2.js';
import { NO_PIN } from '../../host-sim/pico/board.js';
import { FLASH_SAVES, FLASH_SAVES_BYTES } from '../../host-sim/pico/flash-map.js';
import { LINK_LEASE_MS } from '../../host-sim/pico/link-protocol.js';
import { Link } from '../../host-sim/pico/link.js';
import { Cable } from './support/cable.js';
import { Firmware } from './support/firmware.js';
import { ownUf2 } from './support/own-board.js';
import { TOY_MEMORY_BYTES, compileToy, toyCart } from './support/toy-module.js';

const [IN, OUT, MARK, HEARD] = [0x3900, 0x3b00, 0x3d00, 0x3d04];
const BURST = Array.from({ length: 250 }, (_, index) => index);
const BYTE_MS = 10_000 / 115_200;

/** A opens its lobby and sends a burst, B closes it, and X has a save stored. */
function counter(inAt = IN): Promise<Uint8Array> {
  return compileToy({
    boot: `
      store<u32>(PORT_INTERFACE_REVISION, 2);
      store<u32>(PORT_CABLE_IN, ${inAt});
      store<u32>(PORT_CABLE_OUT, ${OUT});
      store<u32>(${MARK}, 0x5eed1e55 + load<u32>(PORT_INTERFACE_REVISION));`,
    press: `
      if (pressed & BUTTON_B) store<u32>(PORT_DUEL, DUEL_CLOSED);
      if (pressed & BUTTON_X) {
        store<u32>(PORT_SAVE_LENGTH, SAVE_CAPACITY);
        store<u32>(PORT_SAVE_COUNT, 1);
      }
      if (pressed & BUTTON_A) {
        store<u32>(PORT_DUEL, DUEL_WAITING);
        const start = load<u32>(${OUT} + RING_WRITTEN);
        for (let n = 0; n < ${BURST.length}; n++) {
          store<u8>(${OUT} + RING_DATA + ((start + n) % RING_CAPACITY), n);
        }
        store<u32>(${OUT} + RING_WRITTEN, start + ${BURST.length});
      }`,
    update: `
      for (let n = load<u32>(${IN} + RING_READ); n != load<u32>(${IN} + RING_WRITTEN); n++) {
        store<u8>(${HEARD} + n, load<u8>(${IN} + RING_DATA + (n % RING_CAPACITY)));
        store<u32>(${IN} + RING_READ, n + 1);
      }`,
  });
}

const CART = toyCart(await counter());

function start(cart = CART, pico = Firmware.of().flash()) {
  pico.loadUf2(cart);
  pico.powerOn();
  assert.ok(pico.runUntil(() => pico.panel.lit, 5000, 5));
  pico.run(50);
  const ram = Buffer.from(pico.machine.chip.sram.buffer);
  const memory = ram.subarray(ram.lastIndexOf(Buffer.from('571eed5e', 'hex')) - MARK);
  const port = (address: number) => memory.readUInt32LE(address);
  assert.equal(port(abi.PORT_MEMORY_END), TOY_MEMORY_BYTES);
  return { pico, port, heard: () => [...memory.subarray(HEARD, HEARD + port(IN + abi.RING_READ))] };
}

function tap(wire: LinkWire, pico: EmulatedPico, button: number) {
  for (const held of [button, 0]) {
    pico.setButtons(held);
    wire.run(20);
  }
}

test('two Picos send each other bytes at 115,200 baud, and drive the wire only in the lobby', () => {
  const sides = [start(), start()] as const;
  const [one, other] = sides;
  const wire = new LinkWire(one.pico, other.pico);
  assert.deepEqual([abi.PORT_CABLE_KIND, abi.PORT_CABLE_PINS].map(one.port), [abi.CABLE_WIRE, 256]);
  const driven = () => sides.map(({ pico }) => pico.machine.link.isDriven);
  assert.deepEqual(driven(), [false, false]);

  const sentMs: number[] = [];
  wire.onByte = (byte, from) => (sentMs.push(from.nowMs), byte);
  tap(wire, one.pico, abi.BUTTON_A);
  assert.deepEqual([one.heard(), other.heard(), driven()], [[], BURST, [true, false]]);
  const spacing = (sentMs.at(-1)! - sentMs[0]!) / (BURST.length - 1);
  assert.ok(Math.abs(spacing / BYTE_MS - 1) < 0.005, `a byte every ${spacing} ms`);

  one.pico.setButtons(abi.BUTTON_A);
  tap(wire, other.pico, abi.BUTTON_A);
  assert.deepEqual([one.heard(), other.heard()], [BURST, [...BURST, ...BURST]]);
  tap(wire, one.pico, abi.BUTTON_B);
  assert.deepEqual(driven(), [false, true]);
  for (const { pico } of sides) {
    assert.deepEqual([pico.faults, pico.machine.processor.activity], [[], 'wfi']);
  }
});

test('a Pico 2 shares a wire with a board whose link is on the other UART', () => {
  const pico2 = new EmulatedPico2();
  pico2.loadUf2(Firmware.of('pico-lcd-1.3', 'rp2350').uf2);
  const sides = [start(CART, Firmware.of('pico-explorer').flash()), start(CART, pico2)] as const;
  const wire = new LinkWire(sides[0].pico, pico2);
  for (const { pico } of sides) tap(wire, pico, abi.BUTTON_A);
  assert.deepEqual(
    sides.map(({ heard }) => heard()),
    [BURST, BURST],
  );
});

test('while flash is erased the FIFO keeps 32 bytes and overruns, and afterwards all come again', () => {
  const [one, other] = [start(), start()];
  const wire = new LinkWire(one.pico, other.pico);
  const savesAt = FLASH_SAVES - FLASH_START;
  other.pico.flash.bytes.fill(0, savesAt, savesAt + FLASH_SAVES_BYTES);
  const erases = other.pico.flash.counts.erase;
  other.pico.setButton('x', true);
  assert.ok(other.pico.runUntil(() => other.pico.flash.counts.erase > erases, 5000));
  tap(wire, one.pico, abi.BUTTON_A);
  wire.run(100);
  assert.deepEqual(other.heard(), BURST.slice(0, 32));
  assert.equal(other.pico.machine.link.uarts[0]!.overruns, BURST.length - 32);
  tap(wire, one.pico, abi.BUTTON_A);
  assert.deepEqual(other.heard().slice(32), BURST);
});

test('USB takes the place of the wire for as long as a host asks', async () => {
  const [one, other] = [start(), start()];
  const wire = new LinkWire(one.pico, other.pico);
  const link = new Link(new Cable(one.pico));
  const carried: number[] = [];
  link.onCarried = (bytes) => carried.push(...bytes);
  link.carry(Uint8Array.from(BURST));
  assert.ok(await link.lease());
  for (const { pico } of [one, other]) tap(wire, pico, abi.BUTTON_A);
  assert.ok(await link.lease());
  assert.deepEqual([one.heard(), carried, other.heard()], [BURST, BURST, []]);
  assert.equal(one.port(abi.PORT_CABLE_KIND), abi.CABLE_USB);

  one.pico.run(LINK_LEASE_MS);
  tap(wire, one.pico, abi.BUTTON_A);
  assert.deepEqual([one.port(abi.PORT_CABLE_KIND), other.heard()], [abi.CABLE_WIRE, BURST]);
});

test('a board with no link has no cable, until USB gives it one', async () => {
  const uf2 = ownUf2('custom', { LINK_TX_PIN: NO_PIN, LINK_RX_PIN: NO_PIN });
  const { pico, port } = start(CART, EmulatedPico.boot(uf2));
  pico.tap('a');
  assert.equal(port(abi.PORT_CABLE_KIND), abi.CABLE_NONE);
  assert.equal(pico.machine.processor.activity, 'wfi');
  assert.ok(await new Link(new Cable(pico)).lease());
  pico.run(5);
  assert.equal(port(abi.PORT_CABLE_KIND), abi.CABLE_USB);
});

test("a module whose ring lies outside its memory has no cable, and the link's pins are left alone", async () => {
  const { pico } = start(toyCart(await counter(TOY_MEMORY_BYTES - 8)));
  pico.tap('a');
  assert.equal(await new Link(new Cable(pico)).lease(), false);
  assert.deepEqual([pico.machine.link.isDriven, pico.faults], [false, []]);
  assert.ok(!pico.machine.chip.gpio[1]!.pullupEnabled);
});

// The RP2350's UF2s, started by that chip's real boot ROM and played through their pins.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { WIRINGS } from '../../host-sim/emulator/board/wirings.js';
import * as map from '../../host-sim/pico/flash-map.js';
import { AT_BOTH_LIMITS, randomProgram } from '../firmware/support/random-program.js';
import { TestCart } from '../firmware/support/run-cart.js';
import { Firmware } from './support/firmware.js';
import { HARD_DROP, HOLD, TURN, resume } from './support/games.js';
import { missingWords } from './support/read-text.js';
import { EmulatedPico2 } from '../../host-sim/emulator/rp2350/pico2.js';
import { compileToy, toyCart } from './support/toy-module.js';
import { Twins } from './support/twins.js';

function flashed(firmware: Firmware, ...carts: Uint8Array[]): EmulatedPico2 {
  const { board } = firmware;
  const pico = new EmulatedPico2({ board, expectedSpiHz: WIRINGS[board].spiHz });
  for (const file of [firmware.uf2, ...carts]) pico.loadUf2(file);
  return pico;
}

function playOnePiece(firmware: Firmware): Twins {
  const twins = new Twins(flashed(firmware), firmware);
  twins.assertSamePicture('the title');
  assert.match(twins.pico.serial, new RegExp(`^Picomino \\S+ on ${firmware.board},`));
  resume(twins);
  const { BUTTON_LEFT, BUTTON_RIGHT, BUTTON_UP, BUTTON_DOWN, BUTTON_PRESS } = abi;
  for (const button of [
    BUTTON_DOWN,
    BUTTON_LEFT,
    BUTTON_UP,
    BUTTON_RIGHT,
    BUTTON_PRESS,
    TURN,
    HOLD,
    HARD_DROP,
  ]) {
    twins.tap(button);
    twins.assertSamePicture(`after button ${button}`);
  }
  assert.equal(twins.node.report().pieces, 1);
  assert.equal(twins.pico.machine.wire.hz, WIRINGS[firmware.board].spiHz);
  assert.equal(twins.pico.backlight, twins.node.port(abi.PORT_BACKLIGHT) / 255);
  return twins;
}

test('under the Waveshare panel it plays, and a paused game outlives the power', () => {
  const firmware = Firmware.of('pico-lcd-1.3', 'rp2350');
  const before = playOnePiece(firmware);
  before.tap(abi.BUTTON_A);
  // Longer than the watchdog waits, so that a sleep which it would end shows.
  before.wait(2500);
  before.assertSamePicture('paused');
  assert.equal(before.pico.restarts, 0);

  const after = new Twins(before.pico, firmware);
  after.assertSamePicture('after power came back');
  assert.equal(after.scene, abi.SCENE_PAUSE);
  assert.deepEqual(after.node.report(), before.node.report());
});

test('a PicoBoy Color Plus plays, and leaves its own forbidden pins alone', () => {
  const firmware = Firmware.of('picoboy-color', 'rp2350');
  const twins = resume(new Twins(flashed(firmware), firmware));
  twins.tap(HARD_DROP);
  twins.assertSamePicture('after a piece');
  assert.equal(twins.node.report().pieces, 1);
  assert.ok(twins.pico.wiring.inputsOnly.includes(20));
});

test('with its own wiring it plays, and sounds the piezo', () => {
  const twins = playOnePiece(Firmware.of('custom', 'rp2350'));
  twins.hold(TURN);
  twins.settle();
  const hz = twins.node.port(abi.PORT_TONE_HZ);
  assert.ok(hz > 0 && Math.abs(twins.pico.toneHz - hz) <= hz / 200, `${twins.pico.toneHz} Hz`);
});

test('a cart of the first release, which was made for the RP2040, runs', () => {
  const firmware = Firmware.of('pico-lcd-1.3', 'rp2350');
  const cart = readFileSync('tests/firmware/fixtures/release-cart.uf2');
  const twins = new Twins(flashed(firmware, cart), firmware);
  twins.assertSamePicture('at the start');
  twins.tap(abi.BUTTON_A);
  twins.assertSamePicture('after a press');
});

test('a cart that traps is explained, and a press restarts the chip', async () => {
  const cart = toyCart(await compileToy({ press: 'unreachable();' }));
  const firmware = Firmware.of('pico-lcd-1.3', 'rp2350');
  const pico = flashed(firmware, cart);
  pico.powerOn();
  assert.ok(pico.runUntil(() => pico.panel.lit, 500, 1));
  assert.equal(pico.stackLimit, firmware.addressOf('__StackBottom'));
  const game = pico.pixels();
  pico.tap('a');
  pico.run(2500);
  assert.deepEqual(missingWords(pico.pixels(), 'Game trap unreachable'), []);
  pico.tap('a');
  pico.run(400);
  assert.deepEqual([pico.pixels(), pico.restarts, pico.faults], [game, 1, []]);
});

test("a cart at both limits gives Node's result, and the watchdog is fed all through its translation", () => {
  const firmware = Firmware.of('pico-lcd-1.3', 'rp2350');
  const cart = new TestCart(randomProgram(AT_BOTH_LIMITS), firmware);
  const pico = flashed(firmware, cart.uf2);
  const fedMs: number[] = [];
  const awaitFeed = (): void => {
    const { processor, chip } = pico.machine;
    processor.breakAt(firmware.addressOf('clock_allow_long_stall'), () => {
      fedMs.push(pico.nowMs);
      processor.breakAt(chip.core.registers[14]!, awaitFeed);
    });
  };
  let isWatched = false;
  cart.assertStarts(pico, 'the cart', () => {
    if (!isWatched) awaitFeed();
    isWatched = true;
  });
  // The emulator charges nothing for the flash's cache, so a board may take several times as long.
  const gapsMs = fedMs.slice(1).map((ms, at) => ms - fedMs[at]!);
  assert.ok(
    gapsMs.length > 50 && Math.max(...gapsMs) < 500,
    `the longest wait was ${Math.max(...gapsMs)} ms`,
  );
});

test('in a partition it says what to do, and writes nothing', () => {
  const [FIRST_SECTOR, LAST_SECTOR, ALL_PERMISSIONS, TAKES_ARM] = [
    0x10,
    0x1ff,
    0xfc000000,
    1 << 17,
  ];
  // A block with one item, a table of one partition: "Partition table item" in the datasheet.
  const table = new Uint32Array([
    ...[0xffffded3, 0x0100040a, ALL_PERMISSIONS],
    ...[ALL_PERMISSIONS | (LAST_SECTOR << 13) | FIRST_SECTOR, ALL_PERMISSIONS | TAKES_ARM],
    ...[0x000004ff, 0, 0xab123579],
  ]);
  const pico = flashed(Firmware.of('pico-lcd-1.3', 'rp2350'));
  const { bytes } = pico.flash;
  const start = FIRST_SECTOR * map.FLASH_SECTOR_BYTES;
  bytes.copyWithin(start, 0).fill(0xff, 0, start).set(new Uint8Array(table.buffer));
  pico.powerOn();
  assert.ok(pico.runUntil(() => pico.panel.lit, 1000, 10));
  assert.deepEqual(missingWords(pico.pixels(), 'Partition table Run picotool erase, again.'), []);
  pico.tap('a');
  assert.deepEqual([pico.flash.counts.erase, pico.flash.counts.program, pico.faults], [0, 0, []]);
});

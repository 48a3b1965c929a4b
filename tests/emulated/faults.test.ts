// Whatever goes wrong, the LCD and USB serial say what it was.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { crc32 } from 'node:zlib';
import { FLASH_START, RAM_START } from '../../host-sim/emulator/chip/memory-map.js';
import type { EmulatedPico } from '../../host-sim/emulator/pico.js';
import { CAUTIOUS_HZ } from '../../host-sim/emulator/board/spi-wire.js';
import * as map from '../../host-sim/pico/flash-map.js';
import { assemble } from '../firmware/support/wat.js';
import { Firmware } from './support/firmware.js';
import { missingWords } from './support/read-text.js';
import { TOY_MEMORY_BYTES, type Toy, compileToy, toyCart } from './support/toy-module.js';

const START_MS = 400;
/** Longer than the watchdog's longest timeout, so that a boot loop would show. */
const WATCH_MS = 10_000;

const plainToy = await compileToy({});

function start(cart: Uint8Array, firmware = Firmware.of()): EmulatedPico {
  const pico = firmware.flash({}, cart);
  pico.powerOn();
  pico.run(START_MS);
  return pico;
}

function assertExplains(
  pico: EmulatedPico,
  message: RegExp,
  crashes: string[] = [],
  restarts = Math.min(crashes.length, 1),
): void {
  pico.run(WATCH_MS);
  const said = /^Fault: ([^:]+): (.*)\r\n$/m.exec(pico.serial);
  assert.ok(said, `no fault on USB serial, only ${JSON.stringify(pico.serial)}`);
  assert.match(`${said[1]}: ${said[2]}`, message);
  assert.deepEqual(missingWords(pico.pixels(), `${said[1]} ${said[2]}`), []);
  assert.ok(pico.backlight > 0.5);
  assert.ok(pico.machine.wire.hz <= CAUTIOUS_HZ);
  assert.equal(pico.toneHz, 0);
  assert.deepEqual(
    pico.faults.map((fault) => fault.kind),
    crashes,
  );
  assert.equal(pico.restarts, restarts);
}

function withHeaderWord(offset: number, value: number): Uint8Array {
  return toyCart(plainToy, TOY_MEMORY_BYTES, (cart) => {
    cart.writeUInt32LE(value, offset);
    cart.writeUInt32LE(crc32(cart.subarray(map.CART_FORMAT_AT)), map.CART_CHECKSUM_AT);
  });
}

test('the toy module itself runs with no fault, and no message is read off its picture', () => {
  const pico = start(toyCart(plainToy));
  pico.tap('a');
  pico.run(WATCH_MS);
  assert.deepEqual([pico.faults, pico.restarts, pico.panel.lit], [[], 0, true]);
  assert.doesNotMatch(pico.serial, /Fault/);
  assert.deepEqual(missingWords(pico.pixels(), 'Game trap'), ['Game', 'trap']);
});

// With a reset pin and without, with no CS, on larger glass, and on the other controller.
for (const board of ['pico-lcd-1.3', 'custom', 'pico-display-2', 'ili9341'] as const) {
  test(`${board} says that its module is missing`, () => {
    const pico = Firmware.of(board).flash();
    const module = map.FLASH_MODULE - FLASH_START;
    pico.flash.bytes.fill(0xff, module, module + map.FLASH_MODULE_BYTES);
    pico.powerOn();
    assertExplains(pico, /^No game/);
  });
}

test('the self-test needs no module', () => {
  const pico = Firmware.of().flash({}, withHeaderWord(map.CART_MAGIC_AT, 0));
  pico.setButton('a', true);
  pico.powerOn();
  pico.run(600);
  assert.deepEqual([missingWords(pico.pixels(), 'Self-test'), pico.faults], [[], []]);
});

describe('a module that cannot be loaded', () => {
  const flipLastBit = (cart: Buffer): void => void (cart[cart.length - 1]! ^= 1);
  const emptyModule = plainToy.subarray(0, 8);
  const cases: [name: string, cart: Uint8Array, message: RegExp][] = [
    ['with a flipped bit', toyCart(plainToy, TOY_MEMORY_BYTES, flipLastBit), /^Damaged game/],
    ['with a length past flash', withHeaderWord(map.CART_LENGTH_AT, 2 ** 32 - 1), /^Damaged game/],
    ['of a later interface', withHeaderWord(map.CART_INTERFACE_AT, 2), /interface version/],
    ['with a later header', withHeaderWord(map.CART_FORMAT_AT, 2), /unknown format/],
    ['that wants too much memory', toyCart(plainToy, map.MAX_MEMORY_BYTES + 1), /^Out of memory/],
    ['with too little memory', toyCart(plainToy, 16), /too small/],
    ['that is not WebAssembly', toyCart(Buffer.from('plain text, not a module')), /^Bad module/],
    ['that is cut short', toyCart(plainToy.subarray(0, plainToy.length - 20)), /^Bad module/],
    ['with nothing in it', toyCart(emptyModule), /^Bad module/],
  ];
  for (const [name, cart, message] of cases) test(name, () => assertExplains(start(cart), message));

  test('whose code, far past its budget, does not fit in RAM', () => {
    const wasm = assemble({ fields: '(func)'.repeat(50_000) });
    assertExplains(start(toyCart(wasm, map.MAX_MEMORY_BYTES)), /^Out of memory/);
  });
});

describe('a module that misbehaves', () => {
  const recursion = 'function dive(n: u32): u32 { return n == 0 ? 0 : dive(n + 1) ^ dive(n + 2); }';
  const cases: [name: string, toy: Toy, message: RegExp][] = [
    ['traps in boot', { boot: 'unreachable();' }, /^Game trap: unreachable/],
    [
      'traps in play, with a tone sounding',
      { boot: 'store<u32>(PORT_TONE_HZ, 440);', press: 'unreachable();' },
      /^Game trap: unreachable/,
    ],
    ['divides by zero', { press: 'store<u32>(SPARE, held / load<u32>(SPARE));' }, /divide by zero/],
    ['writes past its memory', { press: `store<u8>(${TOY_MEMORY_BYTES}, 1);` }, /out of bounds/],
    [
      'reads across the end of its memory',
      { press: `store<u32>(SPARE, load<u32>(${TOY_MEMORY_BYTES - 2}));` },
      /out of bounds/,
    ],
    ['copies past its memory', { press: 'memory.copy(SCREEN, 0, -held);' }, /out of bounds/],
    [
      'recurses for ever',
      { declarations: recursion, press: 'store<u32>(SPARE, dive(held));' },
      /stack overflow/,
    ],
    ['reports another version', { boot: 'store<u32>(PORT_INTERFACE_VERSION, 2);' }, /version/],
    ['has glyphs outside its memory', { boot: 'store<u32>(PORT_GLYPHS, -2);' }, /glyphs/],
    ['has unaligned glyphs', { boot: 'store<u32>(PORT_GLYPHS, GLYPHS + 1);' }, /glyphs/],
    ['has inks outside its memory', { boot: 'store<u32>(PORT_INKS, -4);' }, /inks/],
    ['has no inks', { boot: 'store<u32>(PORT_INK_COUNT, 0);' }, /inks/],
    ['draws with an ink that it lacks', { press: 'paint(2);' }, /an ink that it lacks/],
    ['offers too long a save', { press: 'store<u32>(PORT_SAVE_LENGTH, -1);' }, /save is too long/],
  ];
  for (const [name, toy, message] of cases) {
    test(name, async () => {
      const pico = start(toyCart(await compileToy(toy)), Firmware.of('picosystem'));
      pico.tap('a');
      assertExplains(pico, message);
    });
  }

  test('hangs, until the watchdog ends it', async () => {
    const pico = start(toyCart(await compileToy({ press: 'while (load<u32>(HELD) != 0) {}' })));
    pico.tap('a');
    assertExplains(pico, /^Game hung/, ['watchdog']);
  });
});

describe('a fault in the firmware itself', () => {
  /** Spoils the processor's registers on the way in to the module, at a press of `heldMs`. */
  function crash(
    spoil: (core: EmulatedPico['machine']['chip']['core']) => void,
    heldMs?: number,
  ): EmulatedPico {
    const pico = start(toyCart(plainToy));
    const { processor, chip } = pico.machine;
    processor.breakAt(Firmware.of().addressOf('game_update'), () => spoil(chip.core));
    pico.tap('a', heldMs);
    return pico;
  }

  test('a wild jump is shown with its address', () => {
    const pico = crash((core) => (core.PC = 0x30000000));
    assertExplains(pico, /^Hard fault: .*30000000/, ['hard-fault']);
  });

  test('a stack overflow is named', () => {
    const pico = crash((core) => (core.SP = RAM_START + 8));
    assertExplains(pico, /^Hard fault: Stack overflow/, ['stack-overflow', 'hard-fault']);
  });

  test("the SDK's panic is shown with the address of its text", () => {
    const pico = crash((core) => {
      core.registers[0] = 0x10001234;
      core.PC = Firmware.of().addressOf('panic');
    });
    assertExplains(pico, /^Panic: .*10001234/, [], 1);
  });

  test('a player who is still pressing buttons gets neither the self-test nor a restart', () => {
    const pico = crash((core) => (core.PC = 0x30000000), START_MS);
    for (let taps = 0; taps < 10; taps++) pico.tap('left');
    assertExplains(pico, /^Hard fault/, ['hard-fault']);
  });

  test('a press on the message starts the game again', () => {
    const game = start(toyCart(plainToy)).pixels();
    const pico = crash((core) => (core.PC = 0x30000000));
    pico.run(WATCH_MS);
    assert.notDeepEqual(pico.pixels(), game);
    // Held for longer than a start takes, which must not bring up the self-test.
    pico.tap('a', START_MS);
    assert.deepEqual(pico.pixels(), game);
  });
});

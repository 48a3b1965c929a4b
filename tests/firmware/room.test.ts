// A module too large for RAM is translated to flash, once. Stale code must never run.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { crc32 } from 'node:zlib';
import { FIXED_MEMORY_END } from '../../assembly/interface.js';
import { RAM_START } from '../../host-sim/emulator/chip/memory-map.js';
import { Noise } from '../../host-sim/emulator/noise.js';
import type { EmulatedPico } from '../../host-sim/emulator/pico.js';
import { freeRamIn } from '../../host-sim/emulator/trial.js';
import { checkBudgets } from '../../host-sim/pico/budget.js';
import { translationInFlash } from '../../host-sim/pico/cart.js';
import * as map from '../../host-sim/pico/flash-map.js';
import { withRanking } from '../../host-sim/tools/compiler/hot-functions.js';
import { Firmware } from '../emulated/support/firmware.js';
import { missingWords } from '../emulated/support/read-text.js';
import { toyCart } from '../emulated/support/toy-module.js';
import { AT_BOTH_LIMITS, randomProgram } from './support/random-program.js';
import { TestCart } from './support/run-cart.js';
import { assemble } from './support/wat.js';

const FIRST_START_MS = 5000;
const LATER_START_MS = 175;
const CYAN = 0x07ff;

const firmware = Firmware.of();
const writesOf = ({ flash }: EmulatedPico): number => flash.counts.erase + flash.counts.program;
const flashAt = (pico: EmulatedPico, address: number, end?: number): Uint8Array =>
  pico.flash.bytes.subarray(address - map.FLASH_FIRMWARE, end && end - map.FLASH_FIRMWARE);

function atBothLimits(wasm: Uint8Array): TestCart {
  const { codeBytes, memoryBytes } = checkBudgets(wasm);
  assert.ok(codeBytes > 0.98 * map.MAX_CODE_BYTES, `the code is only ${codeBytes} bytes`);
  assert.equal(memoryBytes, map.MAX_MEMORY_BYTES);
  return new TestCart(wasm);
}

describe('a cart at both limits, with its memory full of data', () => {
  const cart = atBothLimits(randomProgram(AT_BOTH_LIMITS));
  const pico = firmware.flash({}, cart.uf2);

  test("shows its progress, and gives Node's result within 5 s", () => {
    const bars: number[] = [];
    let words: string[] = [];
    const firstMs = cart.assertStarts(pico, 'the first start', () => {
      if (pico.backlight === 0) return;
      if (bars.length === 0) words = missingWords(pico.pixels(), 'Getting ready');
      bars.push(pico.pixels().filter((pixel) => pixel === CYAN).length);
    });
    assert.ok(firstMs < FIRST_START_MS, `it took ${firstMs} ms`);
    assert.deepEqual(words, []);
    assert.ok(new Set(bars).size > 10, 'the bar hardly moved');
    const keptBytes = translationInFlash(pico.flash.bytes)[0]!.bytes.length;
    assert.ok(keptBytes > freeRamIn(pico.serial), 'no function had to run from flash');
  });

  test('then starts as soon as any other, and writes nothing', () => {
    const writes = writesOf(pico);
    const laterMs = cart.assertStarts(pico, 'the second start');
    assert.ok(laterMs <= LATER_START_MS, `it took ${laterMs} ms`);
    assert.equal(writesOf(pico), writes);
  });
});

test('the functions that a module lists get RAM first, and one in flash traps by its number', () => {
  const filler = `(func (param i32) ${'(call $nothing)'.repeat(3000)})`.repeat(4);
  const fields = `(func $nothing) ${filler} (func $last ${'(call $nothing)'.repeat(3000)} unreachable)`;
  const plain = assemble({ fields, boot: '(call $last)', memoryEnd: map.MAX_MEMORY_BYTES });
  const listing = withRanking(plain, { play: [5, 5, 99], near: [], menus: [] });
  const trappedAt = [plain, listing].map((wasm) => {
    const pico = firmware.flash({}, toyCart(wasm, map.MAX_MEMORY_BYTES));
    pico.powerOn();
    let code = 0;
    const { processor, chip } = pico.machine;
    processor.breakAt(firmware.addressOf('trap'), () => (code = chip.core.registers[4]!));
    pico.runUntil(() => pico.serial.includes('Fault'), FIRST_START_MS, 10);
    assert.match(pico.serial, /unreachable executed, in function 5\./);
    return code < RAM_START ? 'flash' : 'RAM';
  });
  assert.deepEqual(trappedAt, ['flash', 'RAM']);
});

describe('a cart at both limits runs whatever its shape:', () => {
  const memoryEnd = map.MAX_MEMORY_BYTES;
  const times = (count: number, write: (index: number) => string): string =>
    Array.from({ length: count }, (_, index) => write(index)).join(' ');
  const report = (value: string): string => `(i32.store (i32.const ${FIXED_MEMORY_END}) ${value})`;

  test('one function', () => {
    const cart = atBothLimits(
      randomProgram({ seed: 2, functions: 1, statements: 1900, memoryEnd }),
    );
    const firstMs = cart.assertStarts(firmware.flash({}, cart.uf2));
    assert.ok(firstMs < FIRST_START_MS, `it took ${firstMs} ms`);
  });

  test('19,500 functions', () => {
    const fields = times(
      19_500,
      (index) => `(func $f${index} (result i32) (i32.const ${index % 61}))`,
    );
    const boot = report('(i32.mul (call $f19499) (call $f300))');
    atBothLimits(assemble({ fields, boot, memoryEnd })).assertRuns();
  });

  test('a switch of 600 cases, which are as many nested blocks', () => {
    let body = `(br_table ${times(600, (index) => `$case${index}`)} (local.get 0))`;
    for (let index = 0; index < 600; index++) {
      body = `(block $case${index} ${body}) (return (i32.const ${index * index}))`;
    }
    const fields = `(func $square (param i32) (result i32) ${body})`;
    const boot = report('(i32.sub (call $square (i32.const 577)) (call $square (i32.const 3)))');
    new TestCart(assemble({ fields, boot, memoryEnd })).assertRuns();
  });
});

describe('a kept translation', () => {
  /** Just large enough to be kept. */
  const cartOf = (seed: number): TestCart =>
    new TestCart(randomProgram({ seed, functions: 19, statements: 8 }));
  const [first, second] = [cartOf(11), cartOf(12)];
  const translated = first.assertRuns().flash.bytes.slice();

  /** With the first cart translated, and rubbish wherever the firmware keeps other things. */
  function usedPico(): { pico: EmulatedPico; assertRestIsKept: () => void } {
    const pico = firmware.flash();
    pico.flash.bytes.set(translated);
    const rest = flashAt(pico, map.FLASH_TRANSLATION + map.FLASH_TRANSLATION_BYTES);
    new Noise(1).fill(rest);
    const before = crc32(rest);
    return { pico, assertRestIsKept: () => assert.equal(crc32(rest), before) };
  }

  function assertTranslatesAgain(pico: EmulatedPico, cart: TestCart): void {
    const writes = writesOf(pico);
    cart.assertStarts(pico);
    assert.ok(writesOf(pico) > writes, 'nothing was written');
  }

  test('outlasts a small cart, which needs no flash', () => {
    const { pico } = usedPico();
    for (const cart of [
      new TestCart(randomProgram({ seed: 3, functions: 1, statements: 4 })),
      first,
    ]) {
      pico.loadUf2(cart.uf2);
      cart.assertStarts(pico);
    }
    assert.equal(writesOf(pico), 0);
  });

  test('is not taken for that of another cart with the same length and checksum', () => {
    const twin = (factor: number): Uint8Array =>
      assemble({
        boot: `(i32.store (i32.const ${FIXED_MEMORY_END}) (i32.const ${factor}))`.repeat(1100),
      });
    const [one, other] = [new TestCart(twin(5)), new TestCart(twin(6))];
    forgeChecksum(other.bytes, one.bytes);
    const pico = one.assertRuns();
    pico.loadUf2(other.uf2);
    assertTranslatesAgain(pico, other);
  });

  test('is not used by another firmware', () => {
    const { pico } = usedPico();
    const binary = Buffer.from(pico.flash.bytes.buffer);
    binary.write('w', binary.indexOf('Worn flash'));
    assertTranslatesAgain(pico, first);
  });

  test('is made again if one bit of it is lost', () => {
    const { pico } = usedPico();
    flashAt(pico, map.FLASH_TRANSLATION)[12_345]! ^= 4;
    assertTranslatesAgain(pico, first);
  });

  test('survives power cuts, whichever cart comes next, and touches nothing beyond it', () => {
    const { pico: whole } = usedPico();
    whole.loadUf2(second.uf2);
    second.assertStarts(whole);
    const writes = writesOf(whole);
    // The first erase; the middle; the seal.
    [1, writes >> 1, writes].forEach((cutAt, trial) => {
      const { pico, assertRestIsKept } = usedPico();
      pico.loadUf2(second.uf2);
      pico.powerOn();
      assert.ok(pico.runUntil(() => writesOf(pico) >= cutAt, FIRST_START_MS));
      pico.run(0.15);
      assert.ok(pico.flash.operation, 'the cut came between two writes');
      pico.cutPower();
      const next = trial % 2 === 0 ? second : first;
      pico.loadUf2(next.uf2);
      next.assertStarts(pico, `after a cut in write ${cutAt}`);
      assertRestIsKept();
    });
  });

  test('is made on the slowest flash, without the watchdog taking that for a hang', () => {
    first.assertStarts(firmware.flash({ slowestFlash: true }, first.uf2));
  });

  test('is not run from flash that will not take it', () => {
    const pico = firmware.flash({}, first.uf2);
    const region = flashAt(pico, map.FLASH_TRANSLATION);
    pico.powerOn();
    // Bits that are stuck at 0, in enough words that some are meant to be 1.
    const wear = (): unknown => region.fill(0, 5000, 5032);
    pico.runUntil(() => (wear(), pico.serial.includes('Fault')), FIRST_START_MS);
    assert.match(pico.serial, /Fault: Worn flash/);
  });
});

/** Changes four unused bytes of a cart's header so that it has the checksum of `model`. */
function forgeChecksum(cart: Uint8Array, model: Uint8Array): void {
  const view = Buffer.from(cart.buffer, cart.byteOffset, cart.length);
  const checksumWith = (word: number): number => {
    view.writeInt32LE(word, map.CART_HEADER_BYTES - 4);
    return crc32(cart.subarray(map.CART_FORMAT_AT));
  };
  // A CRC is linear in the bits of its input, so this is Gaussian elimination.
  const plain = checksumWith(0);
  const basis: { change: number; word: number }[] = [];
  const reduce = (row: (typeof basis)[number]): typeof row =>
    basis.reduce(
      (left, { change, word }) =>
        left.change & change & -change
          ? { change: left.change ^ change, word: left.word ^ word }
          : left,
      row,
    );
  for (let bit = 0; bit < 32; bit++) {
    basis.push(reduce({ change: checksumWith(1 << bit) ^ plain, word: 1 << bit }));
  }
  const wanted = crc32(model.subarray(map.CART_FORMAT_AT));
  assert.equal(checksumWith(reduce({ change: wanted ^ plain, word: 0 }).word), wanted);
  view.writeUInt32LE(wanted, map.CART_CHECKSUM_AT);
}

// boards/wasm3 changes how wasm3's operations are run, so each is compared with Node's.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { FIXED_MEMORY_END } from '../../assembly/interface.js';
import type { EmulatedPico } from '../../host-sim/emulator/pico.js';
import { Picomino } from '../../host-sim/module/picomino.js';
import { packCart } from '../../host-sim/pico/cart.js';
import { FLASH_MODULE } from '../../host-sim/pico/flash-map.js';
import { writeUf2 } from '../../host-sim/pico/uf2.js';
import { Firmware } from '../emulated/support/firmware.js';
import { MEMORY_END, assemble } from './support/wat.js';

type Type = 'i32' | 'i64';

const VALUES_AT = FIXED_MEMORY_END;
const SCRATCH_AT = VALUES_AT + 0x100;
const HASHES_AT = SCRATCH_AT + 0x100;
const VALUES = [
  ...[0n, 1n, 2n, 3n, 7n, 32n, 0x80n, 0x8004n, 0x7fffffffn, 0x80000000n, 0xffffffffn],
  ...[0x123456789abcdef6n, 1n << 63n, (1n << 64n) - 1n],
];

const ARITHMETIC = 'add sub mul and or xor shl shr_s shr_u rotl rotr'.split(' ');
const DIVISIONS = 'div_s div_u rem_s rem_u'.split(' ');
const COMPARISONS = 'eq ne lt_s lt_u gt_s gt_u le_s le_u ge_s ge_u'.split(' ');
const UNARY = 'clz ctz popcnt extend8_s extend16_s'.split(' ');
const LOADS = 'load load8_s load8_u load16_s load16_u'.split(' ');
const STORES = 'store store8 store16'.split(' ');

const slot = (name: string): string => `(local.get $${name})`;
/** wasm3 has a form of each operation for an operand that is in its accumulator. */
const register = (type: Type, name: string): string =>
  `(${type}.xor ${slot(name)} (${type}.const 0))`;
const placings = (type: Type, name: string): string[] => [slot(name), register(type, name)];
const pairs = (type: Type, left: string, right: string, leftType = type): string[] => [
  `${slot(left)} ${slot(right)}`,
  `${register(leftType, left)} ${slot(right)}`,
  `${slot(left)} ${register(type, right)}`,
];

function runOnPico(wasm: Uint8Array): EmulatedPico {
  const bytes = packCart(wasm, { gameId: 'test', memoryBytes: MEMORY_END });
  const pico = Firmware.of().flash({}, writeUf2([{ address: FLASH_MODULE, bytes }]));
  pico.powerOn();
  assert.ok(pico.runUntil(() => pico.backlight > 0 || pico.serial.includes('Fault'), 2000, 5));
  assert.deepEqual(pico.faults, []);
  return pico;
}

/**
 * Evaluates each expression, of type `result`, for every pair of values $a and $b, on both hosts.
 * $divisor is $b made safe to divide by. $at and $to are addresses of any alignment.
 */
function compare(type: Type, result: Type, expressions: string[], fields = ''): void {
  const bytes = Buffer.from(new BigUint64Array(VALUES).buffer);
  const steps = expressions.map((expression, index) => {
    const wide = result === 'i64' ? expression : `(i64.extend_i32_u ${expression})`;
    return `(call $mix (i32.const ${HASHES_AT + 8 * index}) ${wide})`;
  });
  const place = (name: string): string =>
    `(i32.add (i32.const ${SCRATCH_AT}) (i32.shr_u ${slot(name)} (i32.const 3)))`;
  const next = (name: string): string => `(br_if $each_${name} (i32.lt_u
    (local.tee $${name} (i32.add ${slot(name)} (i32.const 8))) (i32.const ${bytes.length})))`;
  const wasm = assemble({
    boot: '(call $try)',
    fields: `${fields}
      (data (i32.const ${VALUES_AT}) "${bytes.toString('hex').replace(/../g, '\\$&')}")
      (func $mix (param $at i32) (param $value i64)
        (i64.store ${slot('at')} (i64.add ${slot('value')}
          (i64.mul (i64.rotl (i64.load ${slot('at')}) (i64.const 5)) (i64.const 0x100000001b3)))))
      (func $try (local $i i32) (local $j i32) (local $at i32) (local $to i32) (local $low i32)
        (local $a ${type}) (local $b ${type}) (local $divisor ${type})
        (loop $each_i
          (local.set $j (i32.const 0))
          (loop $each_j
            (local.set $a (${type}.load offset=${VALUES_AT} ${slot('i')}))
            (local.set $b (${type}.load offset=${VALUES_AT} ${slot('j')}))
            (local.set $low (i32.load offset=${VALUES_AT} ${slot('j')}))
            (local.set $divisor (select ${slot('b')} (${type}.const -3)
              (${type}.gt_u (${type}.add ${slot('b')} (${type}.const 1)) (${type}.const 1))))
            (local.set $at ${place('i')})
            (local.set $to ${place('j')})
            ${steps.join('\n')}
            ${next('j')})
          ${next('i')}))`,
  });

  const node = Buffer.from(new Picomino(wasm, { ownTape: true }).memory.buffer);
  const pico = runOnPico(wasm);
  assert.doesNotMatch(pico.serial, /Fault/);
  const { chip } = pico.machine;
  const memory = chip.readUint32(Firmware.of().addressOf('memory'));
  expressions.forEach((expression, index) => {
    const at = HASHES_AT + 8 * index;
    const onPico = [chip.readUint32(memory + at), chip.readUint32(memory + at + 4)];
    assert.deepEqual(onPico, [node.readUInt32LE(at), node.readUInt32LE(at + 4)], expression);
  });
}

for (const type of ['i32', 'i64'] as const) {
  const apply = (names: string[], operands: string[]): string[] =>
    names.flatMap((name) => operands.map((operand) => `(${type}.${name} ${operand})`));
  const then = (effect: string, value: string): string =>
    `(block (result ${type}) ${effect} ${value})`;

  describe(type, () => {
    test('arithmetic', () => {
      compare(type, type, [
        ...apply(ARITHMETIC, pairs(type, 'a', 'b')),
        ...apply(DIVISIONS, pairs(type, 'a', 'divisor')),
        ...apply(['rem_s'], [`${slot('a')} (${type}.const -1)`]),
        ...apply(['div_s'], [`(${type}.or ${slot('a')} (${type}.const 1)) (${type}.const -1)`]),
        ...apply(UNARY, placings(type, 'a')),
      ]);
    });

    test('comparisons', () => {
      compare(type, 'i32', [
        ...apply(COMPARISONS, pairs(type, 'a', 'b')),
        ...apply(['eqz'], placings(type, 'a')),
      ]);
    });

    test('loads and stores, aligned or not', () => {
      const withOffset = (operands: string[]): string[] =>
        operands.map((text) => `offset=3 ${text}`);
      const stores = apply(STORES, withOffset(pairs(type, 'at', 'b', 'i32')));
      compare(type, type, [
        ...stores.flatMap((store) => [
          then(
            `(${type}.store offset=3 ${slot('at')} ${slot('a')}) ${store}`,
            `(${type}.load offset=3 ${slot('at')})`,
          ),
          `(${type}.load ${slot('at')})`,
        ]),
        ...apply(LOADS, withOffset(placings('i32', 'to'))),
      ]);
    });

    test('branches, selects and calls, with a value waiting in the accumulator', () => {
      const [a, b] = [slot('a'), slot('b')];
      const choices = placings('i32', 'low').flatMap((condition) => [
        ...pairs(type, 'a', 'b').map((operands) => `(select ${operands} ${condition})`),
        `(if (result ${type}) ${condition} (then ${a}) (else ${register(type, 'b')}))`,
        `(block $out (result ${type}) (drop (br_if $out ${a} ${condition})) ${b})`,
        `(block $out (result ${type}) (block $in (br_if $in ${condition}) (br $out ${a})) ${b})`,
        `(block $out (result ${type}) (block $one (block $zero (br_table $zero $one $zero ${condition})) (br $out ${a})) ${b})`,
      ]);
      const calls = [
        `(call $early ${a} ${b})`,
        `(call $late ${a} ${b})`,
        `(call_indirect (type $binary) ${a} ${b} (i32.and ${slot('low')} (i32.const 1)))`,
      ];
      const expressions = [...choices, ...calls].map(
        (value) => `(${type}.sub ${register(type, 'a')} ${value})`,
      );
      // $early calls a function that is translated after it. $late counts on its locals being 0.
      const fields = `(type $binary (func (param ${type} ${type}) (result ${type})))
        (table 2 funcref) (elem (i32.const 0) $early $late)
        (func $early (type $binary) (${type}.xor (${type}.const -77) (call $late (local.get 1) (local.get 0))))
        (func $late (type $binary) (local $turns i32) (local $sum ${type})
          (block $done (loop $again
            (local.set $sum (${type}.add (${type}.mul (local.get $sum) (local.get 0)) (local.get 1)))
            (br_if $done (i32.eq (local.tee $turns (i32.add (local.get $turns) (i32.const 1))) (i32.const 3)))
            (br $again)))
          (return (local.get $sum)))`;
      compare(type, type, expressions, fields);
    });
  });
}

test('copies and fills of any alignment and overlap', () => {
  const words = Array.from({ length: 12 }, (_, word) => SCRATCH_AT + 8 * word);
  const fields = `(func $refill ${words.map((at) => `(i64.store (i32.const ${at}) (i64.const ${BigInt.asIntN(64, BigInt(at) * 0x9e3779b97f4a7c15n)}))`).join(' ')})`;
  const all = words
    .map((at) => `(i64.load (i32.const ${at}))`)
    .reduce((sum, word) => `(i64.add (i64.rotl ${sum} (i64.const 7)) ${word})`);
  const effects = [0, 1, 2, 4, 7, 16, 22, 36, 67].flatMap((length) => [
    `(memory.copy ${slot('to')} ${slot('at')} (i32.const ${length}))`,
    `(memory.fill ${slot('at')} ${slot('b')} (i32.const ${length}))`,
  ]);
  compare(
    'i32',
    'i64',
    effects.map((effect) => `(block (result i64) (call $refill) ${effect} ${all})`),
    fields,
  );
});

describe('the end of memory', () => {
  const sizeOf = (name: string): number => Number(/\d+/.exec(name)?.[0] ?? 32) / 8;
  const accesses = [
    ...LOADS.flatMap((name) => placings('i32', 'at').map((operands) => ({ name, operands }))),
    ...STORES.flatMap((name) => pairs('i32', 'at', 'at').map((operands) => ({ name, operands }))),
  ];
  const access = ({ name, operands }: (typeof accesses)[number], base: number): string => {
    const text = `(i32.${name} offset=8 ${operands})`;
    return `(local.set $at (i32.const ${base})) ${LOADS.includes(name) ? `(drop ${text})` : text}`;
  };
  const serialAfter = (body: string): string =>
    runOnPico(assemble({ fields: `(func $try (local $at i32) ${body})`, boot: '(call $try)' }))
      .serial;
  const checkTraps = (body: string): void =>
    assert.match(serialAfter(body), /Game trap: out of bounds memory access/, body);
  const words = (...values: number[]): string =>
    values.map((value) => `(i32.const ${value})`).join(' ');

  test('can be reached by every access', () => {
    const last = accesses.map((each) => access(each, MEMORY_END - 8 - sizeOf(each.name)));
    last.push(
      `(memory.copy ${words(MEMORY_END - 8, MEMORY_END - 8, 8)})`,
      `(memory.fill ${words(MEMORY_END - 8, 0, 8)})`,
    );
    assert.doesNotMatch(serialAfter(last.join(' ')), /Fault/);
  });

  test('cannot be passed by one byte', () => {
    for (const each of accesses) checkTraps(access(each, MEMORY_END - 8 - sizeOf(each.name) + 1));
  });

  test('cannot be passed by a whole word, or by an address that wraps', () => {
    for (const each of accesses.filter(({ name }) => sizeOf(name) === 4)) {
      checkTraps(access(each, MEMORY_END - 8));
      checkTraps(access(each, -4));
    }
  });

  test('stops a copy or a fill', () => {
    for (const [address, length] of [
      [MEMORY_END - 4, 8],
      [-4, 8],
      [8, -4],
    ] as const) {
      checkTraps(`(memory.copy ${words(address, 0, length)})`);
      checkTraps(`(memory.copy ${words(0, address, length)})`);
      checkTraps(`(memory.fill ${words(address, 0, length)})`);
    }
  });
});

test('endless recursion is a trap, whether its frames are small or large', () => {
  for (const locals of [0, 100]) {
    const fields = `(func $again ${'(local i32)'.repeat(locals)} (call $again))`;
    assert.match(
      runOnPico(assemble({ fields, boot: '(call $again)' })).serial,
      /Game trap: stack overflow/,
    );
  }
});

describe('a trap gives the number of the function that it happened in:', () => {
  const indirect = (type: string, element: number): string =>
    `(call_indirect (type $${type}) ${type === 'taking' ? '(i32.const 0)' : ''} (i32.const ${element}))`;
  for (const [message, body] of [
    ['unreachable executed', '(unreachable)'],
    ['out of bounds memory access', `(i32.store16 (i32.const ${MEMORY_END - 1}) (i32.const 0))`],
    ['integer divide by zero', '(drop (i64.rem_u (i64.const 1) (i64.const 0)))'],
    ['integer divide by zero', '(drop (i32.rem_s (i32.const 1) (i32.const 0)))'],
    ['integer overflow', '(drop (i32.div_s (i32.const -2147483648) (i32.const -1)))'],
    ['stack overflow', '(call $culprit)'],
    ['null table element', indirect('plain', 0)],
    ['indirect call type mismatch', indirect('taking', 1)],
    ['undefined element', indirect('plain', 2)],
  ]) {
    test(message!, () => {
      const fields = `(type $plain (func)) (type $taking (func (param i32)))
        (table 2 funcref) (elem (i32.const 1) $harmless)
        (func $harmless) (func $caller (call $harmless) (call $culprit)) (func $culprit ${body}) (func)`;
      const { serial } = runOnPico(assemble({ fields, boot: '(call $caller)' }));
      assert.ok(serial.includes(`Game trap: ${message}, in function 2.`), serial);
    });
  }
});

test('the start function runs before boot, and memory cannot grow', () => {
  const put = (word: number, value: string): string =>
    `(i32.store (i32.const ${HASHES_AT + 4 * word}) ${value})`;
  const wasm = assemble({
    fields: `(global $set (mut i32) (i32.const 1)) (start $first)
      (func $first (global.set $set (i32.const 7)))`,
    boot: ['(global.get $set)', '(memory.grow (i32.const 0))', '(memory.grow (i32.const 1))']
      .map((value, word) => put(word, value))
      .join(' '),
  });
  const { chip } = runOnPico(wasm).machine;
  const memory = chip.readUint32(Firmware.of().addressOf('memory'));
  const words = [0, 1, 2].map((word) => chip.readUint32(memory + HASHES_AT + 4 * word) | 0);
  assert.deepEqual(words, [7, 1, -1]);
});

// This computer runs the modules that the Pico runs, with the same results, and refuses the others.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { FIXED_MEMORY_END } from '../../assembly/interface.js';
import { StrictModule } from '../../host-sim/cli/strict-module.js';
import { Picomino } from '../../host-sim/module/picomino.js';
import {
  SECTION,
  bodiesOf,
  counted,
  encodeNumber,
  extended,
  join as joinBytes,
  sectionsOf,
  withSections,
} from '../../host-sim/module/wasm/binary.js';
import { checkBudgets } from '../../host-sim/pico/budget.js';
import { picomino } from '../simulator/support/command.js';
import { newFolder } from '../simulator/support/folders.js';
import { filesIn } from '../simulator/support/game.js';
import { TestCart } from './support/run-cart.js';
import { MEMORY_END, assemble } from './support/wat.js';

function fileOf(wasm: Uint8Array): string {
  const path = join(newFolder(), 'game.wasm');
  writeFileSync(path, wasm);
  return path;
}

/** With a section that has these entries, in place of any that it had. */
function withSection(wasm: Uint8Array, id: number, ...entries: number[][]): Uint8Array {
  const added = { id, contents: extended(new Uint8Array(), entries) };
  const sections = [...sectionsOf(wasm).filter((section) => section.id !== id), added];
  const parts = sections
    .sort((a, b) => a.id - b.id)
    .flatMap((section) => [[section.id], counted(section.contents)]);
  return joinBytes([wasm.subarray(0, 8), ...parts]);
}

const report = (...values: string[]): string =>
  values
    .map((value, at) => `(i32.store (i32.const ${FIXED_MEMORY_END + 4 * at}) ${value})`)
    .join(' ');
const withTable = (labels: number): Uint8Array =>
  assemble({ boot: `(block $out (br_table ${'$out '.repeat(labels)} (local.get 0)))` });

/** A module whose `boot` reports what this function gives. It has an i32 and an i64 to work with. */
function reporting(code: number[], type: number[] = [0x60, 0, 0]): Uint8Array {
  const wasm = assemble({
    fields: '(func $f (result i32) (unreachable))',
    boot: report('(call $f)'),
  });
  const types = sectionsOf(wasm).find(({ id }) => id === SECTION.type)!.contents;
  const body = [
    2,
    1,
    0x7f,
    1,
    0x7e,
    ...code.map((byte) => (byte === TYPE ? types[0]! : byte)),
    0x0b,
  ];
  const bodies = extended(new Uint8Array(), [body, ...bodiesOf(wasm).slice(1)].map(counted));
  return withSections(
    wasm,
    new Map([
      [SECTION.type, extended(types, [type])],
      [SECTION.code, bodies],
    ]),
  );
}
const TYPE = -1;
const i32 = (value: number): number[] => [0x41, ...encodeNumber(value)];

const plain = assemble({});
const grower = assemble({
  boot: report('(memory.grow (i32.const 1))', '(memory.grow (i32.const 0))', '(memory.size)'),
});
const RUN: [name: string, wasm: Uint8Array, results: number[]][] = [
  [
    'declares a maximum memory',
    withSection(assemble({ boot: report('(memory.size)') }), SECTION.memory, [1, 1, 1]),
    [1],
  ],
  ['calls memory.grow', grower, [-1, 1, 1]],
  ['has a br_table of 6,000 labels', withTable(6000), []],
  [
    'carries a value round a loop with br',
    // 1; loop (i32 -> i32) { + 2; tee; if (local < 9) { local; br loop } }
    reporting(
      [
        ...i32(1),
        0x03,
        TYPE,
        ...i32(2),
        0x6a,
        0x22,
        0,
        0x20,
        0,
        ...i32(9),
        0x48,
        0x04,
        0x40,
        0x20,
        0,
        ...i32(10),
        0x6a,
        0x0c,
        1,
        0x0b,
        0x0b,
      ],
      [0x60, 1, 0x7f, 1, 0x7f],
    ),
    [15],
  ],
  [
    'sets an i64 while it is on the stack twice',
    // local; local; local = 5; drop; an i32 that needs a slot; drop; >> 32; wrap
    reporting([
      0x20,
      1,
      0x20,
      1,
      0x42,
      5,
      0x21,
      1,
      0x1a,
      0x02,
      0x7f,
      ...i32(7),
      0x0b,
      0x1a,
      0x42,
      32,
      0x88,
      0xa7,
    ]),
    [0],
  ],
];

for (const [name, wasm, results] of RUN) {
  test(`a module that ${name} gives the same results under --module and on the Pico`, () => {
    assert.equal(checkBudgets(wasm).memoryBytes, MEMORY_END);
    const { memory } = new Picomino(new StrictModule(fileOf(wasm)).module);
    assert.deepEqual([...new Int32Array(memory.buffer, FIXED_MEMORY_END, results.length)], results);
    new TestCart(wasm).assertRuns();
  });
}

const TABLE = [0x70, 0, 1];
const REFUSED: [wasm: Uint8Array, message: RegExp][] = [
  [withSection(plain, SECTION.table, TABLE, TABLE), /a second table/],
  [withSection(plain, SECTION.data, [1, 1, 42]), /a data segment that is passive/],
  [withSection(plain, SECTION.element, [1, 0, 1, 0]), /a table segment that is passive/],
  [withSection(plain, SECTION.global, [0x7d, 0, 0x43, 0, 0, 0, 0, 0x0b]), /a global that does not/],
  [withSection(plain, SECTION.memory, [3, 1, 1]), /a shared or 64-bit memory/],
  [withTable(16_000), /function 0 has 16000 br_table labels/],
  [
    withSection(
      plain,
      SECTION.export,
      ...['boot', 'update', 'command'].map((name) => [...counted(Buffer.from(name)), 0, 0]),
      [...counted(Buffer.from('memory')), 2, 0],
    ),
    /update must take 2 i32s and give one/,
  ],
];

test('what the firmware refuses is refused by name, for a cart and for --module', () => {
  for (const [wasm, message] of REFUSED) {
    assert.throws(() => checkBudgets(wasm), message);
    assert.throws(() => new StrictModule(fileOf(wasm)), message);
  }
});

test('cart boots the module on the emulated Pico, which finds what reading it cannot', () => {
  const tall = assemble({
    fields: `(func ${'(local i32)'.repeat(300)} ${Array.from({ length: 300 }, (_, at) => `(local.set ${at} (i32.const 1))`).join(' ')})`,
  });
  const folder = newFolder();
  const { status, stderr } = picomino(['cart', fileOf(tall), '-o', join(folder, 'a.uf2')]);
  assert.match(stderr, /does not start on the emulated Pico: Bad module: .*stack height/);
  assert.deepEqual([status, filesIn(folder)], [2, []]);
});

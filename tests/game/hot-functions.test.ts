// The build lists the functions that the Pico should keep in RAM.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { MODULE_PATH, readModule } from '../../host-sim/cli/package-files.js';
import { Symbols } from '../../host-sim/cli/symbols.js';
import { Reader, bodiesOf } from '../../host-sim/module/wasm/binary.js';
import { HOT_SECTION, rankFunctions } from '../../host-sim/tools/compiler/hot-functions.js';

const wasm = readModule();
const symbols = new Symbols(wasm, MODULE_PATH);
const names = bodiesOf(wasm).map((_, number) => symbols.nameOf(number)!);
const { play, near, menus } = rankFunctions(wasm, names);

test('the built module lists its functions as a new rehearsal ranks them', () => {
  const [section] = WebAssembly.Module.customSections(new WebAssembly.Module(wasm), HOT_SECTION);
  const reader = new Reader(new Uint8Array(section!));
  const listed = [];
  while (reader.at < reader.bytes.length) listed.push(reader.number());
  assert.deepEqual(listed, [...play, ...near, ...menus]);
});

test('update and the engine count as play, and boot does not', () => {
  const named = (numbers: number[]): string[] => numbers.map((number) => names[number]!);
  assert.ok(named(play).includes('assembly/index/update'));
  assert.ok(named(play).some((name) => name.startsWith('assembly/engine/')));
  assert.ok(named(menus).includes('assembly/index/boot'));
});

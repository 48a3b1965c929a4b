// What the Pico's firmware would refuse, found on this computer and said with its cure.
import * as abi from '../../assembly/interface.js';
import { DEBUG_IMPORTS } from './traces.js';
import { bodiesOf, dataRangesOf, functionNamesOf } from './wasm/binary.js';
import { notableInstructions } from './wasm/instructions.js';
import { unsupportedPartOf, wrongExportOf } from './wasm/outline.js';

const EXPORTS = ['memory', 'boot', 'update', 'command'];
/** One function's translation then outgrows an RP2040's RAM. A little sooner, only a trial shows it. */
const MOST_TABLE_LABELS = 7000;
const SCREEN_END = abi.SCREEN + 2 * abi.SCREEN_COLUMNS * abi.SCREEN_ROWS;
const MOVE_DATA = `compile it with --memoryBase ${abi.FIXED_MEMORY_END}`;

function checkImports(module: WebAssembly.Module, mayDebug: boolean): void {
  for (const { module: from, name, kind } of WebAssembly.Module.imports(module)) {
    const isForDebugging = kind === 'function' && DEBUG_IMPORTS.includes(`${from}.${name}`);
    if (isForDebugging && mayDebug) continue;
    const cure = isForDebugging ? ': take out each trace(), and compile it with --use abort=' : '';
    throw new Error(`the module imports ${from}.${name}; the Pico offers nothing${cure}`);
  }
}

function checkInstructions(wasm: Uint8Array): void {
  for (const [index, body] of bodiesOf(wasm).entries()) {
    const notable = notableInstructions(body);
    const needs = notable.find((each) => each.needs)?.needs;
    const labels = notable.reduce((sum, each) => sum + (each.labels ?? 0), 0);
    if (!needs && labels <= MOST_TABLE_LABELS) continue;
    const where = `function ${functionNamesOf(wasm)[index] ?? index}`;
    if (!needs) {
      throw new Error(
        `${where} has ${labels} br_table labels, too large for the Pico to translate; split it up`,
      );
    }
    throw new Error(
      needs === 'floats'
        ? `${where} uses floats, which the Pico's interpreter lacks; use i32 in place of f32, f64, number and Math`
        : `${where} uses an instruction that the Pico's interpreter lacks; compile it without SIMD, threads, exceptions or references`,
    );
  }
}

function checkOutline(wasm: Uint8Array): void {
  const part = unsupportedPartOf(wasm);
  if (part) {
    throw new Error(
      `it has ${part}, which the Pico's interpreter lacks; compile it without floats, SIMD, threads, exceptions or references`,
    );
  }
  const wrongExport = wrongExportOf(wasm);
  if (wrongExport) throw new Error(`its export ${wrongExport}`);
}

function checkData(wasm: Uint8Array): void {
  // Data that begins with the screen is a first picture, put there on purpose.
  const astray = dataRangesOf(wasm).find(
    ({ start, end }) => start !== abi.SCREEN && start < SCREEN_END && end > abi.SCREEN,
  );
  if (astray) throw new Error(`its data at ${astray.start} lies over the screen; ${MOVE_DATA}`);
}

/**
 * Compiles a module that the Pico would load. With `mayDebug` it may be a debug build instead, which
 * imports `trace` and passes floats to it.
 */
export function checkedModule(wasm: Uint8Array, { mayDebug = false } = {}): WebAssembly.Module {
  const bytes = new Uint8Array(wasm);
  if (!WebAssembly.validate(bytes)) throw new Error('not a valid WebAssembly module');
  const module = new WebAssembly.Module(bytes);
  checkImports(module, mayDebug);
  const exported = WebAssembly.Module.exports(module).map(({ name }) => name);
  const lacking = EXPORTS.filter((name) => !exported.includes(name));
  if (lacking.length > 0) throw new Error(`the module does not export ${lacking.join(', ')}`);
  if (WebAssembly.Module.imports(module).length === 0) {
    checkOutline(bytes);
    checkInstructions(bytes);
  }
  checkData(bytes);
  return module;
}

/** For a module that has just booted: its art must lie in its memory, and clear of the screen. */
export function checkArt(memory: ArrayBuffer): void {
  const port = (address: number): number => new DataView(memory).getUint32(address, true);
  const inkCount = Math.min(port(abi.PORT_INK_COUNT), 256);
  if (inkCount === 0) throw new Error('it has no inks; set PORT_INKS and PORT_INK_COUNT in boot');
  const tables = [
    ['glyphs', 'PORT_GLYPHS', abi.GLYPH_COUNT * abi.GLYPH_BYTES, 2],
    ['inks', 'PORT_INKS', inkCount * abi.INK_BYTES, 4],
  ] as const;
  for (const [what, name, bytes, alignment] of tables) {
    const start = port(abi[name]);
    const end = Math.min(port(abi.PORT_MEMORY_END) || Infinity, memory.byteLength);
    if (start % alignment !== 0) {
      throw new Error(`its ${what} are at ${start}; ${name} must be a multiple of ${alignment}`);
    }
    if (start + bytes > end) {
      throw new Error(
        `its ${what} end at ${start + bytes}, past its memory; raise PORT_MEMORY_END`,
      );
    }
    if (start < SCREEN_END && start + bytes > abi.SCREEN) {
      throw new Error(`its ${what} at ${start} lie over the screen; set ${name}, and ${MOVE_DATA}`);
    }
  }
}

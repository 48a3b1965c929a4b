// What a module declares that the Pico's interpreter refuses, though other engines take it.
import { Reader, SECTION, contentsOf, sectionsOf } from './binary.js';
import { F32, F64, I32, I64 } from './instructions.js';

const [I32_CONST, I64_CONST, END] = [0x41, 0x42, 0x0b];
const HAS_MAXIMUM = 1;
const LAST_SECTION = 12;
const FUNCTION_EXPORT = 0;

/** How many i32s each export takes and gives. */
const SIGNATURES = new Map([
  ['boot', [2, 0]],
  ['update', [2, 1]],
  ['command', [3, 1]],
]);

/** Reads a section's entries until `read` gives the words for what is wrong with one. */
function findIn(
  wasm: Uint8Array,
  id: number,
  read: (reader: Reader) => string | undefined,
): string | undefined {
  const reader = new Reader(contentsOf(wasm, id));
  for (let left = reader.number(); left > 0; left--) {
    const flaw = read(reader);
    if (flaw) return flaw;
  }
  return undefined;
}

function isConstant(reader: Reader): boolean {
  const [opcode, , end] = [reader.byte(), reader.number(), reader.byte()];
  return (opcode === I32_CONST || opcode === I64_CONST) && end === END;
}

function flawInGlobal(reader: Reader): string | undefined {
  // Past its type, and whether it may change.
  reader.at += 2;
  return isConstant(reader) ? undefined : 'a global that does not start as a plain i32 or i64';
}

function flawInElements(reader: Reader): string | undefined {
  if (reader.number() !== 0 || !isConstant(reader))
    return 'a table segment that is passive, or of a later kind';
  for (let left = reader.number(); left > 0; left--) reader.number();
  return undefined;
}

function flawInData(reader: Reader): string | undefined {
  if (reader.number() !== 0 || !isConstant(reader))
    return 'a data segment that is passive, or has no fixed address';
  reader.run();
  return undefined;
}

function flawInType(reader: Reader): string | undefined {
  const [, takes, gives] = [reader.byte(), reader.run(), reader.run()];
  const areNumbers = [...takes, ...gives].every((type) => [I32, I64, F32, F64].includes(type));
  return areNumbers ? undefined : 'a function that takes or gives vectors or references';
}

/** Words for the first thing that the Pico lacks, if there is one. */
export function unsupportedPartOf(wasm: Uint8Array): string | undefined {
  const countOf = (id: number): number => new Reader(contentsOf(wasm, id)).number();
  if (countOf(SECTION.table) > 1) return 'a second table';
  if (countOf(SECTION.memory) > 1) return 'a second memory';
  if (sectionsOf(wasm).some(({ id }) => id > LAST_SECTION)) return 'exceptions';
  return (
    findIn(wasm, SECTION.memory, (reader) =>
      reader.byte() > HAS_MAXIMUM ? 'a shared or 64-bit memory' : undefined,
    ) ??
    findIn(wasm, SECTION.type, flawInType) ??
    findIn(wasm, SECTION.global, flawInGlobal) ??
    findIn(wasm, SECTION.element, flawInElements) ??
    findIn(wasm, SECTION.data, flawInData)
  );
}

/** For a module with no imports and no unsupported part: words for an export of the wrong type. */
export function wrongExportOf(wasm: Uint8Array): string | undefined {
  const listOf = <Entry>(id: number, read: (reader: Reader) => Entry): Entry[] => {
    const reader = new Reader(contentsOf(wasm, id));
    return Array.from({ length: reader.number() }, () => read(reader));
  };
  const types = listOf(SECTION.type, (reader) => (reader.byte(), [reader.run(), reader.run()]));
  const functions = listOf(SECTION.function, (reader) => types[reader.number()]);
  return findIn(wasm, SECTION.export, (reader) => {
    const [name, kind, number] = [reader.name(), reader.byte(), reader.number()];
    const counts = SIGNATURES.get(name);
    const type = kind === FUNCTION_EXPORT ? functions[number] : undefined;
    const fits = type?.every(
      (values, at) => values.length === counts?.[at] && values.every((value) => value === I32),
    );
    if (!counts || fits) return undefined;
    return `${name} must take ${counts[0]} i32s and give ${counts[1] ? 'one' : 'nothing'}`;
  });
}

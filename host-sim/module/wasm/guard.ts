// The Pico gives a module exactly PORT_MEMORY_END bytes, and traps on any access beyond them. Other
// engines give whole pages of 64 KB. To be as strict, this puts a call to a check before each access.
// Nor does memory grow on a Pico, so here only the host may grow it, and the module is not told.
import * as abi from '../../../assembly/interface.js';
import {
  PAGE_BYTES,
  Reader,
  SECTION,
  bodiesOf,
  contentsOf,
  counted,
  encodeNumber,
  extended,
  join,
  pagesOf,
  withSections,
} from './binary.js';
import { type Access, F32, F64, I32, I64, notableInstructions } from './instructions.js';

// The instructions that the checks are written in.
const [IF, END, RETURN, CALL, DROP, SELECT, NO_RESULT, FUNCTION_TYPE] = [
  0x04, 0x0b, 0x0f, 0x10, 0x1a, 0x1b, 0x40, 0x60,
];
const [EQZ, LE_U, GE_U, ADD, AND, OR] = [0x45, 0x4d, 0x4f, 0x6a, 0x71, 0x72];
const local = (index: number): number[] => [0x20, index];
const constant = (value: number): number[] => [0x41, ...encodeNumber(value | 0)];
const load = (address: number): number[] => [...constant(address), 0x28, 0, 0];
const call = (index: number): number[] => [CALL, ...encodeNumber(index)];

interface Check {
  readonly takes: readonly number[];
  readonly leaves: readonly number[];
  readonly code: readonly number[];
}

const NO_MAXIMUM = 0;
const STORED_TYPES = [I32, I64, F32, F64];
// Places in the list of checks.
const [RANGE, LOAD, COPY, FILL, GROW, FIRST_STORE] = [0, 1, 2, 3, 4, 5];

/** Each but RANGE and GROW leaves the operands of its instruction as it found them. */
function checksFrom(first: number, ownBytes: number): Check[] {
  const range = (address: number, length: number): number[] => [
    ...local(address),
    ...local(length),
    ...call(first + RANGE),
  ];
  const three = [I32, I32, I32];
  const allThree = [...local(0), ...local(1), ...local(2)];
  // prettier-ignore
  const rangeCode = [
    ...local(0), ...local(1), ADD, ...load(abi.PORT_MEMORY_END), LE_U,
    // The port is 0 until boot has written it.
    ...load(abi.PORT_MEMORY_END), EQZ, OR,
    // Beyond the module's own pages lies what the host has lent, for which only this game has a use.
    ...local(0), ...constant(ownBytes), GE_U, ...load(abi.PORT_MODE_COUNT), EQZ, EQZ, AND, OR,
    IF, NO_RESULT, RETURN, END,
    // This traps, with the engine's own words for it.
    ...load(-1), DROP,
  ];
  return [
    { takes: [I32, I32], leaves: [], code: rangeCode },
    { takes: [I32, I32], leaves: [I32], code: [...range(0, 1), ...local(0)] },
    { takes: three, leaves: three, code: [...range(0, 2), ...range(1, 2), ...allThree] },
    { takes: three, leaves: three, code: [...range(0, 2), ...allThree] },
    {
      takes: [I32],
      leaves: [I32],
      code: [...constant(-1), ...constant(ownBytes / PAGE_BYTES), ...local(0), SELECT],
    },
    ...STORED_TYPES.map((type) => ({
      takes: [I32, type, I32],
      leaves: [I32, type],
      code: [...range(0, 2), ...local(0), ...local(1)],
    })),
  ];
}

function callFor({ bulk, stores, reach }: Access, first: number): number[] {
  if (bulk) return call(first + (bulk === 'copy' ? COPY : FILL));
  const check = stores === undefined ? LOAD : FIRST_STORE + STORED_TYPES.indexOf(stores);
  return [...constant(reach), ...call(first + check)];
}

export interface Guarded {
  readonly wasm: Uint8Array<ArrayBuffer>;
  /** For an offset in a function of the guarded module: the original's, or null if it is a check. */
  originalOffset(functionNumber: number, offset: number): number | null;
}

/** Code that takes the place of a body's bytes from `at` up to `end`. */
interface Change {
  readonly at: number;
  readonly end: number;
  readonly code: number[];
}

/** Takes a valid module that has a memory of its own, and imports only this many functions. */
export function guard(
  wasm: Uint8Array,
  importCount: number,
  { checksAccess = true } = {},
): Guarded {
  const bodies = bodiesOf(wasm);
  const first = importCount + bodies.length;
  const pages = pagesOf(wasm);
  const checks = checksFrom(first, pages * PAGE_BYTES);
  const firstType = new Reader(contentsOf(wasm, SECTION.type)).number();
  const changesIn = (body: Uint8Array): Change[] =>
    notableInstructions(body).flatMap(({ at, access, sizing }) => {
      if (sizing)
        return { at, end: sizing.end, code: sizing.grows ? call(first + GROW) : constant(pages) };
      return access && checksAccess ? { at, end: at, code: callFor(access, first) } : [];
    });
  const guardBody = (body: Uint8Array): Uint8Array => {
    let from = 0;
    const parts = changesIn(body).flatMap(({ at, end, code }) => {
      const kept = body.subarray(from, at);
      from = end;
      return [kept, code];
    });
    return join([...parts, body.subarray(from)]);
  };

  const allBodies = [...bodies.map(guardBody), ...checks.map(({ code }) => [0, ...code, END])];
  const types = checks.map(({ takes, leaves }) =>
    join([[FUNCTION_TYPE], counted(takes), counted(leaves)]),
  );
  const typeNumbers = checks.map((_, index) => encodeNumber(firstType + index));
  const changed = new Map([
    [SECTION.type, extended(contentsOf(wasm, SECTION.type), types)],
    [SECTION.function, extended(contentsOf(wasm, SECTION.function), typeNumbers)],
    [SECTION.memory, extended(new Uint8Array(), [[NO_MAXIMUM, ...encodeNumber(pages)]])],
    [SECTION.code, extended(new Uint8Array(), allBodies.map(counted))],
  ]);
  const guarded = withSections(wasm, changed);

  function originalOffset(functionNumber: number, offset: number): number | null {
    const body = bodies[functionNumber - importCount];
    if (!body) return null;
    let place = offset - (bodiesOf(guarded)[functionNumber - importCount]?.byteOffset ?? 0);
    // A place within a change is that of the access which it checks.
    for (const { at, end, code } of changesIn(body)) {
      if (place > at) place = Math.max(at, place - code.length + end - at);
    }
    return body.byteOffset - wasm.byteOffset + place;
  }
  return { wasm: guarded, originalOffset };
}

/** A module that, with no check on its accesses, sees its memory as on a Pico. Most do as they are. */
export function withFixedMemory(wasm: Uint8Array, importCount: number): Uint8Array {
  const hasMaximum = contentsOf(wasm, SECTION.memory)[1] !== NO_MAXIMUM;
  const asksSize = bodiesOf(wasm).some((body) =>
    notableInstructions(body).some(({ sizing }) => sizing),
  );
  return hasMaximum || asksSize ? guard(wasm, importCount, { checksAccess: false }).wasm : wasm;
}

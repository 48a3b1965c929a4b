// Steps through a function's instructions, numbered as in the specification's "Index of Instructions".
import { Reader } from './binary.js';

export const I32 = 0x7f;
export const I64 = 0x7e;
export const F32 = 0x7d;
export const F64 = 0x7c;

/** A load or a store; or with `bulk`, a memory.copy or a memory.fill. */
export interface Access {
  readonly bulk?: 'copy' | 'fill';
  /** The type of the value that lies above a store's address. */
  readonly stores?: number;
  /** How far beyond the address on the stack it ends. */
  readonly reach: number;
}

export interface Instruction {
  /** From the start of the function's body. */
  readonly at: number;
  readonly access?: Access;
  /** A memory.size or a memory.grow, which ends at `end`. */
  readonly sizing?: { readonly grows: boolean; readonly end: number };
  /** How many labels a br_table has. */
  readonly labels?: number;
  /** `other` is any later addition to WebAssembly. Its length is not known, so it is the last. */
  readonly needs?: 'floats' | 'other';
}

const FIRST_LOAD = 0x28;
const FIRST_STORE = 0x36;
/** By opcode from FIRST_LOAD: the bytes that it moves. */
const WIDTHS = [4, 8, 4, 8, 1, 1, 2, 2, 1, 1, 2, 2, 4, 4, 4, 8, 4, 8, 1, 2, 1, 2, 4];
const STORED_TYPES = [I32, I64, F32, F64, I32, I32, I64, I64, I64];
const [BR_TABLE, MEMORY_SIZE, MEMORY_GROW, PREFIX] = [0x0e, 0x3f, 0x40, 0xfc];

type Ranges = readonly (readonly [first: number, last: number])[];

function setOf(ranges: Ranges): Set<number> {
  const members = ranges.map(([first, last]) =>
    Array.from({ length: last - first + 1 }, (_, index) => first + index),
  );
  return new Set(members.flat());
}

// prettier-ignore
const WITH_ONE_NUMBER = setOf([
  [0x02, 0x04], // block, loop, if
  [0x0c, 0x0d], // br, br_if
  [0x10, 0x10], // call
  [0x20, 0x24], // locals and globals
  [0x41, 0x42], // i32.const, i64.const
]);
// prettier-ignore
const WITH_NOTHING = setOf([
  [0x00, 0x01], // unreachable, nop
  [0x05, 0x05], // else
  [0x0b, 0x0b], // end
  [0x0f, 0x0f], // return
  [0x1a, 0x1b], // drop, select
  [0x45, 0xc4], // comparisons, arithmetic, conversions
]);
// prettier-ignore
const OF_FLOATS = setOf([
  [0x2a, 0x2b], // loads
  [0x38, 0x39], // stores
  [0x43, 0x44], // constants
  [0x5b, 0x66], // comparisons
  [0x8b, 0xa6], // arithmetic
  [0xa8, 0xab], // conversions to i32
  [0xae, 0xbf], // other conversions
]);

function readPrefixed(reader: Reader, at: number): Instruction {
  const [LAST_TRUNCATION, COPY, FILL] = [7, 10, 11];
  const opcode = reader.number();
  if (opcode <= LAST_TRUNCATION) return { at, needs: 'floats' };
  if (opcode !== COPY && opcode !== FILL) return { at, needs: 'other' };
  reader.at += opcode === COPY ? 2 : 1;
  return { at, access: { bulk: opcode === COPY ? 'copy' : 'fill', reach: 0 } };
}

/** Null for an instruction of which Instruction has nothing to say. */
function readInstruction(reader: Reader): Instruction | null {
  const [CALL_INDIRECT, F32_CONST, F64_CONST] = [0x11, 0x43, 0x44];
  const { at } = reader;
  const opcode = reader.byte();
  const needs = OF_FLOATS.has(opcode) ? 'floats' : undefined;
  const width = opcode >= FIRST_LOAD ? WIDTHS[opcode - FIRST_LOAD] : undefined;
  if (width !== undefined) {
    const [, offset] = [reader.number(), reader.number()];
    const stores = opcode >= FIRST_STORE ? STORED_TYPES[opcode - FIRST_STORE] : undefined;
    return { at, needs, access: { stores, reach: offset + width } };
  }
  if (opcode === PREFIX) return readPrefixed(reader, at);
  if (opcode === MEMORY_SIZE || opcode === MEMORY_GROW) {
    reader.number();
    return { at, sizing: { grows: opcode === MEMORY_GROW, end: reader.at } };
  }
  if (opcode === BR_TABLE) {
    const labels = reader.number() + 1;
    for (let left = labels; left > 0; left--) reader.number();
    return { at, labels };
  }

  let numbers = 0;
  if (WITH_ONE_NUMBER.has(opcode)) numbers = 1;
  else if (opcode === CALL_INDIRECT) numbers = 2;
  else if (opcode === F32_CONST || opcode === F64_CONST) reader.at += opcode === F32_CONST ? 4 : 8;
  else if (!WITH_NOTHING.has(opcode)) return { at, needs: 'other' };
  for (; numbers > 0; numbers--) reader.number();
  return needs ? { at, needs } : null;
}

function readerPastLocals(body: Uint8Array): Reader {
  const reader = new Reader(body);
  for (let groups = reader.number(); groups > 0; groups--) {
    reader.number();
    reader.byte();
  }
  return reader;
}

/** Where each instruction starts, in a function that needs nothing `other`. */
export function instructionStarts(body: Uint8Array): number[] {
  const starts: number[] = [];
  for (const reader = readerPastLocals(body); reader.at < body.length; readInstruction(reader)) {
    starts.push(reader.at);
  }
  return starts;
}

/** Those of a function's instructions that touch memory, branch by a table, or need more than integers. */
export function notableInstructions(body: Uint8Array): Instruction[] {
  const reader = readerPastLocals(body);
  const notable: Instruction[] = [];
  while (reader.at < body.length && notable.at(-1)?.needs !== 'other') {
    const instruction = readInstruction(reader);
    if (instruction) notable.push(instruction);
  }
  return notable;
}

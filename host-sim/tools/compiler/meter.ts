// Makes a module count the instructions that it runs, which is much what it costs an interpreter.
import {
  PAGE_BYTES,
  SECTION,
  bodiesOf,
  counted,
  encodeNumber,
  join,
  pagesOf,
  withSections,
} from '../../module/wasm/binary.js';
import { instructionStarts } from '../../module/wasm/instructions.js';

const [CONST, LOAD, STORE, ADD] = [0x41, 0x28, 0x36, 0x6a];
/** After loop, if, else, end and br_if, what follows may run more often or less than what went before. */
const ENDS_RUN = new Set([0x03, 0x04, 0x05, 0x0b, 0x0d]);

function addition(address: number, amount: number): number[] {
  const counter = [CONST, ...encodeNumber(address)];
  return [...counter, ...counter, LOAD, 2, 0, CONST, ...encodeNumber(amount), ADD, STORE, 2, 0];
}

function meterBody(body: Uint8Array, counterAt: number): Uint8Array {
  const starts = instructionStarts(body);
  const parts: ArrayLike<number>[] = [body.subarray(0, starts[0])];
  let first = 0;
  starts.forEach((at, index) => {
    if (!ENDS_RUN.has(body[at] ?? 0) && index < starts.length - 1) return;
    const run = body.subarray(starts[first], starts[index + 1]);
    parts.push(addition(counterAt, index + 1 - first), run);
    first = index + 1;
  });
  return join(parts);
}

export interface Metered {
  readonly wasm: Uint8Array<ArrayBuffer>;
  /** Of a word for each function, in a page that is added to the module's own. */
  readonly countersAt: number;
}

/** With `isOneCounter`, all functions count in the first word. */
export function meter(wasm: Uint8Array, isOneCounter = false): Metered {
  const pages = pagesOf(wasm);
  const countersAt = pages * PAGE_BYTES;
  const bodies = bodiesOf(wasm).map((body, number) =>
    counted(meterBody(body, countersAt + (isOneCounter ? 0 : 4 * number))),
  );
  const changed = new Map([
    [SECTION.memory, join([[1, 0], encodeNumber(pages + 1)])],
    [SECTION.code, join([encodeNumber(bodies.length), ...bodies])],
  ]);
  return { wasm: withSections(wasm, changed), countersAt };
}

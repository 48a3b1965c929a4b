// The Pico has RAM for the translation of only part of a large module, and runs the rest more
// slowly from flash. This tells it which functions to prefer, by counting their calls in a rehearsal.
import { runInNewContext } from 'node:vm';
import { Picomino } from '../../module/picomino.js';
import {
  Reader,
  SECTION,
  bodiesOf,
  contentsOf,
  encodeNumber,
  join,
  sectionsOf,
  withSections,
} from '../../module/wasm/binary.js';
import { rehearse } from './rehearsal.js';

export const HOT_SECTION = 'picomino.hot';

const PAGE_BYTES = 0x10000;
const LONGEST_REHEARSAL_MS = 30_000;
const [CONST, LOAD, STORE, ADD] = [0x41, 0x28, 0x36, 0x6a];

const counted = (bytes: ArrayLike<number>): Uint8Array => join([encodeNumber(bytes.length), bytes]);

/** The module with a page more, in which a word for each function counts its calls. */
function withCounters(wasm: Uint8Array): { wasm: Uint8Array<ArrayBuffer>; countersAt: number } {
  const memory = new Reader(contentsOf(wasm, SECTION.memory));
  const [, , pages] = [memory.number(), memory.byte(), memory.number()];
  const countersAt = pages * PAGE_BYTES;
  const bodies = bodiesOf(wasm).map((body, number) => {
    const locals = new Reader(body);
    for (let runs = 2 * locals.number(); runs > 0; runs--) locals.number();
    const counter = [CONST, ...encodeNumber(countersAt + 4 * number)];
    const count = [...counter, ...counter, LOAD, 2, 0, CONST, 1, ADD, STORE, 2, 0];
    return counted(join([body.subarray(0, locals.at), count, body.subarray(locals.at)]));
  });
  const changed = new Map([
    [SECTION.memory, join([[1, 0], encodeNumber(pages + 1)])],
    [SECTION.code, join([encodeNumber(bodies.length), ...bodies])],
  ]);
  const sections = sectionsOf(wasm).map(({ id, contents }) => ({
    id,
    contents: changed.get(id) ?? contents,
  }));
  return { wasm: withSections(wasm, sections), countersAt };
}

export interface Ranking {
  /** Functions' numbers. Those that ran in play, the most called first. */
  readonly play: number[];
  /** Those that never ran but share a source file with the above: the rare events of play. */
  readonly near: number[];
  /** Those that ran only in menus. */
  readonly menus: number[];
}

/** Throws if the module traps or hangs in its rehearsal. */
export function rankFunctions(wasm: Uint8Array, names: readonly string[]): Ranking {
  const instrumented = withCounters(wasm);
  const tallies = bodiesOf(wasm).map((_, number) => {
    const file = names[number]?.replace(/\/[^/<]*(<.*)?$/, '');
    return { number, file, play: 0, menus: 0 };
  });
  const run = (): void => {
    const game = new Picomino(instrumented.wasm, { ownTape: true });
    const counters = new Uint32Array(game.memory.buffer, instrumented.countersAt, tallies.length);
    rehearse(game, (wasInPlay) => {
      for (const tally of tallies) {
        if (wasInPlay) tally.play += counters[tally.number] ?? 0;
        else tally.menus += counters[tally.number] ?? 0;
      }
      counters.fill(0);
    });
  };
  runInNewContext('run()', { run }, { timeout: LONGEST_REHEARSAL_MS });

  const play = tallies.filter(({ play }) => play > 0).sort((a, b) => b.play - a.play);
  const rest = tallies.filter(({ play }) => play === 0).sort((a, b) => b.menus - a.menus);
  const playFiles = new Set(play.map(({ file }) => file));
  const numbers = (some: typeof tallies): number[] => some.map(({ number }) => number);
  return {
    play: numbers(play),
    near: numbers(rest.filter(({ file, menus }) => menus === 0 && playFiles.has(file))),
    menus: numbers(rest.filter(({ menus }) => menus > 0)),
  };
}

/** The list goes last, in a custom section, so no function's number or offset changes. */
export function withRanking(wasm: Uint8Array, { play, near, menus }: Ranking): Uint8Array {
  const name = counted(new TextEncoder().encode(HOT_SECTION));
  const list = [...play, ...near, ...menus].map(encodeNumber);
  return join([wasm, [SECTION.custom], counted(join([name, ...list]))]);
}

// The Pico has RAM for the translation of only part of a large module, and runs the rest more
// slowly from flash. This tells it which functions to prefer, by metering them in a rehearsal.
import { runInNewContext } from 'node:vm';
import { Picomino } from '../../module/picomino.js';
import { SECTION, bodiesOf, counted, encodeNumber, join } from '../../module/wasm/binary.js';
import { meter } from './meter.js';
import { rehearse, rehearseDuel } from './rehearsal.js';

export const HOT_SECTION = 'picomino.hot';

const BYTES_IN_INSTRUCTION = 2;
/** So steep that a rare, heavy call, such as a restart, outweighs thousands of light ones. */
const HEAVY_CALL_BIAS = 8;
const LONGEST_REHEARSAL_MS = 120_000;

export interface Ranking {
  /** Functions' numbers. Those that ran in play, those of the heaviest calls first. */
  readonly play: number[];
  /** Those that never ran but share a source file with the above: the rare events of play. */
  readonly near: number[];
  /** Those that ran only in menus. */
  readonly menus: number[];
}

/** Throws if the module traps or hangs in its rehearsal. */
export function rankFunctions(wasm: Uint8Array, names: readonly string[]): Ranking {
  const instrumented = meter(wasm);
  const tallies = bodiesOf(wasm).map(({ length }, number) => {
    const file = names[number]?.replace(/\/[^/<]*(<.*)?$/, '');
    return { number, length, file, play: 0, menus: 0 };
  });
  const run = (): void => {
    const game = new Picomino(instrumented.wasm, { ownTape: true });
    const counters = new Uint32Array(game.memory.buffer, instrumented.countersAt, tallies.length);
    const count = (wasInPlay: boolean): void => {
      // Only a first pass misses the cache, so a loop counts once.
      const ran = tallies.filter(({ number }) => counters[number]);
      const shareOf = ({ number, length }: (typeof tallies)[number]): number =>
        Math.min(1, ((counters[number] ?? 0) * BYTES_IN_INSTRUCTION) / length);
      // The calls that run most code are the ones that a press could be felt to wait for.
      const weight =
        ran.reduce((bytes, tally) => bytes + shareOf(tally) * tally.length, 0) ** HEAVY_CALL_BIAS;
      for (const tally of ran) tally[wasInPlay ? 'play' : 'menus'] += weight * shareOf(tally);
      counters.fill(0);
    };
    rehearse(game, count);
    rehearseDuel(game, new Picomino(wasm, { ownTape: true, entropy: 1 }), count);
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

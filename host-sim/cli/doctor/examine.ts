// Asks a Pico about itself, and has it play a game whose result is known.
import { RESULT_OK, RESULT_REFUSED, VERDICT_SAME } from '../../../assembly/interface.js';
import { REPLAY_REFUSALS } from '../../module/refusals.js';
import { STOCK_GAME_ID } from '../../pico/cart.js';
import { KNOWN_REPLAY, KNOWN_RESULT } from '../../pico/known-game.js';
import { type Link, SilenceError } from '../../pico/link.js';
import { causeOf } from '../../system/messages.js';

export interface Finding {
  /** "Name: words". */
  readonly line: string;
  readonly isBad?: boolean;
}

const NO_GAME = /^Showing: (?!the game)/;
const FAULT = /^Last fault: (?!none)/;
const UPDATE = '`picomino flash` updates it, and keeps its save';

function storedGame(words: string, isBad = false): Finding {
  return { line: `Stored game: ${words}`, isBad };
}

function wordsFor({ score, lines, pieces, timeMs }: typeof KNOWN_RESULT): string {
  return `score ${score}, ${lines} lines, ${pieces} pieces, ${timeMs} ms`;
}

async function tryKnownGame(link: Link): Promise<Finding> {
  const { gameId } = await link.hello();
  const tried = await link.tryReplay(KNOWN_REPLAY);
  if (!tried) return storedGame('not tried, since it would end your practice or duel');
  const { result, verdict, tookMs } = tried;
  if (result === RESULT_REFUSED && gameId !== STOCK_GAME_ID)
    return storedGame('not tried, since this cart plays no replays');
  if (result !== RESULT_OK)
    return storedGame(`FAILED: ${REPLAY_REFUSALS[result] ?? 'the game trapped'}`, true);

  const [got, known] = [wordsFor(tried), wordsFor(KNOWN_RESULT)];
  return got === known && verdict === VERDICT_SAME
    ? storedGame(`plays to its known result (score ${tried.score}), in ${Math.round(tookMs)} ms`)
    : storedGame(`FAILED: it gave ${got}, and the known result is ${known}`, true);
}

/** The boot line and any fault, which firmware says even if it answers nothing. */
function overheard(heard: string): Finding[] {
  const lines = heard.match(/(Picomino \S+ on |Fault: |Self-test)[ -~]*/g) ?? [];
  return [...new Set(lines)].map((line) => ({ line: `It said: ${line}` }));
}

/** Gives each finding as it is made, so that a Pico that fails half-way has told what it could. */
export async function* examine(link: Link): AsyncGenerator<Finding> {
  try {
    const lines = await link.describe();
    if (!lines) {
      yield { line: `Version: ${(await link.hello()).version}` };
      yield { line: `Trouble: this firmware is too old to be examined. ${UPDATE}`, isBad: true };
      return;
    }
    for (const line of lines) yield { line, isBad: FAULT.test(line) };
    yield lines.some((line) => NO_GAME.test(line))
      ? storedGame('not tried, since no game is running')
      : await tryKnownGame(link);
  } catch (error) {
    const isSilent = error instanceof SilenceError;
    if (isSilent) yield* overheard(error.heard);
    const cause = isSilent ? `no answer. If its firmware is old, ${UPDATE}` : causeOf(error);
    yield { line: `Trouble: ${cause}`, isBad: true };
  }
}

// The games in the replay folder, as the module describes them. Only a match has to be played for
// that, since a replay records no more than its last round's result.
import { statSync } from 'node:fs';
import { COMMAND_SEEK, GRADE_COUNT, OPPONENT_HOST } from '../../../assembly/interface.js';
import { MAX_REPLAY_BYTES, type Picomino } from '../../module/picomino.js';
import type { Details, Mode, Report } from '../../module/records.js';
import { REPLAY_REFUSALS } from '../../module/refusals.js';
import { messageOf } from '../../module/words.js';
import { REPLAY_FOLDER } from '../../play/replay-files.js';
import type { Store } from '../../play/store.js';
import { splitStamp } from '../../play/time-stamp.js';
import { aboutFile } from '../../system/about-file.js';
import { printError, safeLine } from '../../system/messages.js';

const FORMAT_AT = 4;

/** A grade, "guest" for a TBP bot, a person's name, or "person" for one who has none. */
export type Rival = number | string;

export interface PastGame {
  readonly file: string;
  /** When it ended or, for a Pico's, was brought over. In UTC, as ISO 8601. */
  readonly date: string;
  readonly mode: string;
  readonly seed: number;
  readonly ending: 'won' | 'lost' | 'stopped';
  readonly score: number;
  readonly lines: number;
  readonly pieces: number;
  readonly timeMs: number;
  /** A replay of format 1 does not record these three. */
  readonly level: number | null;
  readonly finesseFaults: number | null;
  readonly keys: number | null;
  readonly seeded: boolean;
  readonly practice: boolean;
  /** Of a `custom` game: those that differ from the defaults. */
  readonly rules?: string;
  // Of a match, whose other figures are sums over its rounds.
  readonly rival?: Rival;
  readonly roundsWon?: number;
  readonly roundsLost?: number;
  readonly attack?: number;
}

export function endingOf({ phase }: Report): PastGame['ending'] {
  return phase === 'won' || phase === 'lost' ? phase : 'stopped';
}

/** Plays the replay on show to its end. A match's figures are those of all its rounds. */
export function playOut(viewer: Picomino): Report & Details {
  viewer.command(COMMAND_SEEK, viewer.report().replayMs);
  return viewer.wholeMatch();
}

function rivalOf({ opponent, rivalName }: Details): Rival {
  if (opponent <= GRADE_COUNT) return opponent;
  return opponent === OPPONENT_HOST ? 'guest' : (rivalName ?? 'person');
}

function readMatch(viewer: Picomino, replay: Uint8Array): Partial<PastGame> {
  const refusal = REPLAY_REFUSALS[viewer.playReplay(replay)];
  if (refusal) throw new Error(refusal);
  const whole = playOut(viewer);
  const { score, lines, pieces, timeMs, finesseFaults, keys, roundsWon, attack } = whole;
  return {
    ending: endingOf(whole),
    ...{ score, lines, pieces, timeMs, finesseFaults, keys },
    rival: rivalOf(whole),
    roundsWon,
    roundsLost: viewer.seat(1)?.roundsWon,
    attack,
  };
}

/** From its name, which outlasts a copy to another disk, or else from the file. */
function dateOf(name: string, path: string): string {
  return new Date(splitStamp(name)?.calendarMs ?? statSync(path).mtimeMs).toISOString();
}

/** Undefined if it is of none of these modes. */
function readGame(
  store: Store,
  viewer: Picomino,
  name: string,
  modes: readonly Mode[],
): PastGame | undefined {
  const file = store.placeOf(`${REPLAY_FOLDER}/${name}`);
  const replay = store.read(`${REPLAY_FOLDER}/${name}`, MAX_REPLAY_BYTES + 1);
  if (!replay) throw new Error('no such file');
  const found = viewer.describeReplay(replay);
  if (typeof found === 'number') throw new Error(REPLAY_REFUSALS[found]);
  const { mode, seed, score, lines, pieces, timeMs, seeded, practice } = found;
  if (!modes.some(({ name }) => name === mode)) return undefined;
  const ifRecorded = (figure: number): number | null => (replay[FORMAT_AT] === 1 ? null : figure);
  return {
    file,
    date: dateOf(name, file),
    mode,
    seed,
    ending: endingOf(found),
    score,
    lines,
    pieces,
    timeMs,
    level: ifRecorded(found.level),
    finesseFaults: ifRecorded(found.finesseFaults),
    keys: ifRecorded(found.keys),
    seeded,
    practice,
    ...(found.rules !== undefined && { rules: found.rules }),
    ...(found.opponent === 0 ? {} : readMatch(viewer, replay)),
  };
}

/** Oldest first. A file that cannot be read is named on standard error, and passed over. */
export function readGames(store: Store, viewer: Picomino, modes = viewer.modes): PastGame[] {
  const names = aboutFile(store.placeOf(REPLAY_FOLDER), () => store.list(REPLAY_FOLDER));
  // Names that begin with a dot are drafts, or what macOS leaves beside a file.
  const replayNames = names.filter((name) => /^[^.].*\.pmr$/is.test(name)).sort();
  const games = replayNames.flatMap((name) => {
    try {
      return readGame(store, viewer, name, modes) ?? [];
    } catch (error) {
      const path = store.placeOf(`${REPLAY_FOLDER}/${name}`);
      printError(`${safeLine(path)} is passed over: ${messageOf(error)}`);
      return [];
    }
  });
  return games.sort((a, b) => Date.parse(a.date) - Date.parse(b.date));
}

export function sum(
  games: readonly PastGame[],
  figure: 'timeMs' | 'lines' | 'pieces' | 'attack',
): number {
  return games.reduce((total, game) => total + (game[figure] ?? 0), 0);
}

// The games in the replay folder, as the module describes them without playing them.
import { statSync } from 'node:fs';
import { MAX_REPLAY_BYTES, type Picomino } from '../../module/picomino.js';
import type { Mode } from '../../module/records.js';
import { REPLAY_REFUSALS } from '../../module/refusals.js';
import { messageOf } from '../../module/words.js';
import { REPLAY_FOLDER } from '../../play/replay-files.js';
import type { Store } from '../../play/store.js';
import { splitStamp } from '../../play/time-stamp.js';
import { aboutFile } from '../../system/about-file.js';
import { printError, safeLine } from '../../system/messages.js';

const FORMAT_AT = 4;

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
}

/** From its name, which outlasts a copy to another disk, or else from the file. */
function dateOf(name: string, path: string): string {
  return new Date(splitStamp(name)?.calendarMs ?? statSync(path).mtimeMs).toISOString();
}

function readGame(store: Store, viewer: Picomino, name: string): PastGame {
  const file = store.placeOf(`${REPLAY_FOLDER}/${name}`);
  const replay = store.read(`${REPLAY_FOLDER}/${name}`, MAX_REPLAY_BYTES + 1);
  if (!replay) throw new Error('no such file');
  const found = viewer.describeReplay(replay);
  if (typeof found === 'number') throw new Error(REPLAY_REFUSALS[found]);
  const { mode, seed, phase, score, lines, pieces, timeMs, seeded, practice } = found;
  const ifRecorded = (figure: number): number | null => (replay[FORMAT_AT] === 1 ? null : figure);
  return {
    file,
    date: dateOf(name, file),
    mode,
    seed,
    ending: phase === 'won' || phase === 'lost' ? phase : 'stopped',
    score,
    lines,
    pieces,
    timeMs,
    level: ifRecorded(found.level),
    finesseFaults: ifRecorded(found.finesseFaults),
    keys: ifRecorded(found.keys),
    seeded,
    practice,
  };
}

/** Oldest first. A file that cannot be read is named on standard error, and passed over. */
export function readGames(store: Store, viewer: Picomino): PastGame[] {
  const names = aboutFile(store.placeOf(REPLAY_FOLDER), () => store.list(REPLAY_FOLDER));
  // Names that begin with a dot are drafts, or what macOS leaves beside a file.
  const replayNames = names.filter((name) => /^[^.].*\.pmr$/is.test(name)).sort();
  const games = replayNames.flatMap((name) => {
    try {
      return [readGame(store, viewer, name)];
    } catch (error) {
      const path = store.placeOf(`${REPLAY_FOLDER}/${name}`);
      printError(`${safeLine(path)} is passed over: ${messageOf(error)}`);
      return [];
    }
  });
  return games.sort((a, b) => Date.parse(a.date) - Date.parse(b.date));
}

/** What a mode's games are compared by, or undefined for one that does not compare. */
export function figureOf(game: PastGame, mode: Mode): number | undefined {
  if (game.practice) return undefined;
  if (!mode.ranksByTime) return game.score;
  return game.ending === 'won' ? game.timeMs : undefined;
}

/** Of a mode's games, those that beat every one before them. The last of these is the best. */
export function recordsAmong(games: readonly PastGame[], mode: Mode): PastGame[] {
  let bestMerit = mode.ranksByTime ? -Infinity : 0;
  return games.filter((game) => {
    const figure = figureOf(game, mode) ?? NaN;
    const merit = mode.ranksByTime ? -figure : figure;
    if (!(merit > bestMerit)) return false;
    bestMerit = merit;
    return true;
  });
}

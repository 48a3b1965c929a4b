import { MAX_REPLAY_BYTES, type Picomino } from '../module/picomino.js';
import type { Standing } from '../module/records.js';
import { type Store, readIfAble } from './store.js';
import { timeStamp } from './time-stamp.js';

export const REPLAY_FOLDER = 'replays';

/** Files that the user has put in the folder are not games played here. */
const KEPT_NAME = /^\d{4}-\d\d-\d\dT[\d.-]+Z-(.*)\.pmr$/;

function inFileName(mode: string): string {
  return mode.replace(/\W/g, '_');
}

export function replayName(calendarMs: number, mode: string): string {
  return `${REPLAY_FOLDER}/${timeStamp(calendarMs)}-${inFileName(mode)}.pmr`;
}

/** The names of the kept replays, of one mode or of all. The newest comes first. */
export function keptReplays(store: Store, mode?: string): string[] {
  const isWanted = (name: string): boolean => {
    const found = KEPT_NAME.exec(name)?.[1];
    return found !== undefined && (mode === undefined || found === inFileName(mode));
  };
  const names = store.list(REPLAY_FOLDER).filter(isWanted).sort().reverse();
  return names.map((name) => `${REPLAY_FOLDER}/${name}`);
}

export function newestReplay(store: Store): Uint8Array | undefined {
  const [name] = keptReplays(store);
  return name === undefined ? undefined : store.read(name, MAX_REPLAY_BYTES);
}

/** The replay whose recorded result is this standing. `viewer` is a module that is free to read them. */
export function bestReplay(
  store: Store,
  viewer: Picomino,
  mode: string,
  { score, lines, timeMs }: Standing,
): Uint8Array | undefined {
  for (const name of keptReplays(store, mode)) {
    const replay = readIfAble(store, name, MAX_REPLAY_BYTES);
    const found = replay && viewer.describeReplay(replay);
    if (typeof found !== 'object') continue;
    if (found.score === score && found.lines === lines && found.timeMs === timeMs) return replay;
  }
  return undefined;
}

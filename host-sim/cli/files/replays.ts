import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { MAX_REPLAY_BYTES } from '../../module/picomino.js';
import { dataFolder, isMissing, timeStamp } from './data-folder.js';
import { readLimited } from './read-limited.js';

/** Files that the user has put in the folder are not "the last game". */
const KEPT_NAME = /^\d{4}-\d\d-\d\dT[\d.-]+Z-.*\.pmr$/;

export function replayFolder(): string {
  return join(dataFolder(), 'replays');
}

export function newestReplayPath(): string | undefined {
  try {
    const names = readdirSync(replayFolder()).filter((name) => KEPT_NAME.test(name));
    const newest = names.sort().at(-1);
    return newest && join(replayFolder(), newest);
  } catch (error) {
    if (isMissing(error)) return undefined;
    throw error;
  }
}

export function readReplay(path: string): Uint8Array {
  return readLimited(path, MAX_REPLAY_BYTES);
}

export async function keepReplay(replay: Uint8Array, mode: string): Promise<void> {
  const { writeWhole } = await import('./write-whole.js');
  writeWhole(join(replayFolder(), `${timeStamp()}-${mode.replace(/\W/g, '_')}.pmr`), replay);
}

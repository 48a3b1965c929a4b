import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { lock } from 'proper-lockfile';

/** A lock older than this was left by a copy that was killed. */
const STALE_MS = 3000;
const RETRY_MS = 25;
const RETRIES = (2 * STALE_MS) / RETRY_MS;

const OPTIONS = {
  realpath: false,
  stale: STALE_MS,
  // It can only happen to a process that was stopped in mid-write, and the write is atomic.
  onCompromised: (): void => undefined,
};

/** Waits for any other copy to let go of the file. Returns the way to unlock it. */
export async function lockFile(path: string): Promise<() => Promise<void>> {
  mkdirSync(dirname(path), { recursive: true });
  // The library's own retries would also wait on a folder that can never be written.
  for (let retry = 0; ; retry++) {
    try {
      return await lock(path, OPTIONS);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ELOCKED' || retry === RETRIES) throw error;
      await delay(RETRY_MS);
    }
  }
}

import { mkdirSync, statSync, utimesSync } from 'node:fs';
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

// The library ends the process on any signal that only it listens to. This one comes with a write
// past the limit on a file's size, which should fail as any other write does.
if (process.platform !== 'win32') process.on('SIGXFSZ', () => undefined);

/** After the clock has been put back, a lock is dated in the future and would never go stale. */
function bringToPresent(lockPath: string): void {
  const now = new Date();
  try {
    if (statSync(lockPath).mtimeMs > now.getTime() + STALE_MS / 2) utimesSync(lockPath, now, now);
  } catch {
    // Its holder has just let go.
  }
}

/** Waits for any other copy to let go of the file. Returns the way to unlock it. */
export async function lockFile(path: string): Promise<() => Promise<void>> {
  mkdirSync(dirname(path), { recursive: true });
  // The library's own retries would also wait on a folder that can never be written.
  for (let retry = 0; ; retry++) {
    try {
      return await lock(path, OPTIONS);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ELOCKED' || retry === RETRIES) throw error;
      bringToPresent(`${path}.lock`);
      await delay(RETRY_MS);
    }
  }
}

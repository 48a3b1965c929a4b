import { readdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import type { Store } from '../play/store.js';
import { causeOf } from './messages.js';
import { dataFolder, isMissing } from './data-folder.js';
import { readStart } from './read-limited.js';
import { writeWhole } from './write-whole.js';

function plainly(error: unknown): Error {
  return new Error(causeOf(error), { cause: error });
}

/** Gives `otherwise` for a file or folder that is not there. */
function attempt<T>(action: () => T, otherwise?: () => T): T {
  try {
    return action();
  } catch (error) {
    if (otherwise && isMissing(error)) return otherwise();
    throw plainly(error);
  }
}

/** A folder on disk as a store: by default, the data folder. */
export class FolderStore implements Store {
  constructor(private readonly folder = dataFolder()) {}

  read(name: string, limit: number): Uint8Array | undefined {
    return attempt<Uint8Array | undefined>(
      () => readStart(this.placeOf(name), limit),
      () => undefined,
    );
  }

  write(name: string, bytes: Uint8Array): void {
    attempt(() => writeWhole(this.placeOf(name), bytes, { mayBeStream: false }));
  }

  rename(name: string, newName: string): void {
    attempt(() => renameSync(this.placeOf(name), this.placeOf(newName)));
  }

  list(folder: string): string[] {
    return attempt(
      () => readdirSync(this.placeOf(folder)),
      () => [],
    );
  }

  async whileLocked(name: string, task: () => void): Promise<void> {
    // Loaded late, since starting the game does not need the library.
    const { lockFile } = await import('./lock-file.js');
    const unlock = await lockFile(this.placeOf(name)).catch((error: unknown) => {
      throw plainly(error);
    });
    try {
      task();
    } finally {
      await unlock();
    }
  }

  placeOf(name = ''): string {
    return join(this.folder, name);
  }
}

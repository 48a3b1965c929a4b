import { renameSync } from 'node:fs';
import { join } from 'node:path';
import * as abi from '../../../assembly/interface.js';
import type { Picomino } from '../../module/picomino.js';
import { dataFolder, isMissing, timeStamp } from './data-folder.js';
import { readStart } from './read-limited.js';

export function savePath(): string {
  return join(dataFolder(), 'save.bin');
}

/** One byte more than a save can hold, so that the module sees when a file is too long. */
export function readSave(): Uint8Array | undefined {
  try {
    return readStart(savePath(), abi.SAVE_CAPACITY + 1);
  } catch (error) {
    if (isMissing(error)) return undefined;
    throw error;
  }
}

/** Loaded late, since starting the game needs neither library. */
async function whileLocked(task: (write: (bytes: Uint8Array) => void) => void): Promise<void> {
  const [{ lockFile }, { writeWhole }] = await Promise.all([
    import('./lock-file.js'),
    import('./write-whole.js'),
  ]);
  const unlock = await lockFile(savePath());
  try {
    task((bytes) => writeWhole(savePath(), bytes));
  } finally {
    await unlock();
  }
}

/** The save on disk, which other copies of the game may be writing too. */
export class SaveFile {
  /** What this copy last read or wrote. */
  private known: Uint8Array | undefined;
  private knownResult: number = abi.RESULT_OK;

  constructor(private readonly warn: (text: string) => void) {}

  read(): Uint8Array | undefined {
    return (this.known = readSave());
  }

  /** Acts on the RESULT_ that the module gave for what was read. */
  async respect(result: number): Promise<void> {
    this.knownResult = result;
    if (result === abi.RESULT_NEWER) this.makeWay(result);
    if (result === abi.RESULT_OK || result === abi.RESULT_NEWER) return;
    await whileLocked(() => {
      const found = readSave();
      if (found && this.isKnown(found)) this.makeWay(result);
    });
  }

  /** Stores the game's save, with the best scores of any other that has been stored since. */
  async store(game: Picomino): Promise<void> {
    await whileLocked((write) => {
      const found = readSave();
      if (found?.length) {
        const result = this.isKnown(found) ? this.knownResult : game.mergeSave(found);
        if (!this.makeWay(result)) return;
      }
      const save = game.save();
      write(save);
      this.known = save;
      this.knownResult = abi.RESULT_OK;
    });
  }

  private isKnown(found: Uint8Array): boolean {
    return this.known !== undefined && Buffer.compare(found, this.known) === 0;
  }

  /** Returns whether the file, which the module has given this RESULT_, may now be written. */
  private makeWay(result: number): boolean {
    if (result === abi.RESULT_NEWER) {
      this.warn(`${savePath()} is from a newer Picomino. It is left alone, so no score is kept.`);
      return false;
    }
    if (result !== abi.RESULT_OK) {
      const aside = join(dataFolder(), `save-damaged-${timeStamp()}.bin`);
      renameSync(savePath(), aside);
      this.warn(`The save was damaged. It is kept as ${aside}`);
    }
    return true;
  }
}

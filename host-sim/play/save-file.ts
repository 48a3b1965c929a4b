import * as abi from '../../assembly/interface.js';
import type { Picomino } from '../module/picomino.js';
import type { Clock } from './clock.js';
import { type Store, areEqual, readIfAble } from './store.js';
import { timeStamp } from './time-stamp.js';

export const SAVE_FILE = 'save.bin';

/** One byte more than a save can hold, so that the module sees when a file is too long. */
export function readSave(store: Store): Uint8Array | undefined {
  return store.read(SAVE_FILE, abi.SAVE_CAPACITY + 1);
}

/** The stored save, which other copies of the game may be writing too. */
export class SaveFile {
  /** What this copy last read or wrote. */
  private known: Uint8Array | undefined;
  /** The last of those that was good. What another copy has added is counted from it. */
  private base: Uint8Array = new Uint8Array();
  private knownResult: number = abi.RESULT_OK;

  constructor(
    private readonly files: Store,
    private readonly clock: Clock,
    private readonly warn: (text: string) => void,
  ) {}

  read(): Uint8Array | undefined {
    this.known = readSave(this.files);
    this.base = this.known ?? new Uint8Array();
    return this.known;
  }

  /** Acts on the RESULT_ that the module gave for what was read. */
  async respect(result: number): Promise<void> {
    this.knownResult = result;
    if (result === abi.RESULT_NEWER) this.makeWay(result);
    if (result === abi.RESULT_OK || result === abi.RESULT_NEWER) return;
    await this.files.whileLocked(SAVE_FILE, () => {
      const found = readSave(this.files);
      if (found && areEqual(found, this.known)) this.makeWay(result);
    });
  }

  /** Stores the game's save, merged with any other that has been stored since. */
  async store(game: Picomino): Promise<void> {
    await this.files.whileLocked(SAVE_FILE, () => {
      const found = readSave(this.files);
      if (found?.length && !this.makeWay(this.takeIn(found, game))) return;
      const save = game.save();
      this.files.write(SAVE_FILE, save);
      this.known = this.base = save;
      this.knownResult = abi.RESULT_OK;
    });
  }

  /** Takes in another copy's save ahead of the next write, which deals with a damaged one. */
  catchUp(game: Picomino): void {
    const found = readIfAble(this.files, SAVE_FILE, abi.SAVE_CAPACITY + 1);
    if (found?.length && this.takeIn(found, game) === abi.RESULT_NEWER)
      this.makeWay(abi.RESULT_NEWER);
  }

  /** Merges each save once, even if the write that follows fails and is tried again. */
  private takeIn(found: Uint8Array, game: Picomino): number {
    if (areEqual(found, this.known)) return this.knownResult;
    const result = game.mergeSave(found, this.base);
    this.known = found;
    if (result === abi.RESULT_OK) this.base = found;
    // A module that cannot merge has not found fault with the file: the last to save wins.
    return (this.knownResult = result === abi.RESULT_REFUSED ? abi.RESULT_OK : result);
  }

  /** Returns whether the file, which the module has given this RESULT_, may now be written. */
  private makeWay(result: number): boolean {
    const { files } = this;
    if (result === abi.RESULT_NEWER) {
      const place = files.placeOf(SAVE_FILE);
      this.warn(`${place} is from a newer Picomino. It is left alone, so no score is kept.`);
      return false;
    }
    if (result !== abi.RESULT_OK) {
      const aside = `save-damaged-${timeStamp(this.clock.calendarMs())}.bin`;
      files.rename(SAVE_FILE, aside);
      this.warn(`The save was damaged. It is kept as ${files.placeOf(aside)}`);
    }
    return true;
  }
}

// Dated copies of a Pico's save, and putting one back.
import * as abi from '../../../assembly/interface.js';
import { Picomino } from '../../module/picomino.js';
import { type Backup, MAX_BACKUP_BYTES, packBackup, unpackBackup } from '../../pico/backup.js';
import { STOCK_GAME_ID } from '../../pico/cart.js';
import { areEqual } from '../../play/store.js';
import { timeStamp } from '../../play/time-stamp.js';
import { aboutFile } from '../../system/about-file.js';
import { readStart } from '../../system/read-limited.js';
import { type SyncParts, idInFileName } from './parts.js';

const BACKUP_FOLDER = 'backups';

/** Returns the Pico's save once a copy of it is on disk, or undefined if it has none. */
export async function backUp(parts: SyncParts): Promise<Uint8Array | undefined> {
  const { link, gameId, store, clock, say } = parts;
  const save = await link.readSave();
  if (!save) {
    say('Backup: none, since the Pico has saved nothing yet');
    return undefined;
  }
  const file = packBackup({ gameId, save });
  const ending = `-${idInFileName(gameId)}.sav`;
  const name = aboutFile(store.placeOf(BACKUP_FOLDER), () => {
    const names = store.list(BACKUP_FOLDER).filter((known) => known.endsWith(`Z${ending}`));
    const newest = `${BACKUP_FOLDER}/${names.sort().at(-1)}`;
    if (names.length > 0 && areEqual(store.read(newest, MAX_BACKUP_BYTES + 1), file)) return newest;
    const fresh = `${BACKUP_FOLDER}/${timeStamp(clock.calendarMs())}${ending}`;
    store.write(fresh, file);
    return fresh;
  });
  say(`Backup: ${store.placeOf(name)}`);
  return save;
}

function checkStockSave(save: Uint8Array, wasm: WebAssembly.Module): void {
  if (new Picomino(wasm).mergeSave(save) === abi.RESULT_WRONG_KIND) {
    throw new Error('not a Picomino save or a backup of one');
  }
  // The Pico's game may be newer than this one, so a later format is for the Pico to judge.
  const result = new Picomino(wasm, { save }).port(abi.PORT_SAVE_RESULT);
  if (result !== abi.RESULT_OK && result !== abi.RESULT_NEWER) {
    throw new Error('the save is damaged or cut short');
  }
}

/** The error names the file and what is wrong with it. */
export function readBackup(path: string, wasm: WebAssembly.Module): Backup {
  return aboutFile(path, () => {
    const backup = unpackBackup(readStart(path, MAX_BACKUP_BYTES + 1, { mayBeStream: true }));
    if (backup.gameId === STOCK_GAME_ID) checkStockSave(backup.save, wasm);
    if (backup.save.length <= abi.SAVE_CAPACITY) return backup;
    throw new Error(`a save is ${abi.SAVE_CAPACITY} bytes at most`);
  });
}

export async function restore(parts: SyncParts, backup: Backup): Promise<void> {
  if (backup.gameId !== parts.gameId) {
    const [owner, running] = [backup.gameId, parts.gameId].map((id) => JSON.stringify(id));
    throw new Error(
      `the backup is of the game ${owner}, and the Pico runs ${running}: flash ${owner} first`,
    );
  }
  await backUp(parts);
  const result = await parts.link.restore(backup.save);
  if (result === abi.RESULT_OK) return parts.say('Restored. The Pico is restarting.');
  throw new Error(
    result === abi.RESULT_NEWER
      ? 'the game on the Pico is too old to read this backup: update it with `picomino flash`'
      : 'the game on the Pico cannot read this backup, and keeps the save that it had',
  );
}

// A Pico's save as a file. The stock game's is the save itself, like save.bin. Any other game's is
// a record of the save log, which says whose it is.
import { crc32 } from 'node:zlib';
import { SAVE_CAPACITY } from '../../assembly/interface.js';
import { STOCK_GAME_ID } from './cart.js';
import * as map from './flash-map.js';

export const MAX_BACKUP_BYTES = map.RECORD_HEADER_BYTES + SAVE_CAPACITY;

export interface Backup {
  readonly gameId: string;
  readonly save: Uint8Array;
}

/** The first record of a log. */
export function packRecord({ gameId, save }: Backup): Buffer {
  const record = Buffer.concat([Buffer.alloc(map.RECORD_HEADER_BYTES), save]);
  record.writeUInt32LE(map.RECORD_MAGIC, map.RECORD_MAGIC_AT);
  record.writeUInt32LE(map.RECORD_FORMAT, map.RECORD_FORMAT_AT);
  record.writeUInt32LE(1, map.RECORD_SEQUENCE_AT);
  record.writeUInt32LE(save.length, map.RECORD_LENGTH_AT);
  record.write(gameId, map.RECORD_GAME_ID_AT, map.CART_GAME_ID_BYTES, 'latin1');
  record.writeUInt32LE(crc32(record.subarray(map.RECORD_FORMAT_AT)), map.RECORD_CHECKSUM_AT);
  return record;
}

export function packBackup(backup: Backup): Uint8Array {
  return backup.gameId === STOCK_GAME_ID ? backup.save : packRecord(backup);
}

export function gameIdIn(bytes: Buffer, at: number): string {
  return bytes.toString('latin1', at, at + map.CART_GAME_ID_BYTES).replace(/\0.*/s, '');
}

/** Does not look inside the save: that is for a module. */
export function unpackBackup(file: Uint8Array): Backup {
  if (file.length === 0) throw new Error('the file is empty');
  const record = Buffer.from(file);
  const word = (at: number): number => (at + 4 <= record.length ? record.readUInt32LE(at) : -1);
  if (word(map.RECORD_MAGIC_AT) !== map.RECORD_MAGIC) return { gameId: STOCK_GAME_ID, save: file };

  const save = record.subarray(map.RECORD_HEADER_BYTES);
  if (word(map.RECORD_CHECKSUM_AT) !== crc32(record.subarray(map.RECORD_FORMAT_AT))) {
    throw new Error('the backup is damaged or cut short');
  }
  if (word(map.RECORD_FORMAT_AT) !== map.RECORD_FORMAT || save.length === 0) {
    throw new Error('the backup is from a newer Picomino');
  }
  return { gameId: gameIdIn(record, map.RECORD_GAME_ID_AT), save };
}

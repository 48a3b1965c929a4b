// The one game that is waiting to be resumed, as the bytes that the save holds.
import { Game } from '../engine/game';
import { Table } from '../memory/table';
import {
  SNAPSHOT_CAPACITY,
  readOptions,
  readPosition,
  writeOptions,
  writePosition,
} from './snapshot';
import { STRAIGHT, Stream } from './stream';

const BYTES = memory.data(SNAPSHOT_CAPACITY);
const stream = changetype<Stream>(memory.data(offsetof<Stream>(), 4));

@unmanaged
class Suspended {
  /** 0 when no game is waiting. */
  length: i32;

  @inline
  get bytes(): Table<u8> {
    return changetype<Table<u8>>(BYTES);
  }

  store(game: Game): void {
    stream.open(BYTES, STRAIGHT, 0, 0);
    writeOptions(stream, game);
    writePosition(stream, game);
    this.length = stream.position;
  }

  /** False if there is no game, or its bytes are wrong. */
  restore(game: Game): bool {
    if (this.length == 0) return false;
    stream.open(BYTES, STRAIGHT, 0, this.length);
    readOptions(stream, game);
    readPosition(stream, game);
    return !stream.failed && stream.left == 0 && !game.isOver;
  }
}

export const suspended = changetype<Suspended>(memory.data(offsetof<Suspended>(), 4));

// The stamps of the last suspended games to have ended, newest first. Another copy of the game, or
// an older save, may still hold such a game, and must not bring it back.
import { Stream } from '../format/stream';
import { Table } from '../memory/table';

const CAPACITY = 32;

const stamps = changetype<Table<u32>>(memory.data(CAPACITY * sizeof<u32>(), 4));

@unmanaged
class EndedGames {
  count: i32;

  has(stamp: u32): bool {
    return this.indexOf(stamp) < this.count;
  }

  add(stamp: u32): void {
    stamps.from(1).copy(stamps, CAPACITY - 1);
    stamps[0] = stamp;
    this.count = min(this.count + 1, CAPACITY);
  }

  write(stream: Stream): void {
    stream.writeBytes(changetype<Table<u8>>(stamps), this.count * sizeof<u32>());
  }

  /** Takes a stored list. Of ours it keeps those that are newer than any that both have. */
  merge(stream: Stream): void {
    const first = stream.position;
    let newer = this.count;
    while (stream.left >= <i32>sizeof<u32>()) newer = min(newer, this.indexOf(stream.readWord()));
    stream.position = first;
    this.count = newer;
    while (stream.left >= <i32>sizeof<u32>() && this.count < CAPACITY) {
      stamps[this.count++] = stream.readWord();
    }
  }

  /** `count` if it is not there. */
  private indexOf(stamp: u32): i32 {
    let index = 0;
    while (index < this.count && stamps[index] != stamp) index++;
    return index;
  }
}

export const endedGames = changetype<EndedGames>(memory.data(offsetof<EndedGames>(), 4));

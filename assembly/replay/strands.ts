// In a duel's replay each seat's events come as they were heard, timed by that seat's own clock.
// A reader keeps a place in each strand, and so plays the two games side by side.
import { Stream } from '../format/stream';
import { Code, LONGEST_REPLAY_MS, concernsBothSeats } from './tape';

/** Passes over what follows an event's code. */
function skipValues(stream: Stream, code: Code): void {
  let count =
    code == Code.Handling ? stream.readCount() : i32(code == Code.Actions || code == Code.Rows);
  for (; count > 0; count--) stream.readAnyNumber();
}

/** One seat's next event. */
@unmanaged
export class Strand {
  /** Of its code. */
  position: i32;
  /** From the replay's start. For an event of both seats, that of this seat's last one. */
  atMs: i32;
  /** The event is of both seats, and comes so long after the later of their last ones; else NOT_SHARED. */
  sharedWaitMs: i32;
  seatNumber: i32;

  get isShared(): bool {
    return this.sharedWaitMs != NOT_SHARED;
  }

  /** Moves on from the stream's position to the next event that concerns a seat. */
  moveOn(stream: Stream, seatNumber: i32): void {
    while (!stream.problem) {
      const head = <u32>stream.readAnyNumber();
      const waitMs = <i32>(head >> 1);
      this.seatNumber = head & 1;
      this.position = stream.position;
      const code = stream.readByte();
      stream.require(code != Code.Position);
      this.sharedWaitMs = concernsBothSeats(code) ? waitMs : NOT_SHARED;
      if (this.isShared) return;
      if (this.seatNumber == seatNumber) {
        this.atMs = later(stream, this.atMs, waitMs);
        return;
      }
      skipValues(stream, code);
    }
  }
}

const NOT_SHARED = -1;

/** A time that no replay can reach is the stream's problem. */
export function later(stream: Stream, atMs: i32, waitMs: u32): i32 {
  const isInReach = waitMs <= <u32>(LONGEST_REPLAY_MS - atMs);
  stream.require(isInReach);
  return isInReach ? atMs + waitMs : atMs;
}

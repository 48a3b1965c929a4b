// A frame is a few bytes and their checksum, closed by a byte that occurs nowhere else. So whatever
// a cable does to one frame, the next is read whole.
import { CHECKSUM_BYTES, FNV_OFFSET, STRAIGHT, Stream } from '../format/stream';
import { Table } from '../memory/table';
import { cableIn, cableOut } from './rings';

const CLOSE = 0x7e;
/** It stands before a CLOSE or an ESCAPE in a frame, which then has the FLIPPED bit changed. */
const ESCAPE = 0x7d;
const FLIPPED = 0x20;
/** With the checksum. */
const MOST_FRAME_BYTES = 48;

const outBytes = changetype<Table<u8>>(memory.data(MOST_FRAME_BYTES));
const inBytes = changetype<Table<u8>>(memory.data(MOST_FRAME_BYTES));
const outFrame = changetype<Stream>(memory.data(offsetof<Stream>(), 4));
/** The frame that has just arrived, once `isSealedWith` has passed it. */
export const inFrame = changetype<Stream>(memory.data(offsetof<Stream>(), 4));

export function beginFrame(): Stream {
  outFrame.open(changetype<usize>(outBytes), STRAIGHT, 0, MOST_FRAME_BYTES);
  return outFrame;
}

/** Only a reader who knows the `seal` takes the frame. With no room for it, it is lost like any other. */
export function sendFrame(seal: u32): void {
  outFrame.writeWord(outFrame.hash(FNV_OFFSET ^ seal, 0, outFrame.position));
  const length = outFrame.position;
  if (cableOut.room <= 2 * length) return;
  for (let index = 0; index < length; index++) {
    let byte = <i32>outBytes[index];
    if (byte == CLOSE || byte == ESCAPE) {
      cableOut.put(ESCAPE);
      byte ^= FLIPPED;
    }
    cableOut.put(byte);
  }
  cableOut.put(CLOSE);
}

@unmanaged
class Arrivals {
  /** Of the frame that is coming in. What has no room is left out, and so spoils its checksum. */
  private gathered: i32;
  private flip: i32;
  private length: i32;

  /** Takes bytes from the cable up to the end of a frame. False when they run out first. */
  takeFrame(): bool {
    cableIn.dropOverrun();
    while (!cableIn.isEmpty) {
      const byte = cableIn.take();
      if (byte == CLOSE) {
        this.length = this.gathered;
        this.gathered = this.flip = 0;
        if (this.length > CHECKSUM_BYTES) return true;
      } else if (byte == ESCAPE) {
        this.flip = FLIPPED;
      } else {
        if (this.gathered < MOST_FRAME_BYTES) inBytes[this.gathered++] = <u8>(byte ^ this.flip);
        this.flip = 0;
      }
    }
    return false;
  }

  /** Opens `inFrame` on the frame just taken. */
  isSealedWith(seal: u32): bool {
    inFrame.open(changetype<usize>(inBytes), STRAIGHT, 0, this.length);
    inFrame.checkEnd(inFrame.hash(FNV_OFFSET ^ seal, 0, this.length - CHECKSUM_BYTES));
    return !inFrame.problem;
  }
}

export const arrivals = changetype<Arrivals>(memory.data(offsetof<Arrivals>(), 4));

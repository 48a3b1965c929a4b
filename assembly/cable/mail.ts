// A stream of bytes each way that loses nothing. A frame says where in the stream its bytes belong,
// so any can be sent again and those after a gap are kept.
import { Stream } from '../format/stream';
import { Table } from '../memory/table';

/** Some ten seconds of quick play. */
const CAPACITY = 1024;
const MASK = CAPACITY - 1;
/** Few, because a long frame seldom crosses a bad wire whole. */
const BYTES_IN_FRAME = 24;

const outBytes = changetype<Table<u8>>(memory.data(CAPACITY));
const inBytes = changetype<Table<u8>>(memory.data(CAPACITY));
/** For each byte of `inBytes`, 1 if it has come before its turn. */
const isEarly = changetype<Table<u8>>(memory.data(CAPACITY));

/** A frame has only the low 16 bits of a place in a stream. */
function writePlace(frame: Stream, place: i32): void {
  frame.writeByte(place);
  frame.writeByte(place >> 8);
}

function readPlace(frame: Stream, near: i32): i32 {
  return near + <i16>((frame.readByte() | (frame.readByte() << 8)) - near);
}

/** Its numbers are places in the stream, in rising order. */
@unmanaged
class Outbox {
  /** The rival has all before this. */
  private delivered: i32;
  private resent: i32;
  private sent: i32;
  private written: i32;
  /** A message has been lost, so the two sides can no longer agree. */
  hasOverflowed: bool;

  @inline
  get hasUnsent(): bool {
    return this.sent != this.written;
  }

  get isDelivered(): bool {
    return this.delivered == this.written;
  }

  /** Play must wait, or the rest of the room may run out. */
  get isBackedUp(): bool {
    return this.written - this.delivered > (3 * CAPACITY) / 4;
  }

  clear(): void {
    this.delivered = this.resent = this.sent = this.written = 0;
    this.hasOverflowed = false;
  }

  /** Opens a stream for a message, after a byte that is left for its length. */
  open(stream: Stream): void {
    stream.open(changetype<usize>(outBytes), MASK, this.written, this.delivered + CAPACITY);
    stream.writeByte(0);
  }

  post(stream: Stream): void {
    if (stream.problem) this.hasOverflowed = true;
    if (this.hasOverflowed) return;
    outBytes[this.written & MASK] = <u8>(stream.position - this.written - 1);
    this.written = stream.position;
  }

  readReceipt(frame: Stream): void {
    const place = readPlace(frame, this.delivered);
    if (place - this.delivered > 0 && this.sent - place >= 0) this.delivered = place;
  }

  /** With nothing new, the frame still tells the rival how much it should have. */
  writeUnsent(frame: Stream): void {
    this.sent = this.writePart(frame, this.sent, this.written);
  }

  /** Goes round and round all that may have been lost, since a receipt names only the first gap. */
  writeAgain(frame: Stream): void {
    const isAmongUndelivered =
      <u32>(this.resent - this.delivered) < <u32>(this.sent - this.delivered);
    this.resent = this.writePart(
      frame,
      isAmongUndelivered ? this.resent : this.delivered,
      this.sent,
    );
  }

  /** Returns the place that it has reached. */
  private writePart(frame: Stream, from: i32, to: i32): i32 {
    writePlace(frame, from);
    for (let count = min(to - from, BYTES_IN_FRAME); count > 0; count--) {
      frame.writeByte(outBytes[from++ & MASK]);
    }
    return from;
  }
}

/** Its numbers are places in the stream, in rising order. */
@unmanaged
class Inbox {
  private read: i32;
  /** Nothing before this is missing. */
  private complete: i32;
  /** The rival is known to have sent this much. */
  private announced: i32;

  get hasGap(): bool {
    return this.announced != this.complete;
  }

  /** Whether the whole of a message waits. Each begins with its length. */
  get hasMessage(): bool {
    return this.complete - this.read > <i32>inBytes[this.read & MASK];
  }

  clear(): void {
    this.read = this.complete = this.announced = 0;
    isEarly.clear(CAPACITY);
  }

  /** Opens a stream on the message that waits. */
  open(stream: Stream): void {
    const start = this.read + 1;
    stream.open(changetype<usize>(inBytes), MASK, start, start + <i32>inBytes[this.read & MASK]);
  }

  /** Call when that message has been dealt with. */
  drop(stream: Stream): void {
    this.read = stream.end;
  }

  writeReceipt(frame: Stream): void {
    writePlace(frame, this.complete);
  }

  /** Bytes for which there is no room yet count as lost. */
  readPart(frame: Stream): void {
    let place = readPlace(frame, this.complete);
    for (; frame.left > 0; place++) {
      const byte = frame.readByte();
      if (place - this.complete < 0 || place - this.read >= CAPACITY) continue;
      inBytes[place & MASK] = <u8>byte;
      isEarly[place & MASK] = 1;
    }
    if (place - this.announced > 0) this.announced = place;
    while (isEarly[this.complete & MASK]) isEarly[this.complete++ & MASK] = 0;
  }
}

export const outbox = changetype<Outbox>(memory.data(offsetof<Outbox>(), 4));
export const inbox = changetype<Inbox>(memory.data(offsetof<Inbox>(), 4));

// Messages on a stream of bytes that others write to as well. docs/usb-link.md has the format.
import { crc32 } from 'node:zlib';

const CHECKSUM_BYTES = 4;
/** COBS gives a longer run a code of its own, which no frame is long enough to need. */
const MAX_STUFFED_BYTES = 254;

export function frameOf(message: Uint8Array): Buffer {
  const frame = Buffer.alloc(message.length + CHECKSUM_BYTES + 3);
  if (frame.length - 2 > MAX_STUFFED_BYTES) throw new Error('a message is too long for a frame');
  frame.set(message, 2);
  frame.writeUInt32LE(crc32(message), 2 + message.length);
  // Each zero inside the frame becomes the distance to the next.
  for (let at = 1; at < frame.length - 1;) {
    const nextZero = frame.indexOf(0, at + 1);
    frame[at] = nextZero - at;
    at = nextZero;
  }
  return frame;
}

/** The message in the bytes between two zeros, if they are a whole frame. */
function messageIn(stuffed: readonly number[]): Buffer | undefined {
  const length = stuffed.length - 1 - CHECKSUM_BYTES;
  if (length <= 0 || stuffed.length > MAX_STUFFED_BYTES) return undefined;
  const bytes = Buffer.from(stuffed);
  let at = 0;
  for (let code; (code = stuffed[at]) !== undefined; at += code) bytes[at] = 0;
  const message = bytes.subarray(1, 1 + length);
  const isWhole = at === stuffed.length && bytes.readUInt32LE(1 + length) === crc32(message);
  return isWhole ? message : undefined;
}

/** Picks the whole messages out of a stream, however it is cut into pieces. */
export class FrameReader {
  private stuffed: number[] = [];

  take(bytes: Uint8Array): Buffer[] {
    const messages: Buffer[] = [];
    for (const byte of bytes) {
      if (byte !== 0) {
        if (this.stuffed.length <= MAX_STUFFED_BYTES) this.stuffed.push(byte);
        continue;
      }
      const message = messageIn(this.stuffed);
      if (message) messages.push(message);
      this.stuffed = [];
    }
    return messages;
  }
}

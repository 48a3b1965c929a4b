// A save's body is sections: a tag, a 16-bit length, and the contents. See docs/formats.md.
import { STRAIGHT, Stream } from '../format/stream';
import { Table } from '../memory/table';

/** "PMSV". */
export const SAVE_MAGIC = 0x56534d50;
export const SAVE_VERSION = 2;
export const SECTION_HEADER_BYTES = 3;

/** A tag keeps its meaning in every later version. Those named "First" are read but not written. */
export const enum Tag {
  FirstGame = 0x01,
  FirstBindings = 0x02,
  Game = 0x03,
  Bindings = 0x04,
  Best = 0x05,
  EndedGames = 0x06,
  Level = 0x07,
  /** Plus a ledger's number. */
  Ledger = 0x10,
  /** Plus a Setting. */
  Setting = 0x40,
  /** Plus a mode's id. */
  FirstBest = 0x80,
}

/** Whole sections, end to end. */
@unmanaged
export class Sections {
  bytes: Table<u8>;
  capacity: i32;
  length: i32 = 0;

  /** Puts a section at an offset. False if there is no room for it. */
  insert(at: i32, section: Table<u8>): bool {
    const size = sizeOfSection(section);
    if (this.length + size > this.capacity) return false;
    this.bytes.from(at + size).copy(this.bytes.from(at), this.length - at);
    this.bytes.from(at).copy(section, size);
    this.length += size;
    return true;
  }

  remove(at: i32): void {
    const next = this.after(at);
    this.bytes.from(at).copy(this.bytes.from(next), this.length - next);
    this.length -= next - at;
  }

  after(at: i32): i32 {
    return at + sizeOfSection(this.bytes.from(at));
  }
}

/** With its header. */
export function sizeOfSection(section: Table<u8>): i32 {
  return SECTION_HEADER_BYTES + ((<i32>section[1]) | ((<i32>section[2]) << 8));
}

/** Points a stream at a section's contents. */
export function openSection(stream: Stream, section: Table<u8>): void {
  const tag = <i32>section[0];
  stream.open(changetype<usize>(section), STRAIGHT, SECTION_HEADER_BYTES, sizeOfSection(section));
  stream.version = tag == Tag.FirstGame || tag >= Tag.FirstBest ? 1 : SAVE_VERSION;
}

/** Starts a section at an address, with room for `capacity` bytes in all. */
export function beginSection(stream: Stream, section: Table<u8>, capacity: i32, tag: i32): void {
  stream.open(changetype<usize>(section), STRAIGHT, 0, capacity);
  stream.writeByte(tag);
  stream.writeByte(0);
  stream.writeByte(0);
}

/** Fills in its length. Returns its size, or 0 if it did not fit. */
export function endSection(stream: Stream, section: Table<u8>): i32 {
  if (stream.problem) return 0;
  const length = stream.position - SECTION_HEADER_BYTES;
  section[1] = <u8>length;
  section[2] = <u8>(length >> 8);
  return stream.position;
}

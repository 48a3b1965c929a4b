import { RESULT_DAMAGED, RESULT_NEWER, RESULT_OK, RESULT_WRONG_KIND } from '../interface';
import { Table } from '../memory/table';

export const FNV_OFFSET: u32 = 0x811c9dc5;
const FNV_PRIME: u32 = 0x01000193;
export const CHECKSUM_BYTES = 4;
/** The magic word and the version. */
export const HEADER_BYTES = 5;
/** The mask of a buffer that is no ring. */
export const STRAIGHT = -1;

/**
 * Reads or writes bytes in a buffer or a ring. Going past the end, or a number out of range, sets
 * `problem` and gives a harmless value, so callers check only once.
 */
@unmanaged
export class Stream {
  private bytes: Table<u8>;
  private mask: i32;
  position: i32;
  end: i32;
  /** The RESULT_ of the first thing to go wrong. */
  problem: i32;
  /** Of the format that is being read. */
  version: i32;

  open(address: usize, mask: i32, position: i32, end: i32): void {
    this.bytes = changetype<Table<u8>>(address);
    this.mask = mask;
    this.position = position;
    this.end = end;
    this.problem = RESULT_OK;
  }

  /** Positions in a ring wrap, so only their differences mean anything. */
  get left(): i32 {
    return this.end - this.position;
  }

  fail(problem: i32): void {
    if (this.problem == RESULT_OK) this.problem = problem;
  }

  require(condition: bool): void {
    if (!condition) this.fail(RESULT_DAMAGED);
  }

  writeByte(value: i32): void {
    this.put(value);
  }

  /** In line, for the last byte of a number: most have no other. */
  @inline
  private put(value: i32): void {
    const position = this.position;
    if (position == this.end) {
      this.problem = RESULT_DAMAGED;
    } else {
      this.bytes[position & this.mask] = <u8>value;
      this.position = position + 1;
    }
  }

  readByte(): i32 {
    if (this.left > 0) return this.bytes[this.position++ & this.mask];
    this.fail(RESULT_DAMAGED);
    return 0;
  }

  /** Unsigned LEB128: seven bits to a byte, lowest first, the top bit saying that more follow. */
  writeNumber(value: u32): void {
    for (; value > 0x7f; value >>= 7) this.writeByte(value | 0x80);
    this.put(value);
  }

  readAnyNumber(): i32 {
    let value = 0;
    for (let shift = 0; shift < 32; shift += 7) {
      const part = this.readByte();
      value |= (part & 0x7f) << shift;
      if (part <= 0x7f) return value;
    }
    this.fail(RESULT_DAMAGED);
    return 0;
  }

  readNumber(least: i32, most: i32): i32 {
    const value = this.readAnyNumber();
    if (value >= least && value <= most) return value;
    this.fail(RESULT_DAMAGED);
    return least;
  }

  /** The length of a list, each of whose entries takes a byte at least. */
  readCount(): i32 {
    return this.readNumber(0, this.left);
  }

  writeBytes(source: Table<u8>, count: i32): void {
    if (this.mask == STRAIGHT && count <= this.left) {
      this.bytes.from(this.position).copy(source, count);
      this.position += count;
      return;
    }
    for (let index = 0; index < count; index++) this.writeByte(source[index]);
  }

  readBytes(target: Table<u8>, count: i32): void {
    for (let index = 0; index < count; index++) target[index] = <u8>this.readByte();
  }

  writeWord(value: u32): void {
    for (let shift = 0; shift < 32; shift += 8) this.writeByte(value >> shift);
  }

  readWord(): u32 {
    let value = 0;
    for (let shift = 0; shift < 32; shift += 8) value |= this.readByte() << shift;
    return value;
  }

  writeHeader(magic: u32, version: i32): void {
    this.writeWord(magic);
    this.writeByte(version);
  }

  /** Any version up to `latest` will do. */
  readHeader(magic: u32, latest: i32): void {
    if (this.readWord() != magic) this.problem = RESULT_WRONG_KIND;
    this.version = this.readByte();
    if (this.version > latest) this.fail(RESULT_NEWER);
    this.require(this.version != 0 && this.left >= CHECKSUM_BYTES);
  }

  /** Carries an FNV-1a checksum on over the bytes from one position to another. */
  hash(checksum: u32, from: i32, to: i32): u32 {
    const bytes = this.bytes;
    const mask = this.mask;
    for (; from != to; from++) checksum = (checksum ^ bytes[from & mask]) * FNV_PRIME;
    return checksum;
  }

  /** Checks the closing word against a checksum, and leaves it out of what is left to read. */
  checkEnd(checksum: u32): void {
    const position = this.position;
    this.position = this.end - CHECKSUM_BYTES;
    this.require(this.readWord() == checksum);
    this.position = position;
    this.end -= CHECKSUM_BYTES;
  }
}

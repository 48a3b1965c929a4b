import { RESULT_DAMAGED, RESULT_NEWER, RESULT_OK, RESULT_WRONG_KIND } from '../interface';
import { Table } from '../memory/table';

const FNV_OFFSET: u32 = 0x811c9dc5;
const FNV_PRIME: u32 = 0x01000193;
export const CHECKSUM_BYTES = 4;
/** The mask of a buffer that is no ring. */
export const STRAIGHT = -1;

/**
 * Reads or writes bytes in a buffer or a ring, keeping an FNV-1a checksum of them. A read past the
 * end or out of range sets `failed` and gives a harmless value, so callers check only once.
 */
@unmanaged
export class Stream {
  private bytes: Table<u8>;
  private mask: i32;
  private checksum: u32;
  position: i32;
  end: i32;
  failed: i32;

  open(address: usize, mask: i32, position: i32, end: i32): void {
    this.bytes = changetype<Table<u8>>(address);
    this.mask = mask;
    this.checksum = FNV_OFFSET;
    this.position = position;
    this.end = end;
    this.failed = 0;
  }

  /** What is left to read. Positions in a ring wrap, so only their differences mean anything. */
  @inline
  get left(): i32 {
    return this.end - this.position;
  }

  require(condition: bool): void {
    if (!condition) this.failed = 1;
  }

  writeByte(value: i32): void {
    this.bytes[this.position++ & this.mask] = <u8>value;
    this.checksum = (this.checksum ^ (value & 0xff)) * FNV_PRIME;
  }

  readByte(): i32 {
    if (this.left <= 0) {
      this.failed = 1;
      return 0;
    }
    const value = <i32>this.bytes[this.position++ & this.mask];
    this.checksum = (this.checksum ^ value) * FNV_PRIME;
    return value;
  }

  /** Unsigned LEB128: seven bits to a byte, lowest first, the top bit saying that more follow. */
  writeNumber(value: u32): void {
    for (; value > 0x7f; value >>= 7) this.writeByte(value | 0x80);
    this.writeByte(value);
  }

  readNumber(least: i32, most: i32): i32 {
    let value = 0;
    for (let shift = 0; shift < 32; shift += 7) {
      const part = this.readByte();
      value |= (part & 0x7f) << shift;
      if (part > 0x7f) continue;
      if (value >= least && value <= most) return value;
      break;
    }
    this.failed = 1;
    return least;
  }

  writeBytes(source: Table<u8>, count: i32): void {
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

  writeChecksum(): void {
    this.writeWord(this.checksum);
  }

  /** Reads on until `count` bytes are left, so that the checksum covers what was passed. */
  skipUntilLeft(count: i32): void {
    while (this.left > count) this.readByte();
  }

  /**
   * Checks the magic word, the version and the closing checksum of all that is left to read, and
   * returns a RESULT_. What lies between the header and the checksum is then left to read.
   */
  unwrap(magic: u32, version: i32): i32 {
    if (this.readWord() != magic) return RESULT_WRONG_KIND;
    const found = this.readByte();
    if (found > version) return RESULT_NEWER;
    const body = this.position;
    this.skipUntilLeft(CHECKSUM_BYTES);
    const checksum = this.checksum;
    if (this.readWord() != checksum || this.failed || found == 0) return RESULT_DAMAGED;
    this.position = body;
    this.end -= CHECKSUM_BYTES;
    return RESULT_OK;
  }
}

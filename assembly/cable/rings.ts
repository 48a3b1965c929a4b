// The two rings through which a host carries bytes to and from the other side.
import { PORT_CABLE_IN, PORT_CABLE_OUT, RING_CAPACITY, RING_DATA } from '../interface';
import { Port } from '../memory/ports';
import { Table } from '../memory/table';

/** The interface's RING_ record. */
@unmanaged
export class Ring {
  written: u32;
  read: u32;

  @inline
  private get bytes(): Table<u8> {
    return changetype<Table<u8>>(changetype<usize>(this) + RING_DATA);
  }

  @inline
  get isEmpty(): bool {
    return this.written == this.read;
  }

  get room(): i32 {
    return RING_CAPACITY - min<u32>(this.written - this.read, RING_CAPACITY);
  }

  @inline
  put(byte: i32): void {
    this.bytes[this.written++ % RING_CAPACITY] = <u8>byte;
  }

  @inline
  take(): i32 {
    return this.bytes[this.read++ % RING_CAPACITY];
  }

  /** Passes over any bytes that the host has written on top of. */
  dropOverrun(): void {
    if (this.room == 0) this.read = this.written - RING_CAPACITY;
  }
}

export const cableIn = changetype<Ring>(memory.data(RING_DATA + RING_CAPACITY, 4));
export const cableOut = changetype<Ring>(memory.data(RING_DATA + RING_CAPACITY, 4));

export function describeCable(): void {
  if (offsetof<Ring>() != RING_DATA) ERROR('Ring is not laid out as the interface says');
  Port.write(PORT_CABLE_IN, changetype<i32>(cableIn));
  Port.write(PORT_CABLE_OUT, changetype<i32>(cableOut));
}

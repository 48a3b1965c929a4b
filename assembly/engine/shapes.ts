import { Records, Table } from '../memory/table';

export const KIND_T = 1;
export const KIND_I = 7;
export const KIND_COUNT = 7;

// A piece is one byte: its kind, its rotation, and a tint for players who want random colours.
export const KIND_MASK = 0x07;
export const ROTATION_SHIFT = 3;
export const ROTATION_MASK = 0x18;
export const TINT_SHIFT = 5;

// Each set of pieces is 32 entries of the tables below, indexed by a piece's low five bits.
export const CLASSIC_SET = 0;
export const SRS_SET = 32;
export const SHAPE_MASK = 0x1f;
const SHAPE_COUNT = 64;

/** 4x4 boxes with bit 15 at the top left. Each row is a clockwise turn of the one above. */
// prettier-ignore
const MASKS = changetype<Table<u16>>(memory.data<u16>([
  // T       L       J       Z       S       O       I
  0, 0x0e40, 0x0446, 0x0226, 0x0c60, 0x06c0, 0x0660, 0x4444,
  0, 0x2620, 0x0e80, 0x08e0, 0x2640, 0x4620, 0x0660, 0x0f00,
  0, 0x0270, 0x6220, 0x6440, 0x0630, 0x0360, 0x0660, 0x2222,
  0, 0x0464, 0x0170, 0x0710, 0x0264, 0x0462, 0x0660, 0x00f0,

  0, 0x4e00, 0x2e00, 0x8e00, 0xc600, 0x6c00, 0x6600, 0x0f00,
  0, 0x4640, 0x4460, 0x6440, 0x2640, 0x4620, 0x6600, 0x2222,
  0, 0x0e40, 0x0e80, 0x0e20, 0x0c60, 0x06c0, 0x6600, 0x00f0,
  0, 0x4c40, 0xc440, 0x44c0, 0x4c80, 0x8c40, 0x6600, 0x4444,
]));

export const CELLS_IN_PIECE = 4;

/** A mask's four cells in reading order, which an interpreter visits far faster than 16 bits. */
@unmanaged
export class Shape {
  private columns: u32;
  private rows: u32;

  @inline
  column(cell: i32): i32 {
    return load<u8>(changetype<usize>(this) + cell, offsetof<Shape>('columns'));
  }

  @inline
  row(cell: i32): i32 {
    return load<u8>(changetype<usize>(this) + cell, offsetof<Shape>('rows'));
  }

  @inline
  get topRow(): i32 {
    return this.row(0);
  }

  @inline
  get bottomRow(): i32 {
    return this.row(CELLS_IN_PIECE - 1);
  }

  derive(mask: u32): void {
    let columns: u32 = 0;
    let rows: u32 = 0;
    for (; mask != 0; mask &= mask - 1) {
      const place = 15 - ctz(mask);
      columns = (columns << 8) | (place & 3);
      rows = (rows << 8) | (place >> 2);
    }
    this.columns = columns;
    this.rows = rows;
  }
}

export const SHAPES = changetype<Records<Shape>>(memory.data(SHAPE_COUNT * offsetof<Shape>(), 4));

/** Call once, before anything else in the engine. */
export function deriveShapes(): void {
  for (let index = 0; index < SHAPE_COUNT; index++) SHAPES[index].derive(MASKS[index]);
}

export function rotationOf(piece: i32): i32 {
  return (piece & ROTATION_MASK) >> ROTATION_SHIFT;
}

/** The piece after some clockwise quarter turns; negative is anticlockwise. */
export function turned(piece: i32, quarters: i32): i32 {
  return (piece & ~ROTATION_MASK) | ((piece + (quarters << ROTATION_SHIFT)) & ROTATION_MASK);
}

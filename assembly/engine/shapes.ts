export const enum Kind {
  None,
  T,
  L,
  J,
  Z,
  S,
  O,
  I,
}
export const KIND_COUNT = 7;

// A piece is one byte: its kind, its rotation, and a tint for players who want random colours.
export const KIND_MASK = 0x07;
export const ROTATION_SHIFT = 3;
export const ROTATION_MASK = 0x18;
export const TINT_SHIFT = 5;

/** A piece's low five bits choose among a rotation system's shapes. */
export const SHAPE_MASK = 0x1f;
export const SHAPE_COUNT = 32;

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

  /** The mask is a 4x4 box with bit 15 at the top left. */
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

export function kindOf(piece: i32): Kind {
  return piece & KIND_MASK;
}

export function rotationOf(piece: i32): i32 {
  return (piece & ROTATION_MASK) >> ROTATION_SHIFT;
}

/** The piece after some clockwise quarter turns; negative is anticlockwise. */
export function turned(piece: i32, quarters: i32): i32 {
  return (piece & ~ROTATION_MASK) | ((piece + (quarters << ROTATION_SHIFT)) & ROTATION_MASK);
}

import { CELL_KIND_MASK, CELL_RUBBLE, FIELD_COLUMNS, FIELD_ROWS } from '../interface';
import { Table } from '../memory/table';
import { CELLS_IN_PIECE, Shape } from './shapes';

export const FIELD_CELLS = FIELD_ROWS * FIELD_COLUMNS;
/** What `clearance` gives for a place that the shape does not fit. */
export const NO_FIT = -1;
export const ALL_ROWS = (1 << FIELD_ROWS) - 1;

// A set of rows is a mask in which bit y is row y, counted from the top.

/** FIELD_ROWS if there is none. */
export function highestOf(rows: i32): i32 {
  return ctz(rows | (1 << FIELD_ROWS));
}

export function lowestOf(rows: i32): i32 {
  return 31 - clz(rows);
}

/** With both ends. */
export function rowsBetween(top: i32, bottom: i32): i32 {
  return (2 << bottom) - (1 << top);
}

/** Solid columns on each side: as far as a box and its kick can reach. */
const MARGIN = 4;
const MASK_COUNT = FIELD_COLUMNS + 2 * MARGIN;
const MASKS_AT = offsetof<Field>();
const CELLS_AT = MASKS_AT + MASK_COUNT * sizeof<u32>();
export const FIELD_BYTES = CELLS_AT + FIELD_CELLS;

/**
 * The settled cells, as u8[23][16] with row 0 at the top. A narrow or short field is the left
 * columns and the bottom rows.
 *
 * Each column is also kept as a mask in which bit y is row y and the floor is solid. The count of
 * trailing zeros under a shape then tells at once both whether it fits and how far it can fall.
 */
@unmanaged
export class Field {
  width: i32;
  /** The first row in use. Everything above it is solid. */
  top: i32;
  /** The rows that hold any rubble, as a mask. */
  rubbleRows: i32;

  @inline
  get columns(): Table<i32> {
    return changetype<Table<i32>>(changetype<usize>(this) + (MASKS_AT + MARGIN * sizeof<u32>()));
  }

  @inline
  row(y: i32): Table<u8> {
    return changetype<Table<u8>>(changetype<usize>(this) + CELLS_AT + y * FIELD_COLUMNS);
  }

  reset(width: i32, height: i32): void {
    this.width = width;
    this.top = FIELD_ROWS - height;
    this.empty();
  }

  empty(): void {
    this.rubbleRows = 0;
    this.row(0).clear(FIELD_CELLS);
    const columns = this.columns;
    memory.fill(columns.addressOf(-MARGIN), 0xff, MASK_COUNT * sizeof<u32>());
    for (let x = 0; x < this.width; x++) columns[x] = ~ALL_ROWS;
  }

  /** Takes all that collision needs from another field, but not its cells. */
  copyOutline(source: Field): void {
    memory.copy(changetype<usize>(this), changetype<usize>(source), CELLS_AT);
  }

  contains(x: i32, y: i32): bool {
    return x >= 0 && x < this.width && y >= this.top && y < FIELD_ROWS;
  }

  isSolid(x: i32, y: i32): bool {
    return y < this.top || ((this.columns[x] >> y) & 1) != 0;
  }

  /** How many rows a shape with its box at (x, y) can fall, or NO_FIT. */
  clearance(shape: Shape, x: i32, y: i32): i32 {
    if (y + shape.topRow < this.top) return NO_FIT;
    const columns = this.columns.from(x);
    const below =
      (columns[shape.column(0)] >> (y + shape.row(0))) |
      (columns[shape.column(1)] >> (y + shape.row(1))) |
      (columns[shape.column(2)] >> (y + shape.row(2))) |
      (columns[shape.column(3)] >> (y + shape.row(3)));
    return ctz(below) - 1;
  }

  fill(x: i32, y: i32, cell: i32): void {
    assert(this.contains(x, y));
    this.row(y)[x] = <u8>cell;
    this.columns[x] |= 1 << y;
    if ((cell & CELL_KIND_MASK) == CELL_RUBBLE) this.rubbleRows |= 1 << y;
  }

  place(shape: Shape, x: i32, y: i32, cell: i32): void {
    for (let index = 0; index < CELLS_IN_PIECE; index++) {
      this.fill(x + shape.column(index), y + shape.row(index), cell);
    }
  }

  fullRows(): i32 {
    let rows = ALL_ROWS;
    for (let x = 0; rows != 0 && x < this.width; x++) rows &= this.columns[x];
    return rows;
  }

  occupiedRows(): i32 {
    let rows = 0;
    for (let x = this.width - 1; x >= 0; x--) rows |= this.columns[x];
    return rows & ALL_ROWS;
  }

  /** Takes the rows out, each run of neighbours at once, and lets everything above them down. */
  removeRows(rows: i32): void {
    while (rows != 0) {
      const y = ctz(rows);
      const count = ctz(~(rows >> y));
      this.row(count).copy(this.row(0), y * FIELD_COLUMNS);
      this.row(0).clear(count * FIELD_COLUMNS);

      const above = (1 << y) - 1;
      const below = -1 << (y + count);
      const columns = this.columns;
      for (let x = this.width - 1; x >= 0; x--) {
        const column = columns[x];
        columns[x] = (column & below) | ((column & above) << count);
      }
      this.rubbleRows = (this.rubbleRows & below) | ((this.rubbleRows & above) << count);
      rows &= below;
    }
  }

  /** Pushes rows of rubble in from below. Whatever passes the top is lost. */
  raise(count: i32, hole: i32): void {
    assert(count > 0 && count <= FIELD_ROWS - this.top && this.contains(hole, this.top));
    const firstNew = FIELD_ROWS - count;
    const added = ALL_ROWS & (-1 << firstNew);
    const kept = ALL_ROWS & (-1 << this.top);
    this.row(this.top).copy(this.row(this.top + count), (firstNew - this.top) * FIELD_COLUMNS);
    for (let y = firstNew; y < FIELD_ROWS; y++) {
      memory.fill(changetype<usize>(this.row(y)), <u8>CELL_RUBBLE, this.width);
      this.row(y)[hole] = 0;
    }
    const columns = this.columns;
    for (let x = this.width - 1; x >= 0; x--) {
      columns[x] = (((columns[x] & ALL_ROWS) >> count) & kept) | added | ~ALL_ROWS;
    }
    columns[hole] &= ~added;
    this.rubbleRows = ((this.rubbleRows >> count) & kept) | added;
  }
}

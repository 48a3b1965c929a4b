// The bot's scratch fields. Only their column masks exist, so Field's ways of writing cannot be used.
import { ALL_ROWS, FIELD_BYTES, FIELD_CELLS, Field } from '../engine/field';
import { Shape } from '../engine/shapes';

export const OUTLINE_BYTES = FIELD_BYTES - FIELD_CELLS;

/** The rows of a column from its highest cell down. */
export function fromTopOf(column: i32): i32 {
  return column | -column;
}

/** The empty rows of a column under its highest cell. */
export function holesOf(column: i32): i32 {
  return ~column & -column;
}

/** Writes a shape into the masks. Returns the rows that it fills. */
export function stamp(outline: Field, shape: Shape, x: i32, y: i32): i32 {
  const box = outline.columns.from(x);
  box.from(shape.column(0))[0] |= 1 << (y + shape.row(0));
  box.from(shape.column(1))[0] |= 1 << (y + shape.row(1));
  box.from(shape.column(2))[0] |= 1 << (y + shape.row(2));
  box.from(shape.column(3))[0] |= 1 << (y + shape.row(3));
  let rows = ALL_ROWS;
  let column = outline.columns.from(outline.width);
  do {
    column = column.from(-1);
    rows &= column[0];
  } while (rows != 0 && column != outline.columns);
  return rows;
}

/** Takes rows out of the masks, and lets everything above them down. */
export function collapse(outline: Field, rows: i32): void {
  while (rows != 0) {
    const first = rows & -rows;
    const below = -((rows + first) & ~rows);
    const count = popcnt(rows & ~below);
    const end = outline.columns.from(outline.width);
    for (let column = outline.columns; column != end; column = column.from(1)) {
      const mask = column[0];
      column[0] = (mask & below) | ((mask & (first - 1)) << count);
    }
    rows &= below;
  }
}

export function isSameOutline(one: Field, other: Field): bool {
  for (let x = one.width - 1; x >= 0; x--) if (one.columns[x] != other.columns[x]) return false;
  return true;
}

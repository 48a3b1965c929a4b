// Pierre Dellacherie's six features and weights, worked out on column masks.
import { FIELD_ROWS } from '../interface';
import { ALL_ROWS, FIELD_BYTES, Field } from '../engine/field';
import { CELLS_IN_PIECE, Kind, Shape } from '../engine/shapes';

const HOLE_WEIGHT = 4;

/** Only its masks mean anything. */
const trial = changetype<Field>(memory.data(FIELD_BYTES, 4));

/** Rows cleared, times the piece's own cells in them. */
function erodedCells(shape: Shape, y: i32, fullRows: i32): i32 {
  let cells = 0;
  for (let cell = 0; cell < CELLS_IN_PIECE; cell++)
    cells += (fullRows >> (y + shape.row(cell))) & 1;
  return cells * popcnt(fullRows);
}

/** Transitions along rows and columns, holes, and wells, each deeper cell costing one more. */
function roughness(field: Field): i32 {
  const columns = field.columns;
  let cost = popcnt(~columns[0]);
  for (let x = 0; x < field.width; x++) {
    const column = columns[x];
    const right = columns[x + 1];
    const holes = ~column & -(column & -column);
    cost += popcnt(column ^ right) + popcnt((column ^ (column >> 1)) & ALL_ROWS);
    if (holes != 0) cost += HOLE_WEIGHT * popcnt(holes);
    for (let well = ~column & columns[x - 1] & right; well != 0; well &= well << 1) {
      cost += popcnt(well);
    }
  }
  return cost;
}

/** How good it is to lock a shape here: higher is better. Doubled, to keep half heights whole. */
export function evaluate(field: Field, shape: Shape, x: i32, y: i32): i32 {
  trial.copyOutline(field);
  trial.place(shape, x, y, Kind.T);
  const fullRows = trial.fullRows();
  trial.removeRows(fullRows);
  const doubleHeight = 2 * (FIELD_ROWS - y) - shape.topRow - shape.bottomRow;
  return 2 * (erodedCells(shape, y, fullRows) - roughness(trial)) - doubleHeight;
}

import { Records, Table } from '../memory/table';
import { ROW } from '../video/screen';
import { game } from './ui';

/** In a preview's place: draw it in half-size blocks, 4 cells by 2 rows and not 8 by 4. */
export const SMALL = 0x1000;
export const PANEL_WIDTH = 12;

/** Where the parts of the play screen are. */
@unmanaged
export class Layout {
  /** Of the field's row 0 and column 0. */
  field: i32;
  bar: i32;
  holdLabel: i32;
  hold: i32;
  nextLabel: i32;
  figures: i32;
  figurePitch: i32;
  previews: Table<i32>;
}

const WIDEST_NARROW_FIELD = 10;

// prettier-ignore
const LAYOUTS = changetype<Records<Layout>>(memory.data<i32>([
  // A narrow field stands on the bar, between two panels.
  14, 23 * ROW, ROW, 2 * ROW + 2, ROW + 36, 9 * ROW, 3 * ROW,
  memory.data<i32>([2 * ROW + 38, 6 * ROW + 38, 10 * ROW + 38, 14 * ROW + 38, 18 * ROW + 38]),
  // A wide one hangs from the bar, with one panel to its right.
  ROW + 2, 0, 12 * ROW + 37, SMALL + 12 * ROW + 43, ROW + 36, 15 * ROW + 36, 2 * ROW,
  memory.data<i32>([
    2 * ROW + 38,
    SMALL + 6 * ROW + 37, SMALL + 6 * ROW + 43,
    SMALL + 9 * ROW + 37, SMALL + 9 * ROW + 43,
  ]),
]));

export function layoutOfGame(): Layout {
  return LAYOUTS[i32(game.field.width > WIDEST_NARROW_FIELD)];
}

import { Game } from '../engine/game';
import { Dealer, Rule } from '../engine/mode';
import { Kind } from '../engine/shapes';
import { List, Rows } from '../memory/table';
import { ROW } from '../video/screen';

// In the place of a preview, which is otherwise 8 cells wide and 4 rows high.
/** Half-size blocks: 4 cells by 2 rows. */
export const SMALL = 0x1000;
/** With SMALL: half a row lower. */
export const LOWERED = 0x2000;
/** 8 cells by 2 rows, for pieces that are all dealt lying down. */
export const FLAT = 0x4000;
export const PLACE_MASK = 0x0fff;

/** Where the parts of the play screen are. */
@unmanaged
export class Layout {
  /** Of row 0 of the field, at its middle. */
  middle: i32 = 24;
  bar: i32 = 23 * ROW;
  sideWidth: i32 = 12;
  holdLabel: i32 = ROW + 1;
  hold: i32;
  nextLabel: i32 = ROW + 35;
  previews: List<i32>;
  /** The places of the figures' labels. Where there is room for one only, the bar has two more. */
  figures: List<i32> = FIGURES_AT_LEFT;
  /** A paused replay's box of tools, which may cover a figure. */
  replayTools: i32 = 19 * ROW + 34;
}

const FIGURES_AT_LEFT = pack<List<i32>>([
  7 * ROW + 1,
  10 * ROW + 1,
  13 * ROW + 1,
  16 * ROW + 1,
  19 * ROW + 1,
]);

const enum Style {
  Flat,
  Upright,
  Wide,
  Versus,
}

const WIDEST_NARROW_FIELD = 10;

// prettier-ignore
const LAYOUTS = pack<Rows<Layout>>([
  // A narrow field stands on the bar, with figures on one side and previews on the other.
  {
    hold: FLAT + 3 * ROW + 3,
    previews: [
      FLAT + 3 * ROW + 37, FLAT + 7 * ROW + 37, FLAT + 10 * ROW + 37, FLAT + 13 * ROW + 37, FLAT + 16 * ROW + 37,
    ],
  },
  // The same, for pieces that may be dealt standing up.
  {
    hold: 2 * ROW + 3,
    replayTools: 19 * ROW,
    previews: [3 * ROW + 37, 8 * ROW + 37, SMALL + 13 * ROW + 39, SMALL + 16 * ROW + 39, SMALL + 19 * ROW + 39],
  },
  // A wide field hangs from the bar, with all else to its right.
  {
    middle: ROW + 18,
    bar: 0,
    holdLabel: 17 * ROW + 35,
    hold: SMALL + 18 * ROW + 39,
    nextLabel: 2 * ROW + 35,
    previews: [
      3 * ROW + 37,
      SMALL + 7 * ROW + 39, SMALL + LOWERED + 9 * ROW + 39, SMALL + 12 * ROW + 39, SMALL + LOWERED + 14 * ROW + 39,
    ],
    figures: [21 * ROW + 35],
    replayTools: 20 * ROW + 34,
  },
  // As the first, with the rival's well at the bottom left and the meter along the right wall.
  {
    sideWidth: 10,
    holdLabel: ROW + 2,
    hold: FLAT + 3 * ROW + 3,
    nextLabel: ROW + 37,
    previews: [
      FLAT + 3 * ROW + 38, FLAT + 7 * ROW + 38, FLAT + 10 * ROW + 38, FLAT + 13 * ROW + 38, FLAT + 16 * ROW + 38,
    ],
    figures: [6 * ROW + 2, 20 * ROW + 37],
    replayTools: 5 * ROW,
  },
]);

export function layoutOf(game: Game): Layout {
  if (game.field.width > WIDEST_NARROW_FIELD) return LAYOUTS[Style.Wide];
  if (game.mode.has(Rule.Attacks)) return LAYOUTS[Style.Versus];
  const long = game.shapeOf(Kind.I);
  const isFlat = long.topRow == long.bottomRow && game.mode.dealer != Dealer.AnyEntry;
  return LAYOUTS[isFlat ? Style.Flat : Style.Upright];
}

/** Where the side has room for one figure and a time limit takes it. */
export function scoreIsOnBar(game: Game): bool {
  return game.mode.goalMs != 0 && layoutOf(game).figures.count == 1;
}

/** Of the field's row 0 and column 0. It is even, so that tiles are aligned. */
export function fieldPlace(game: Game): i32 {
  return (layoutOf(game).middle - game.field.width) & ~1;
}

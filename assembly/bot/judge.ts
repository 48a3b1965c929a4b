// What a field is worth. This is most of the bot's time, so it is one pass over the column masks.
import { FIELD_ROWS } from '../interface';
import { ALL_ROWS, Field } from '../engine/field';
import { Game } from '../engine/game';
import { Kind, turned } from '../engine/shapes';
import { Table } from '../memory/table';
import { collapse, stamp } from './outline';
import { Weights } from './weights';

/** Cells over a hole beyond this many make it no worse. */
const DEEPEST_COVER = 6;
const DEEPEST_WELL = 6;
/** Rows under the skyline at which height begins to cost more, and more again. */
const HALF_ROOM = 12;
const LITTLE_ROOM = 5;
const TOPPED_OUT = -1_000_000;
const NO_SLOT = -1;

/** Scores fields for one bot in one game. */
@unmanaged
export class Judge {
  game: Game;
  weights: Weights;
  /** Rows that are about to rise, which count as height. */
  threat: i32;
  /** Whether T-slots are worth anything. */
  seesSlots: i32;
  /** Whether it knows to leave one column open. A beginner wants the whole stack flat. */
  keepsWell: i32;
  /** How many passes over a field it has made. The search counts its work by this. */
  passes: i32;

  /**
   * Looks for a T-slot under the roof of a column whose first hole is in row `y`, open to the side
   * `side`. If there is one, puts a T in it. Returns the rows that this fills, or NO_SLOT.
   *
   *     #..     #..  <- the roof
   *     ...     ...  <- row y
   *     #.#     .#?
   *             ..?
   *             .#?
   */
  private fillSlot(outline: Field, column: Table<i32>, y: i32, side: i32): i32 {
    const beside = column[side];
    const farTop = ctz(column[2 * side]);
    const under = column[0] >> y;
    const x = (<i32>(changetype<usize>(column) - changetype<usize>(outline.columns))) >> 2;
    const game = this.game;
    if (under & 2) {
      if (farTop != y + 1 || ctz(beside) <= farTop) return NO_SLOT;
      return stamp(outline, game.shapeOf(turned(Kind.T, 2)), x + side - 1, y - 1);
    }
    if (under & 0xf || farTop <= y || ((beside >> y) & 0xf) != 0xa) return NO_SLOT;
    // The T must land flat beside the roof, and slide under it.
    if (ctz(column[3 * side]) <= y) return NO_SLOT;
    if (!((column[-side] >> y) & 0xa)) return NO_SLOT;
    return stamp(outline, game.shapeOf(turned(Kind.T, side)), x - 1, y + 1);
  }

  /** May spoil the outline: a T-slot is judged as if the T had been played. */
  worth(outline: Field, seesSlots: i32): i32 {
    this.passes++;
    const weights = this.weights;
    const first = outline.columns;
    const end = first.from(outline.width);
    let worth = 0;
    let left = ~0;
    let leftTop = ctz(first[0]);
    let transitions = 0;
    let steps = 0;
    let anySolid = 0;
    let holeRows = 0;
    let topHole = FIELD_ROWS;
    let topCover = 0;
    let coverRows = 0;
    let well = first;
    let wellTop = 0;
    let column = first;
    do {
      const mask = column[0];
      const top = ctz(mask);
      const holes = ~mask & -mask;
      if (holes != 0) {
        const y = ctz(holes);
        if (seesSlots) {
          const side = ctz(left) > y ? -1 : ctz(column[1]) > y ? 1 : 0;
          const rows = side == 0 ? NO_SLOT : this.fillSlot(outline, column, y, side);
          if (rows != NO_SLOT) return this.worthWithSlot(outline, rows);
        }
        const cover = min(y - top, DEEPEST_COVER);
        worth += popcnt(holes) * weights.hole + cover * weights.cellOverHole;
        holeRows |= holes;
        if (y < topHole) {
          topHole = y;
          topCover = cover;
          coverRows = (1 << y) - (1 << top);
        }
      }
      if (top > wellTop) {
        wellTop = top;
        well = column;
      }
      transitions += popcnt(mask ^ left);
      steps += (top - leftTop) * (top - leftTop);
      anySolid |= mask;
      left = mask;
      leftTop = top;
      column = column.from(1);
    } while (column != end);

    // The steps into and out of the well are wanted, so its neighbours are compared in their place.
    const fromLeft = (<i32>(changetype<usize>(well) - changetype<usize>(first))) >> 2;
    const fromRight = outline.width - 1 - fromLeft;
    const leftDepth = fromLeft == 0 ? 0 : wellTop - ctz(well[-1]);
    const rightDepth = fromRight == 0 ? 0 : wellTop - ctz(well[1]);
    const fromWall = min(fromLeft, fromRight);
    const depths = leftDepth + rightDepth;
    if (this.keepsWell) steps -= fromWall != 0 ? 2 * leftDepth * rightDepth : depths * depths;

    let readyRows = (1 << wellTop) - 1;
    for (column = first; readyRows != 0 && column != end; column = column.from(1)) {
      if (column != well) readyRows &= column[0];
    }

    if (coverRows != 0 && weights.gapOverTopHole != 0) {
      worth += this.gapsIn(outline, coverRows) * weights.gapOverTopHole;
    }

    const top = ctz(anySolid);
    worth +=
      popcnt(holeRows) * weights.rowWithHole +
      topCover * weights.cellOverTopHole +
      (transitions + popcnt(~left & ALL_ROWS)) * weights.rowTransition +
      steps * weights.stepSquared +
      min(popcnt(readyRows), DEEPEST_WELL) * weights.wellDepth +
      weights.nth(offsetof<Weights>('wellAt0'), min(fromWall, 3)) -
      top * weights.height;
    const room = top - this.threat - this.game.skyline;
    return room < HALF_ROOM ? worth + this.danger(outline, room) : worth;
  }

  private gapsIn(outline: Field, rows: i32): i32 {
    let gaps = 0;
    for (let x = 0; x < outline.width; x++) gaps += popcnt(rows & ~outline.columns[x]);
    return gaps;
  }

  private worthWithSlot(outline: Field, rows: i32): i32 {
    collapse(outline, rows);
    return this.weights.nth(offsetof<Weights>('slot0'), popcnt(rows)) + this.worth(outline, 0);
  }

  private danger(outline: Field, room: i32): i32 {
    const weights = this.weights;
    const worth =
      (HALF_ROOM - room) * weights.heightOverHalf +
      max(LITTLE_ROOM - room, 0) * weights.heightNearTop;
    const middle = outline.columns.from(outline.width >> 1);
    const underSpawn = middle[-2] | middle[-1] | middle[0] | middle[1];
    return ctz(underSpawn) < this.game.skyline ? worth + TOPPED_OUT : worth;
  }
}

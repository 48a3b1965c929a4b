// What the finesse drill asks for: a place to reach on an empty field, with no press to spare.
import { FIELD_ROWS } from '../interface';
import { nextPiece } from '../engine/cycle';
import { Event } from '../engine/events';
import { NO_FIT } from '../engine/field';
import { LEFTMOST_BOX } from '../engine/finesse';
import { Game, addUpTo } from '../engine/game';
import { enqueue } from '../engine/queue';
import {
  CELLS_IN_PIECE,
  KIND_COUNT,
  KIND_MASK,
  Kind,
  ROTATION_SHIFT,
  SHAPE_MASK,
  Shape,
} from '../engine/shapes';
import { Table } from '../memory/table';
import { drillRecord } from '../save/progress';
import { Presses, shortestPresses } from './presses';

export const enum Attempt {
  None,
  Clean,
  /** In the right place, with too many presses. */
  Fault,
  Miss,
}

/** A place is a piece, and above that its box's column, counted from LEFTMOST_BOX. */
const COLUMN_SHIFT = 5;
const BOX_COLUMNS = 11;

/** A place that went wrong comes back after each of these counts of other places. */
const FIRST_RETURN = 3;
const SECOND_RETURN = 11;
/** The places to come, by their number in the drill, round and round. 0 leaves one to chance. */
const PLANNED_COUNT = 32;
const planned = changetype<Table<u16>>(memory.data(PLANNED_COUNT * sizeof<u16>(), 2));

@unmanaged
class Drill {
  /** How the last try went. */
  attempt: Attempt;
  /** Places passed, and how many of them at the first try. */
  passed: i32;
  clean: i32;
  streak: i32;
  /** The shortest that reach the place. They are found ahead of a miss, which has much to draw. */
  presses: Presses;
  private place: i32;

  get piece(): i32 {
    return this.place & SHAPE_MASK;
  }

  /** Of the box. */
  get x(): i32 {
    return (this.place >> COLUMN_SHIFT) + LEFTMOST_BOX;
  }

  get isRetry(): bool {
    return this.attempt > Attempt.Clean;
  }

  /** The row of the box, when its shape is on the floor. */
  @inline
  y(shape: Shape): i32 {
    return FIELD_ROWS - 1 - shape.bottomRow;
  }

  /** The places that went wrong in an earlier drill are still to come. */
  begin(game: Game): void {
    this.attempt = Attempt.None;
    this.passed = this.clean = this.streak = 0;
    this.choose(game);
    this.deal(game);
  }

  /** Call when the game has ended, as it does with each piece. It goes on with the next. */
  judge(game: Game, events: Event): void {
    const attempt = !this.isReached(game)
      ? Attempt.Miss
      : events & Event.Faulted
        ? Attempt.Fault
        : Attempt.Clean;
    game.field.empty();
    game.occupiedRows = 0;
    if (attempt == Attempt.Clean) {
      if (!this.isRetry) this.countClean();
      this.passed = addUpTo(this.passed, 1);
      this.choose(game);
    } else if (!this.isRetry) {
      this.streak = 0;
      this.plan(FIRST_RETURN);
      this.plan(SECOND_RETURN);
    }
    this.attempt = attempt;
    this.deal(game);
  }

  private countClean(): void {
    this.clean = addUpTo(this.clean, 1);
    this.streak = addUpTo(this.streak, 1);
    drillRecord[0] = max(drillRecord[0], this.streak);
  }

  private isReached(game: Game): bool {
    const shape = game.shapeOf(this.piece);
    for (let cell = 0; cell < CELLS_IN_PIECE; cell++) {
      if (!game.field.isSolid(this.x + shape.column(cell), this.y(shape) + shape.row(cell)))
        return false;
    }
    return true;
  }

  /** Takes the first free turn from then on. */
  private plan(wait: i32): void {
    while (wait < PLANNED_COUNT - 1 && planned[(this.passed + wait) % PLANNED_COUNT] != 0) wait++;
    planned[(this.passed + wait) % PLANNED_COUNT] = <u16>this.place;
  }

  private choose(game: Game): void {
    const random = game.position.pieceRandom;
    const last = this.place;
    this.place = planned[this.passed % PLANNED_COUNT];
    planned[this.passed % PLANNED_COUNT] = 0;
    if (this.place != 0) return;
    const kind = Kind.T + random.below(KIND_COUNT);
    do {
      this.place =
        kind | (random.below(4) << ROTATION_SHIFT) | (random.below(BOX_COLUMNS) << COLUMN_SHIFT);
    } while (
      this.place == last ||
      game.field.clearance(game.shapeOf(this.piece), this.x, 0) == NO_FIT
    );
  }

  private deal(game: Game): void {
    if (!this.isRetry) this.presses = shortestPresses(game, this.piece, this.x);
    enqueue(game, this.piece & KIND_MASK);
    nextPiece(game);
  }
}

export const drill = changetype<Drill>(memory.data(offsetof<Drill>(), 4));

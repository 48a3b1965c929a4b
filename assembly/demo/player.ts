import { NO_FIT } from '../engine/field';
import { Action, Game, Phase } from '../engine/game';
import { rotationOf, turned } from '../engine/shapes';
import { evaluate } from './evaluate';

/** One place is weighed in each slice of thought, so that a press never waits for long. */
const SLICE_MS = 1;
const TAP_MS = 30;
/** A piece that has not got there by now is blocked. */
const MOST_TAPS = 14;

// A place is a number: the box's column from LEFTMOST_BOX, times four, plus the quarter turns.
const LEFTMOST_BOX = -2;

/** Plays a game through its actions, like anyone else. */
@unmanaged
export class DemoPlayer {
  /** What it holds now. */
  actions: i32;
  /** Which piece the plan is for, counted from 1. */
  private pieceNumber: i32;
  private nextPlace: i32;
  private bestValue: i32;
  private targetX: i32;
  private targetPiece: i32;
  private taps: i32;

  reset(): void {
    this.actions = this.pieceNumber = 0;
  }

  /** Thinks a little, or changes `actions`. Returns the time until its next step. */
  step(game: Game): i32 {
    if (this.actions != 0 || game.phase != Phase.Falling) {
      this.actions = 0;
      return TAP_MS;
    }
    if (this.pieceNumber != game.pieces + 1) {
      this.pieceNumber = game.pieces + 1;
      this.nextPlace = this.taps = 0;
      this.bestValue = i32.MIN_VALUE;
    }
    if (this.nextPlace < 4 * (game.field.width - LEFTMOST_BOX)) {
      this.weigh(game, this.nextPlace++);
      return SLICE_MS;
    }
    this.actions = ++this.taps > MOST_TAPS ? Action.HardDrop : this.steer(game);
    return TAP_MS;
  }

  private weigh(game: Game, place: i32): void {
    const piece = turned(game.piece, place & 3);
    const shape = game.shapeOf(piece);
    const x = (place >> 2) + LEFTMOST_BOX;
    const clearance = game.field.clearance(shape, x, game.y);
    if (clearance == NO_FIT) return;
    // The way there must be open as well.
    for (let via = x; via != game.x; via += via < game.x ? 1 : -1) {
      if (game.field.clearance(shape, via, game.y) == NO_FIT) return;
    }
    const value = evaluate(game.field, shape, x, game.y + clearance);
    if (value <= this.bestValue) return;
    this.bestValue = value;
    this.targetX = x;
    this.targetPiece = piece;
  }

  private steer(game: Game): i32 {
    const turns = (rotationOf(this.targetPiece) - rotationOf(game.piece)) & 3;
    if (turns != 0) return turns == 3 ? Action.TurnLeft : Action.TurnRight;
    if (game.x != this.targetX) return game.x < this.targetX ? Action.Right : Action.Left;
    return Action.HardDrop;
  }
}

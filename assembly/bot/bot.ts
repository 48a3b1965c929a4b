// A player that looks at a game and presses keys. It thinks about the next piece while its hands
// place this one, in slices that are counted in work done, so every host sees the same game.
import { PHASE_FALLING } from '../interface';
import {
  Game,
  HARD_DROP,
  HOLD_PIECE,
  LEFT,
  RIGHT,
  SOFT_DROP,
  TURN_CCW,
  TURN_CW,
} from '../engine/game';
import { HOLD, SPINS } from '../engine/modes';
import { PREVIEW_COUNT } from '../engine/queue';
import { Random } from '../engine/random';
import { KIND_MASK } from '../engine/shapes';
import { Table } from '../memory/table';
import { GRADES, Grade } from './grades';
import { Key, PATH_BYTES, Path, isSamePlace } from './path';
import { NOWHERE, Place, Places } from './place';
import { landingOf } from './probe';
import { SEARCH_BYTES, Search } from './search';

const SLICE_MS = 1;
const SLIP_STREAM = 16;
/** A piece that has gone astray this often is dropped where it is. */
const MOST_TRIES = 4;
/** The taps, down and up, for which it leaves time when it hesitates. */
const USUAL_TAPS = 12;
/** With fewer rows than this under a new piece, it does not hesitate, and slips more often. */
const CRAMPED_ROWS = 6;
/** How many pieces' time it will make up after a delay. */
const MOST_PIECES_BEHIND = 3;

const KEY_ACTIONS = changetype<Table<u8>>(
  memory.data<u8>([<u8>TURN_CW, <u8>TURN_CCW, <u8>LEFT, <u8>RIGHT, <u8>SOFT_DROP, <u8>SOFT_DROP]),
);

const enum Stage {
  Choosing,
  Holding,
  Finding,
  /** The place cannot be reached, so it weighs those that can. */
  MakingDo,
  Pressing,
  Sinking,
  Dropping,
}

const SEARCH_AT = offsetof<Bot>();
const PATH_AT = SEARCH_AT + SEARCH_BYTES;
export const BOT_BYTES = PATH_AT + PATH_BYTES;

@unmanaged
export class Bot {
  /** What it holds now. */
  actions: i32;
  private grade: Grade;
  private slipState: u32;
  /** Which piece the stage is about, counted from 1. */
  private pieceNumber: i32;
  private stage: Stage;
  private target: Place;
  private targetWorth: i32;
  private tries: i32;
  private willSlip: i32;
  /** Until the hands next move, and until this piece is due to lock. */
  private restMs: i32;
  private dueMs: i32;

  @inline
  private get search(): Search {
    return changetype<Search>(changetype<usize>(this) + SEARCH_AT);
  }

  @inline
  private get path(): Path {
    return changetype<Path>(changetype<usize>(this) + PATH_AT);
  }

  @inline
  private get slipRandom(): Random {
    return changetype<Random>(changetype<usize>(this) + offsetof<Bot>('slipState'));
  }

  /** Takes over a game, at its start or at any later point. */
  begin(game: Game, grade: i32): void {
    memory.fill(changetype<usize>(this), 0, offsetof<Bot>());
    this.grade = GRADES[grade];
    this.slipRandom.seed(game.seed + game.pieces, SLIP_STREAM + grade);
    this.search.begin(game, this.grade);
  }

  /** Thinks a little, or changes `actions`. Returns the time until its next step. */
  step(game: Game): i32 {
    let waitMs = SLICE_MS;
    if (this.restMs <= 0) this.restMs = this.moveHands(game);
    else if (this.search.piecesToGo > 0) this.search.think();
    else waitMs = this.restMs;
    this.restMs -= waitMs;
    this.dueMs -= waitMs;
    return waitMs;
  }

  /** Returns the time until they should next move. */
  private moveHands(game: Game): i32 {
    const tapMs = this.grade.tapMs;
    const isSamePiece = game.phase == PHASE_FALLING && this.pieceNumber == game.pieces + 1;
    if (this.actions != 0) {
      if (isSamePiece && this.stage == Stage.Sinking && game.clearance != 0) return SLICE_MS << 2;
      this.actions = 0;
      return tapMs;
    }
    if (game.phase != PHASE_FALLING) return max(game.clearLeftMs, SLICE_MS);
    if (!isSamePiece) return this.meetPiece(game);

    switch (this.stage) {
      case Stage.Choosing:
        return this.choose(game);
      case Stage.Holding:
        if (game.holdIsUsed || ((this.target ^ game.piece) & KIND_MASK) == 0)
          return this.findPath(game);
        this.actions = HOLD_PIECE;
        return tapMs;
      case Stage.Finding:
        return this.find(game);
      case Stage.MakingDo:
        return this.makeDo(game);
      case Stage.Dropping:
        return this.drop(game);
      default:
        return this.press(game);
    }
  }

  private meetPiece(game: Game): i32 {
    const grade = this.grade;
    const mode = game.mode;
    this.pieceNumber = game.pieces + 1;
    this.stage = Stage.Choosing;
    this.tries = 0;
    this.dueMs = max(this.dueMs, -MOST_PIECES_BEHIND * grade.paceMs) + grade.paceMs;
    this.search.look(
      PREVIEW_COUNT,
      grade.holds != 0 && mode.has(HOLD),
      grade.seesSlots != 0 && mode.has(SPINS),
      0,
    );
    return SLICE_MS;
  }

  private choose(game: Game): i32 {
    if (!this.search.isReady) {
      this.search.think();
      return SLICE_MS;
    }
    this.target = this.search.choose();
    this.stage = this.target == NOWHERE ? Stage.Dropping : Stage.Holding;
    return game.clearance < CRAMPED_ROWS ? SLICE_MS : this.dueMs - USUAL_TAPS * this.grade.tapMs;
  }

  private findPath(game: Game): i32 {
    this.path.begin(game, this.target, Key.Sink, 2 * this.grade.tapMs);
    this.stage = ++this.tries > MOST_TRIES ? Stage.Dropping : Stage.Finding;
    return SLICE_MS;
  }

  private find(game: Game): i32 {
    const path = this.path;
    if (!path.isDone) {
      path.extend(game);
    } else if (path.isFound) {
      const slips = this.grade.slips << i32(game.clearance < CRAMPED_ROWS);
      this.willSlip = i32(this.slipRandom.below(1000) < slips);
      this.stage = Stage.Pressing;
    } else {
      this.targetWorth = i32.MIN_VALUE;
      this.stage = Stage.MakingDo;
    }
    return SLICE_MS;
  }

  private makeDo(game: Game): i32 {
    const path = this.path;
    while (path.stopCount != 0) {
      const place = path.stops[--path.stopCount].place;
      if (game.field.clearance(game.shapeOf(place), Places.x(place), Places.y(place)) != 0)
        continue;
      const worth = this.search.worthAlone(place);
      if (worth > this.targetWorth) {
        this.targetWorth = worth;
        this.target = place;
      }
      return SLICE_MS;
    }
    return this.findPath(game);
  }

  private press(game: Game): i32 {
    const path = this.path;
    if (path.keyCount == 0) {
      if (!isSamePlace(game, landingOf(game), this.target)) return this.findPath(game);
      this.stage = Stage.Dropping;
      return this.drop(game);
    }
    const key = path.takeKey();
    this.stage = key == Key.Sink ? Stage.Sinking : Stage.Pressing;
    this.actions = KEY_ACTIONS[key];
    if (this.willSlip && path.keyCount == 0) this.slip(key);
    return key == Key.Dip ? SLICE_MS : this.grade.tapMs;
  }

  /** A person's mistakes, at the last key: a tap too few or too many, or a turn the wrong way. */
  private slip(key: Key): void {
    if (key <= Key.TurnCcw) this.actions ^= TURN_CW | TURN_CCW;
    else if (this.slipRandom.below(2) == 0) this.actions = 0;
    else this.path.keyCount++;
    this.tries = MOST_TRIES;
    this.willSlip = 0;
  }

  private drop(game: Game): i32 {
    const waitMs = max(this.dueMs, game.dropGuardMs);
    if (waitMs > 0) return min(waitMs, this.grade.tapMs);
    this.actions = HARD_DROP;
    return this.grade.tapMs;
  }
}

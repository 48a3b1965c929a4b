// A player that looks at a game and presses keys. It thinks about the next piece while its hands
// place this one, in slices that are counted in work done, so every host sees the same game.
import { NEXT_COUNT } from '../interface';
import { MOST_ENTERING, rowsWaiting } from '../engine/attack';
import { NO_FIT } from '../engine/field';
import { Action, Game, Phase } from '../engine/game';
import { Rule } from '../engine/mode';
import { spawn } from '../engine/piece';
import { Draws, Random } from '../engine/random';
import { kindOf } from '../engine/shapes';
import { List, Table } from '../memory/table';
import { GRADES, Grade } from './grades';
import { Key, MOST_KEYS, isSamePlace, path } from './path';
import { NOWHERE, Place, Places } from './place';
import { bestSpin, landingOf, loadProbe, probe, putProbe } from './probe';
import { SEARCH_BYTES, Search } from './search';

const SLICE_MS = 1;
/** A key is down for one tap's time, and up for the next. */
const TAPS_IN_PACE = 24;
const UNPACED_TAP_MS = 30;
/** The taps for which it leaves time when it hesitates. */
const USUAL_TAPS = 12;
/** While soft drop is held, it looks this often whether the piece has landed. */
const GLANCE_MS = 4;
/** A piece that has gone astray this often is dropped where it is. */
const MOST_TRIES = 4;
/** With fewer rows than this under a new piece, it does not hesitate, and slips more often. */
const CRAMPED_ROWS = 6;
/** How many pieces' time it will make up after a delay. */
const MOST_PIECES_BEHIND = 3;
/** An adviser is told of no attack until it has entered, so it keeps room for so many rows. */
const UNSEEN_ROWS = 6;

/** By Key. */
const KEY_ACTIONS = pack<List<i32>>([
  Action.TurnRight,
  Action.TurnLeft,
  Action.Left,
  Action.Right,
  Action.SoftDrop,
  Action.TurnHalf,
  Action.SoftDrop,
]);

const enum Stage {
  Choosing,
  /** It has no mind of its own, and waits to be offered a place. */
  Asking,
  Holding,
  Finding,
  /** The place cannot be reached, so it weighs those that can. */
  MakingDo,
  Pressing,
  Sinking,
  Dropping,
}

const SEARCH_AT = offsetof<Bot>();
const KEYS_AT = SEARCH_AT + SEARCH_BYTES;
export const BOT_BYTES = KEYS_AT + MOST_KEYS;

@unmanaged
export class Bot {
  /** What it holds now. */
  actions: Action;
  private game: Game;
  private grade: Grade;
  private paceMs: i32;
  private tapMs: i32;
  private slipState: u32;
  /** Which piece the stage is about, counted from 1. */
  private pieceNumber: i32;
  private stage: Stage;
  private target: Place;
  private targetWorth: i32;
  private lastKey: Key;
  private keysLeft: i32;
  private tries: i32;
  private willSlip: i32;
  /** Until the hands next move, and until this piece is due to lock. */
  private restMs: i32;
  private dueMs: i32;

  @inline
  private get search(): Search {
    return changetype<Search>(changetype<usize>(this) + SEARCH_AT);
  }

  /** The last first. */
  @inline
  private get keys(): Table<u8> {
    return changetype<Table<u8>>(changetype<usize>(this) + KEYS_AT);
  }

  @inline
  private get hasPath(): bool {
    return path.user == changetype<usize>(this);
  }

  @inline
  private get slipRandom(): Random {
    return changetype<Random>(changetype<usize>(this) + offsetof<Bot>('slipState'));
  }

  private get isAtSamePiece(): bool {
    return this.game.phase == Phase.Falling && this.pieceNumber == this.game.position.pieces + 1;
  }

  @inline
  get isMovedByHost(): bool {
    return this.grade.depth == 0;
  }

  @inline
  get wantsPlace(): bool {
    return this.stage == Stage.Asking && this.isAtSamePiece;
  }

  /** Takes over a game, at its start or at any later point. A `paceMs` of 0 is the grade's own. */
  begin(game: Game, grade: i32, paceMs: i32): void {
    memory.fill(changetype<usize>(this), 0, BOT_BYTES);
    path.user = 0;
    this.game = game;
    this.grade = GRADES[grade];
    this.paceMs = paceMs != 0 ? paceMs : this.grade.paceMs;
    this.tapMs = this.paceMs == 0 ? UNPACED_TAP_MS : max(this.paceMs / TAPS_IN_PACE, 1);
    this.slipRandom.seed(game.options.seed + game.position.pieces + grade, Draws.Slips);
    this.search.begin(game, this.grade);
  }

  /** Thinks a little, or changes `actions`. Returns the time until its next step. */
  step(): i32 {
    let waitMs = SLICE_MS;
    if (this.restMs <= 0) this.restMs = this.moveHands();
    else if (this.search.piecesToGo > 0) this.search.think();
    else waitMs = this.restMs;
    this.restMs -= waitMs;
    this.dueMs -= waitMs;
    return waitMs;
  }

  /** Does all its thinking about the piece in play at once, with so many previews in sight. */
  ponder(previews: i32): void {
    this.meetPiece(previews, UNSEEN_ROWS);
    this.search.ponder();
  }

  /** Makes a resting place the one to go to, with the best spin to be had, if any keys lead there. */
  offer(place: Place): bool {
    const game = this.game;
    const needsHold = kindOf(place) != kindOf(game.piece);
    const other = game.position.pieceFromHold;
    if (needsHold && (game.position.holdIsUsed || kindOf(place) != kindOf(other))) return false;
    // The other bot's search is lost, and it starts that again.
    path.user = 0;
    for (let lastKey = Key.Sink; lastKey <= Key.Dip; lastKey++) {
      loadProbe(game, game.field);
      putProbe(place);
      const wanted = Places.withSpin(place, bestSpin());
      loadProbe(game, game.field);
      if (needsHold) spawn(probe, other);
      if (probe.clearance == NO_FIT) return false;
      path.begin(wanted, lastKey, 2 * this.tapMs);
      while (!path.isDone) path.extend();
      if (!path.isFound) continue;
      this.target = Places.withSpin(place, path.spin);
      this.lastKey = lastKey;
      this.stage = Stage.Holding;
      return true;
    }
    return false;
  }

  /** Returns the time until they should next move. */
  private moveHands(): i32 {
    const game = this.game;
    const isAtSamePiece = this.isAtSamePiece;
    if (this.actions != 0) {
      const isSinking =
        this.stage == Stage.Dropping || (this.stage == Stage.Sinking && game.clearance != 0);
      if (isAtSamePiece && isSinking && this.actions == Action.SoftDrop) return GLANCE_MS;
      this.actions = 0;
      return this.tapMs;
    }
    if (game.phase != Phase.Falling) return game.isOver ? this.tapMs : game.waitLeftMs;
    if (!isAtSamePiece) return this.meetPiece(NEXT_COUNT, 0);

    switch (this.stage) {
      case Stage.Choosing:
        return this.choose();
      case Stage.Asking:
        return GLANCE_MS;
      case Stage.Holding:
        if (game.position.holdIsUsed || kindOf(this.target) == kindOf(game.piece))
          return this.findPath();
        this.actions = Action.Hold;
        return this.tapMs;
      case Stage.Finding:
        return this.hasPath ? this.find() : this.findPath();
      case Stage.MakingDo:
        return this.hasPath ? this.makeDo() : this.findPath();
      case Stage.Dropping:
        return this.drop();
      default:
        return this.press();
    }
  }

  private meetPiece(previews: i32, unseenRows: i32): i32 {
    const game = this.game;
    const paceMs = this.paceMs;
    this.pieceNumber = game.position.pieces + 1;
    this.stage = this.isMovedByHost ? Stage.Asking : Stage.Choosing;
    this.tries = 0;
    if (this.hasPath) path.user = 0;
    // Where soft drop locks a piece as it lands, nothing can follow it.
    this.lastKey = game.mode.has(Rule.HardDrop) ? Key.Sink : Key.Right;
    this.dueMs = paceMs + max(min(this.dueMs, paceMs), -MOST_PIECES_BEHIND * paceMs);
    this.search.look(
      min(previews, game.position.queueLength),
      min(rowsWaiting(game) + unseenRows, MOST_ENTERING),
    );
    return SLICE_MS;
  }

  private choose(): i32 {
    if (!this.search.isReady) {
      this.search.think();
      return SLICE_MS;
    }
    this.target = this.search.choose();
    this.stage = this.target == NOWHERE ? Stage.Dropping : Stage.Holding;
    return this.game.clearance < CRAMPED_ROWS ? SLICE_MS : this.dueMs - USUAL_TAPS * this.tapMs;
  }

  private findPath(): i32 {
    this.stage = this.tries == MOST_TRIES ? Stage.Dropping : Stage.Finding;
    if (this.stage == Stage.Dropping || path.user != 0) return SLICE_MS;
    this.tries++;
    path.user = changetype<usize>(this);
    loadProbe(this.game, this.game.field);
    path.begin(this.target, this.lastKey, 2 * this.tapMs);
    return SLICE_MS;
  }

  private find(): i32 {
    assert(this.hasPath);
    if (!path.isDone) {
      loadProbe(this.game, this.game.field);
      path.extend();
    } else if (path.isFound) {
      const slips = this.grade.slips * (this.game.clearance < CRAMPED_ROWS ? 2 : 1);
      this.willSlip = i32(this.slipRandom.below(1000) < slips);
      this.keysLeft = path.keyCount;
      this.keys.copy(path.keys, path.keyCount);
      path.user = 0;
      this.stage = Stage.Pressing;
    } else {
      this.targetWorth = i32.MIN_VALUE;
      this.stage = Stage.MakingDo;
    }
    return SLICE_MS;
  }

  private makeDo(): i32 {
    if (path.stopCount == 0) {
      path.user = 0;
      return this.findPath();
    }
    loadProbe(this.game, this.game.field);
    putProbe(path.stops[--path.stopCount].place);
    const place = landingOf(probe);
    const worth = this.search.worthAlone(place);
    if (worth > this.targetWorth) {
      this.targetWorth = worth;
      this.target = place;
    }
    return SLICE_MS;
  }

  private press(): i32 {
    if (this.keysLeft == 0) {
      if (!isSamePlace(this.game, landingOf(this.game), this.target)) return this.findPath();
      this.stage = Stage.Dropping;
      return this.drop();
    }
    const key = <i32>this.keys[--this.keysLeft];
    this.stage = key == Key.Sink ? Stage.Sinking : Stage.Pressing;
    this.actions = KEY_ACTIONS[key];
    if (this.willSlip && this.keysLeft == 0) this.slip(key);
    return key == Key.Dip ? SLICE_MS : this.tapMs;
  }

  /** A person's mistakes, at the last key: a tap too few or too many, or a turn the wrong way. */
  private slip(key: Key): void {
    const isTurn = key == Key.TurnRight || key == Key.TurnLeft;
    if (isTurn) this.actions ^= Action.TurnRight | Action.TurnLeft;
    else if (this.slipRandom.below(2) == 0) this.actions = 0;
    else this.keysLeft++;
    // It has dropped the piece before it notices.
    this.tries = MOST_TRIES;
    this.willSlip = false;
  }

  private drop(): i32 {
    const waitMs = max(this.dueMs, this.game.dropGuardMs);
    if (waitMs > 0) return min(waitMs, this.tapMs);
    this.actions = this.game.mode.has(Rule.HardDrop) ? Action.HardDrop : Action.SoftDrop;
    return this.tapMs;
  }
}

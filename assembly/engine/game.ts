import { PHASE_CLEARING, PHASE_FALLING, PHASE_LOST, PHASE_WON } from '../interface';
import { Records, Table, clearRecord } from '../memory/table';
import { RULE_SET_BYTES, RuleSet } from './custom';
import { Event, Events } from './events';
import { Field, highestOf } from './field';
import { Handling } from './handling';
import { Rule } from './mode';
import { Mode } from './modes';
import { Options } from './options';
import { POSITION_BYTES, Position } from './position';
import { SHAPE_MASK, Shape } from './shapes';
import { Timing } from './timing';

/** What a player can hold down, as bits in the order of the interface's ACTION_ bits. */
export const enum Action {
  Left = 0x01,
  Right = 0x02,
  SoftDrop = 0x04,
  TurnRight = 0x08,
  TurnLeft = 0x10,
  Hold = 0x20,
  HardDrop = 0x40,
  TurnHalf = 0x80,
  All = 0xff,
  Shifts = Left | Right,

  // These two say what kind of press a change brings, and are never held.
  /** The system is repeating a key that has been held all along. */
  Repeated = 0x100,
  /** The keys were down before play began. */
  Charged = 0x200,
}

export const enum Phase {
  Falling = PHASE_FALLING,
  /** Between pieces: full rows are clearing, or the next piece has yet to come. */
  Waiting = PHASE_CLEARING,
  Lost = PHASE_LOST,
  Won = PHASE_WON,
}

export const LOCK_DELAY_MS = 500;
export const MOST_EXTRA_LOCK_MS = 1500;
/** The stack is high when it reaches this many rows below the skyline. */
const DANGER_ROWS = 4;

// Counters stop here. The two small ones keep the points of one lock within an i32.
export const MAX_COUNT = 999_999_999;
export const MAX_LEVEL = 9999;
export const MAX_COMBO = 999;

export function addUpTo(count: i32, more: i32): i32 {
  return min(count + more, MAX_COUNT);
}

export const SPLIT_COUNT = 10;
export const LINES_IN_SPLIT = 10;

const OPTIONS_AT = offsetof<Game>();
const CUSTOM_RULES_AT = OPTIONS_AT + offsetof<Options>();
const MODE_AT = CUSTOM_RULES_AT + RULE_SET_BYTES;
const HANDLING_AT = MODE_AT + offsetof<Mode>();
const EVENTS_AT = HANDLING_AT + offsetof<Handling>();
const SPLITS_AT = EVENTS_AT + offsetof<Events>();
export const POSITION_AT = SPLITS_AT + SPLIT_COUNT * sizeof<i32>();
export const GAME_BYTES = POSITION_AT + POSITION_BYTES;

/**
 * All that one game is, in GAME_BYTES. Its parts are `options` (with the `customRules` and the `mode`
 * that they choose), `handling`, `position` and `events`. Its own fields are the present moment: the
 * clock, the piece in play and the keys.
 */
@unmanaged
export class Game {
  phase: Phase;
  elapsedMs: i32;
  /** Until the full rows go or, if there are none, until the next piece. */
  waitLeftMs: i32;

  piece: i32;
  /** The top left of its box. */
  x: i32;
  y: i32;
  lowestY: i32;
  /** The kick test, from 1, if the piece's last action was a turn; else 0. */
  lastKick: i32;
  /** Moves and turns pressed for this piece. */
  presses: i32;
  /** How many of them, at the end, went the same way; negative for left. */
  run: i32;
  softRows: i32;
  fallenUs: i32;
  /** Until the first piece begins to fall, where it hangs. */
  hangLeftMs: i32;
  lockLeftMs: i32;
  resetsLeft: i32;

  actions: Action;
  /** -1, 0 or 1. */
  shiftDirection: i32;
  /** 0 with a direction means that the piece moves as soon as the way is open. */
  shiftLeftMs: i32;
  /** Of the time for which a turn or a new piece holds auto-shift back. */
  shiftCutLeftMs: i32;
  softDropIsSpent: i32;
  dropGuardMs: i32;

  // Pressed between pieces, for the next one.
  earlyTurns: i32;
  earlyHalfTurn: i32;
  earlyHold: i32;
  earlyMoves: i32;

  // Derived from the rest, so never stored.
  shapes: Records<Shape>;
  level: i32;
  rowUs: i32;
  shape: Shape;
  /** Rows that the piece can fall; 0 while it rests. */
  clearance: i32;
  /** The last auto-shift failed and nothing has moved since, so the next ones need no timer. */
  shiftIsBlocked: i32;
  fullRows: i32;
  occupiedRows: i32;

  @inline
  get options(): Options {
    return changetype<Options>(changetype<usize>(this) + OPTIONS_AT);
  }

  /** They count only in a mode with Rule.Custom. */
  @inline
  get customRules(): RuleSet {
    return changetype<RuleSet>(changetype<usize>(this) + CUSTOM_RULES_AT);
  }

  /** A copy of its row in MODES, as its revision and its custom rules have it. */
  @inline
  get mode(): Mode {
    return changetype<Mode>(changetype<usize>(this) + MODE_AT);
  }

  @inline
  get handling(): Handling {
    return changetype<Handling>(changetype<usize>(this) + HANDLING_AT);
  }

  @inline
  get position(): Position {
    return changetype<Position>(changetype<usize>(this) + POSITION_AT);
  }

  @inline
  get events(): Events {
    return changetype<Events>(changetype<usize>(this) + EVENTS_AT);
  }

  /** The time at which each ten lines were reached. */
  @inline
  get splits(): Table<i32> {
    return changetype<Table<i32>>(changetype<usize>(this) + SPLITS_AT);
  }

  @inline
  get field(): Field {
    return this.position.field;
  }

  @inline
  get timing(): Timing {
    return this.mode.timing;
  }

  @inline
  get isOver(): bool {
    return this.phase == Phase.Lost || this.phase == Phase.Won;
  }

  @inline
  get isSoftDropping(): bool {
    return (this.actions & Action.SoftDrop) != 0 && !this.softDropIsSpent;
  }

  /** Whether auto-shift's wait is running. While it is not, its charge stands still. */
  get isCharging(): bool {
    if (this.shiftDirection == 0) return false;
    if (this.phase != Phase.Falling) return !this.timing.keepsCharge;
    return !(this.actions & Action.SoftDrop && this.mode.has(Rule.OneWay));
  }

  /** The first row below the skyline. */
  @inline
  get skyline(): i32 {
    return this.field.top + this.mode.hiddenRows;
  }

  @inline
  get isTimeUp(): bool {
    return this.mode.goalMs != 0 && this.elapsedMs >= this.mode.goalMs;
  }

  get stackIsHigh(): bool {
    return highestOf(this.occupiedRows) < this.skyline + DANGER_ROWS;
  }

  @inline
  shapeOf(piece: i32): Shape {
    return this.shapes[piece & SHAPE_MASK];
  }

  end(phase: Phase): void {
    this.phase = phase;
    this.events.note(Event.Ended);
  }

  forgetEarlyPresses(): void {
    this.earlyTurns = this.earlyHalfTurn = this.earlyHold = this.earlyMoves = 0;
  }

  clear(): void {
    memory.fill(changetype<usize>(this), 0, GAME_BYTES);
  }

  /** Clears all but the options, the mode and the handling. */
  clearPlay(): void {
    clearRecord(this);
    clearRecord(this.events);
    this.splits.clear(SPLIT_COUNT);
    memory.fill(changetype<usize>(this.position), 0, POSITION_BYTES);
  }
}

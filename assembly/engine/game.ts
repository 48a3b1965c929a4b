import {
  ATTACK_CAPACITY,
  GOAL_COMBO,
  GOAL_EMPTY,
  GOAL_LINES,
  GOAL_NONE,
  GOAL_SPIN,
  PHASE_CLEARING,
  PHASE_FALLING,
  PHASE_LOST,
  PHASE_WON,
  QUEUE_CAPACITY,
} from '../interface';
import { Records, Table } from '../memory/table';
import { FIELD_BYTES, Field } from './field';
import { Mode } from './modes';
import { Random } from './random';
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

/** Bits of a game's `events`. */
export const enum Event {
  Moved = 0x001,
  Turned = 0x002,
  Fell = 0x004,
  Spawned = 0x008,
  Held = 0x010,
  Locked = 0x020,
  LevelledUp = 0x040,
  Ended = 0x080,
  Rose = 0x100,
  /** The rows that wait to enter have changed. */
  Threatened = 0x200,
  /** The piece that has just locked took more presses than it needed. */
  Faulted = 0x400,
  /** The whole position is another, as after an undo. */
  Replaced = 0x800,
}

export const enum Phase {
  Falling = PHASE_FALLING,
  /** Between pieces: full rows are clearing, or the next piece has yet to come. */
  Waiting = PHASE_CLEARING,
  Lost = PHASE_LOST,
  Won = PHASE_WON,
}

export const enum Spin {
  None,
  Mini,
  Full,
}

export const enum Goal {
  None = GOAL_NONE,
  Lines = GOAL_LINES,
  Spin = GOAL_SPIN,
  Combo = GOAL_COMBO,
  Empty = GOAL_EMPTY,
}

/** A replay is played by the rules that it was recorded under. */
export const enum Revision {
  First = 1,
  /** Moves pressed while rows clear apply to the next piece. */
  EarlyMoves,
  Latest = EarlyMoves,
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

/** Rows of rubble that wait to enter a field. */
@unmanaged
export class Attack {
  rows: u16;
  hole: u16;
  /** By the game's clock. */
  ripeAtMs: i32;
}

export const SPLIT_COUNT = 10;
export const LINES_IN_SPLIT = 10;
export const QUEUE_BYTES = QUEUE_CAPACITY + 16;
const SPLITS_AT = offsetof<Game>();
const ATTACKS_AT = SPLITS_AT + SPLIT_COUNT * sizeof<i32>();
const QUEUE_AT = ATTACKS_AT + ATTACK_CAPACITY * offsetof<Attack>();
const FIELD_AT = QUEUE_AT + QUEUE_BYTES;
export const GAME_BYTES = FIELD_AT + FIELD_BYTES;

/** All that one game is. It takes GAME_BYTES: its lists and its field follow the named fields. */
@unmanaged
export class Game {
  // Chosen before it starts.
  modeId: i32;
  startLevel: i32;
  levelIsFixed: i32;
  seed: u32;
  shiftDelayMs: i32;
  /** 0 is straight to the wall. */
  shiftRateMs: i32;
  softDropFactor: i32;
  clearMs: i32;
  revision: Revision;
  /** With a goal the game is a puzzle: its queue is all there is, and nothing falls. */
  goal: Goal;
  goalCount: i32;
  /** Added to the lock delay, for those who are learning. */
  extraLockMs: i32;

  // Derived from the rest, so never stored. They come early, where an offset takes one byte of code.
  mode: Mode;
  timing: Timing;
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

  phase: Phase;
  elapsedMs: i32;
  score: i32;
  lines: i32;
  pieces: i32;
  /** Locks in a row that have cleared something. */
  combo: i32;
  /** Whether the last clear was a four or a spin. */
  chained: i32;
  lockLines: i32;
  lockSpin: Spin;
  lockPoints: i32;
  lockAtMs: i32;
  /** Where levels are counted and not derived from the lines: how many have been gained. */
  levelsGained: i32;
  /** The arcade's combo factor, less 1. */
  comboBonus: i32;
  /** Whether a mark on the way to the arcade's highest grade was missed. */
  missedMark: i32;

  // Figures for the results. The four kinds of clear stand in this order.
  finesseFaults: i32;
  keys: i32;
  longestCombo: i32;
  singles: i32;
  doubles: i32;
  triples: i32;
  fours: i32;
  spins: i32;
  emptyFields: i32;

  private pieceState: u32;
  private tintState: u32;
  /** The last four kinds dealt, a byte each, newest lowest. */
  history: i32;
  queueLength: i32;
  /** As it was dealt, or 0. */
  heldPiece: i32;
  holdIsUsed: i32;

  /** The piece in play as it was dealt, and as it is now. */
  dealtPiece: i32;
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

  actions: Action;
  /** -1, 0 or 1. */
  shiftDirection: i32;
  /** 0 with a direction means that the piece moves as soon as the way is open. */
  shiftLeftMs: i32;
  softDropIsSpent: i32;
  fallenUs: i32;
  lockLeftMs: i32;
  resetsLeft: i32;
  dropGuardMs: i32;
  /** Until the full rows go or, if there are none, until the next piece. */
  waitLeftMs: i32;

  // Pressed between pieces, for the next one.
  earlyTurns: i32;
  earlyHalfTurn: i32;
  earlyHold: i32;
  earlyMoves: i32;

  private rubbleState: u32;
  /** The column of the last hole. */
  hole: i32;
  /** Until a row comes by itself; 0 where none does, or while one waits for a clear to end. */
  riseLeftMs: i32;
  rowsRisen: i32;
  attackCount: i32;
  /** Rows of attack made, and those of them that were not spent on cancelling. */
  attack: i32;
  sent: i32;

  // News for whoever owns the game, who takes it and clears the first three.
  events: Event;
  changedRows: i32;
  /** Rows sent that have yet to reach the other side. */
  outgoing: i32;
  lockWasBackToBack: i32;
  lockWasPerfect: i32;
  lockPiece: i32;
  lockX: i32;
  lockY: i32;

  /** The time at which each ten lines were reached. */
  @inline
  get splits(): Table<i32> {
    return changetype<Table<i32>>(changetype<usize>(this) + SPLITS_AT);
  }

  /** Oldest first. */
  @inline
  get attacks(): Records<Attack> {
    return changetype<Records<Attack>>(changetype<usize>(this) + ATTACKS_AT);
  }

  /** How many clears there have been of 1, 2, 3 and 4 rows. */
  @inline
  get clears(): Table<i32> {
    return changetype<Table<i32>>(changetype<usize>(this) + offsetof<Game>('singles'));
  }

  @inline
  get queue(): Table<u8> {
    return changetype<Table<u8>>(changetype<usize>(this) + QUEUE_AT);
  }

  @inline
  get field(): Field {
    return changetype<Field>(changetype<usize>(this) + FIELD_AT);
  }

  @inline
  get pieceRandom(): Random {
    return changetype<Random>(changetype<usize>(this) + offsetof<Game>('pieceState'));
  }

  @inline
  get tintRandom(): Random {
    return changetype<Random>(changetype<usize>(this) + offsetof<Game>('tintState'));
  }

  @inline
  get rubbleRandom(): Random {
    return changetype<Random>(changetype<usize>(this) + offsetof<Game>('rubbleState'));
  }

  @inline
  get isOver(): bool {
    return this.phase >= Phase.Lost;
  }

  @inline
  get isSoftDropping(): bool {
    return (this.actions & Action.SoftDrop) != 0 && !this.softDropIsSpent;
  }

  /** The first row below the skyline. */
  @inline
  get skyline(): i32 {
    return this.field.top + this.mode.hiddenRows;
  }

  get stackIsHigh(): bool {
    return (this.occupiedRows & ((1 << (this.skyline + DANGER_ROWS)) - 1)) != 0;
  }

  @inline
  shapeOf(piece: i32): Shape {
    return this.shapes[piece & SHAPE_MASK];
  }

  end(phase: Phase): void {
    this.phase = phase;
    this.events |= Event.Ended;
  }

  clear(): void {
    memory.fill(changetype<usize>(this), 0, GAME_BYTES);
  }
}

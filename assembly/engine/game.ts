import { PHASE_LOST, QUEUE_CAPACITY } from '../interface';
import { Table } from '../memory/table';
import { FIELD_BYTES, Field } from './field';
import { Mode } from './modes';
import { Random } from './random';
import { SHAPES, SHAPE_MASK, Shape } from './shapes';

// What a player can hold down, in the order of the interface's ACTION_ bits.
export const LEFT = 0x01;
export const RIGHT = 0x02;
export const SOFT_DROP = 0x04;
export const TURN_CW = 0x08;
export const TURN_CCW = 0x10;
export const HOLD_PIECE = 0x20;
export const HARD_DROP = 0x40;
export const ALL_ACTIONS = 0x7f;

// Bits of `events`.
export const MOVED = 0x001;
export const TURNED = 0x002;
export const FELL = 0x004;
export const SPAWNED = 0x008;
export const HELD = 0x010;
export const LOCKED = 0x020;
export const LEVELLED_UP = 0x040;
export const ENDED = 0x080;

export const NO_SPIN = 0;
export const MINI_SPIN = 1;
export const FULL_SPIN = 2;

export const LOCK_DELAY_MS = 500;
export const LOCK_RESETS = 15;
export const CLEAR_MS = 200;

// Counters stop here. The two small ones keep the points of one lock within an i32.
export const MAX_COUNT = 999_999_999;
export const MAX_LEVEL = 9999;
export const MAX_COMBO = 999;

export const QUEUE_BYTES = QUEUE_CAPACITY + 16;
const QUEUE_AT = offsetof<Game>();
const FIELD_AT = QUEUE_AT + QUEUE_BYTES;
export const GAME_BYTES = FIELD_AT + FIELD_BYTES;

/** All that one game is. It takes GAME_BYTES: its queue and its field follow the named fields. */
@unmanaged
export class Game {
  // Chosen before it starts.
  modeNumber: i32;
  startLevel: i32;
  levelIsFixed: i32;
  seed: u32;
  shiftDelayMs: i32;
  /** 0 is straight to the wall. */
  shiftRateMs: i32;
  softDropFactor: i32;

  phase: i32;
  elapsedMs: i32;
  score: i32;
  lines: i32;
  pieces: i32;
  finesseFaults: i32;
  /** Locks in a row that have cleared something. */
  combo: i32;
  /** Whether the last clear was a four or a spin. */
  chained: i32;
  lockLines: i32;
  lockSpin: i32;
  lockPoints: i32;

  private pieceState: u32;
  private tintState: u32;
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

  actions: i32;
  /** -1, 0 or 1. */
  shiftDirection: i32;
  /** 0 with a direction means that the piece keeps to the wall. */
  shiftLeftMs: i32;
  fallenUs: i32;
  lockLeftMs: i32;
  resetsLeft: i32;
  dropGuardMs: i32;
  clearLeftMs: i32;
  /** Pressed while rows were clearing, for the next piece. */
  earlyTurns: i32;
  earlyHold: i32;

  // Derived from the rest, so never stored.
  mode: Mode;
  level: i32;
  rowUs: i32;
  shape: Shape;
  /** Rows that the piece can fall; 0 while it rests. */
  clearance: i32;
  fullRows: i32;
  occupiedRows: i32;

  // News for whoever shows the game, who clears it.
  events: i32;
  changedRows: i32;
  lockWasBackToBack: i32;
  lockWasPerfect: i32;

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
  get isOver(): bool {
    return this.phase >= PHASE_LOST;
  }

  /** The first row below the skyline. */
  @inline
  get skyline(): i32 {
    return this.field.top + this.mode.hiddenRows;
  }

  @inline
  shapeOf(piece: i32): Shape {
    return SHAPES[this.mode.shapeSet + (piece & SHAPE_MASK)];
  }

  clear(): void {
    memory.fill(changetype<usize>(this), 0, GAME_BYTES);
  }
}

import { ATTACK_CAPACITY, QUEUE_CAPACITY } from '../interface';
import { Records, Table } from '../memory/table';
import { FIELD_BYTES, Field } from './field';
import { Random } from './random';

export const enum Spin {
  None,
  Mini,
  Full,
}

/** Rows of rubble that wait to enter a field. */
@unmanaged
export class Attack {
  rows: u16;
  hole: u16;
  /** By the game's clock. */
  ripeAtMs: i32;
}

export const QUEUE_BYTES = QUEUE_CAPACITY + 16;
const ATTACKS_AT = offsetof<Position>();
const QUEUE_AT = ATTACKS_AT + ATTACK_CAPACITY * offsetof<Attack>();
const FIELD_AT = QUEUE_AT + QUEUE_BYTES;
export const POSITION_BYTES = FIELD_AT + FIELD_BYTES;

/**
 * How a game stands as a piece comes into play, which is what an undo puts back. It takes
 * POSITION_BYTES: its lists and its field follow the named fields.
 */
@unmanaged
export class Position {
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

  // Figures for the results.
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
  recentKinds: i32;
  queueLength: i32;
  /** As it was dealt, or 0. */
  heldPiece: i32;
  holdIsUsed: i32;
  /** The piece in play, as it was dealt. */
  dealtPiece: i32;

  private rubbleState: u32;
  /** The column of the last hole. */
  hole: i32;
  /** Until a row comes by itself; 0 where none does, or while one waits for a clear to end. */
  riseLeftMs: i32;
  rowsRisen: i32;
  /** Rows with rubble in them that have been cleared. */
  rowsDug: i32;
  attackCount: i32;
  /** Rows of attack made, and those of them that were not spent on cancelling. */
  attack: i32;
  sent: i32;

  /** Oldest first. */
  @inline
  get attacks(): Records<Attack> {
    return changetype<Records<Attack>>(changetype<usize>(this) + ATTACKS_AT);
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
    return changetype<Random>(changetype<usize>(this) + offsetof<Position>('pieceState'));
  }

  @inline
  get tintRandom(): Random {
    return changetype<Random>(changetype<usize>(this) + offsetof<Position>('tintState'));
  }

  @inline
  get rubbleRandom(): Random {
    return changetype<Random>(changetype<usize>(this) + offsetof<Position>('rubbleState'));
  }

  /** The piece that a hold would bring into play, or 0. */
  get pieceFromHold(): i32 {
    return this.heldPiece != 0 ? this.heldPiece : <i32>this.queue[0];
  }

  copy(source: Position): void {
    memory.copy(changetype<usize>(this), changetype<usize>(source), POSITION_BYTES);
  }
}

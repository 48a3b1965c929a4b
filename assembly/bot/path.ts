// Finds the fewest key presses that take the piece in play to a place, by trying them in the probe.
import { FIELD_COLUMNS, FIELD_ROWS } from '../interface';
import { NO_FIT } from '../engine/field';
import { Game } from '../engine/game';
import { fall, tryMove, tryTurn } from '../engine/piece';
import { Turn } from '../engine/rotation';
import { CELLS_IN_PIECE, TINT_SHIFT, rotationOf } from '../engine/shapes';
import { Records, Table } from '../memory/table';
import { WORKSPACE } from '../memory/workspace';
import { Place, Places } from './place';
import { landingOf, probe, putProbe } from './probe';

/** In the order that they are tried, so that a path turns first and goes down last. */
export const enum Key {
  TurnRight,
  TurnLeft,
  Left,
  Right,
  /** Soft drop, held until the piece rests. */
  Sink,
  // Only an outside bot's place can need these two, which make the search many times longer.
  TurnHalf,
  /** Soft drop for one row. */
  Dip,
}

/** A place that some keys reach: the last of those keys, and the stop before it. */
@unmanaged
class Stop {
  /** The key is in the bits of the piece's tint. */
  pieceAndKey: u8;
  x: i8;
  y: i8;
  stopsBack: u8;

  @inline
  get place(): Place {
    return Places.at(this.pieceAndKey, this.x, this.y);
  }
}

/** More than a field ten wide has: 34 ways to stand in each of 22 rows. */
const MOST_STOPS = 752;
export const MOST_KEYS = 48;
/** How far a box can be to the left of the field, or above it. */
const MARGIN = 3;
const SEEN_WORDS = 4 * (FIELD_COLUMNS + MARGIN);
const SEEN_AT = offsetof<Path>();
const KEYS_AT = SEEN_AT + SEEN_WORDS * sizeof<i32>();
const STOPS_AT = KEYS_AT + MOST_KEYS;
export const PATH_BYTES = STOPS_AT + MOST_STOPS * offsetof<Stop>();
const NOT_FOUND = -1;

/** Whether two places cover the same cells, as an S does in two of its turns. */
export function isSamePlace(game: Game, one: Place, other: Place): bool {
  const shape = game.shapeOf(one);
  const otherShape = game.shapeOf(other);
  for (let cell = 0; cell < CELLS_IN_PIECE; cell++) {
    if (Places.x(one) + shape.column(cell) != Places.x(other) + otherShape.column(cell))
      return false;
    if (Places.y(one) + shape.row(cell) != Places.y(other) + otherShape.row(cell)) return false;
  }
  return true;
}

/** Returns the rows that the key asks the piece to go down. */
function pressInProbe(key: Key): i32 {
  if (key == Key.TurnRight) tryTurn(probe, Turn.Right);
  else if (key == Key.TurnLeft) tryTurn(probe, Turn.Left);
  else if (key == Key.Left) tryMove(probe, -1);
  else if (key == Key.Right) tryMove(probe, 1);
  else if (key == Key.TurnHalf) tryTurn(probe, Turn.Half);
  else return key == Key.Dip ? 1 : FIELD_ROWS;
  return 0;
}

@unmanaged
class Path {
  /** The bot that is part of the way through a search, or 0. */
  user: usize;
  keyCount: i32;
  stopCount: i32;
  private target: Place;
  private lastKey: Key;
  /** How far the piece falls by itself from one key to the next. */
  private rowsPerKey: i32;
  private nextStop: i32;
  /** The best spin with which the target has been reached, or NOT_FOUND. */
  spin: i32;

  /** For each turn and column of the box, a mask of the rows in which there is a stop. */
  @inline
  private get seen(): Table<i32> {
    return changetype<Table<i32>>(changetype<usize>(this) + SEEN_AT);
  }

  /** The last first. */
  @inline
  get keys(): Table<u8> {
    return changetype<Table<u8>>(changetype<usize>(this) + KEYS_AT);
  }

  @inline
  get stops(): Records<Stop> {
    return changetype<Records<Stop>>(changetype<usize>(this) + STOPS_AT);
  }

  @inline
  get isFound(): bool {
    return this.spin != NOT_FOUND;
  }

  /** It has the spin that was asked for, or has tried everything. */
  @inline
  get isDone(): bool {
    return this.spin >= Places.spin(this.target) || this.nextStop == this.stopCount;
  }

  /** Starts from where the probe's piece is, with keys up to `lastKey`, one in each `keyMs`. */
  begin(target: Place, lastKey: Key, keyMs: i32): void {
    this.target = target;
    this.lastKey = lastKey;
    this.rowsPerKey = probe.rowUs > 0 ? (1000 * keyMs) / probe.rowUs : 0;
    this.nextStop = this.stopCount = this.keyCount = 0;
    this.spin = NOT_FOUND;
    this.seen.clear(SEEN_WORDS);
    this.arrive(0, Key.Sink);
  }

  /** Tries every key from one more stop. The probe must have the game's field. */
  extend(): void {
    const from = this.nextStop++;
    for (let key = Key.TurnRight; key <= this.lastKey; key++) {
      putProbe(this.stops[from].place);
      // Rubble may have risen into it since it was found.
      if (probe.clearance == NO_FIT) return;
      const rows = min(this.rowsPerKey + pressInProbe(key), probe.clearance);
      if (rows != 0) fall(probe, rows);
      this.arrive(from, key);
    }
  }

  /** Notes where a key has left the probe. */
  private arrive(from: i32, key: Key): void {
    const landing = landingOf(probe);
    const spin = Places.spin(landing);
    if (spin > this.spin && isSamePlace(probe, landing, this.target)) this.trace(from, key, spin);

    const seen = this.seen.from(4 * (probe.x + MARGIN) + rotationOf(probe.piece));
    const row = 1 << (probe.y + MARGIN);
    const stopsBack = this.stopCount - from;
    if (seen[0] & row || this.stopCount == MOST_STOPS || stopsBack > <i32>u8.MAX_VALUE) return;
    seen[0] |= row;
    const stop = this.stops[this.stopCount++];
    stop.pieceAndKey = <u8>(Places.piece(probe.piece) | (key << TINT_SHIFT));
    stop.x = <i8>probe.x;
    stop.y = <i8>probe.y;
    stop.stopsBack = <u8>stopsBack;
  }

  private trace(from: i32, key: Key, spin: i32): void {
    let count = 0;
    if (this.stopCount != 0) this.keys[count++] = <u8>key;
    for (; from != 0 && count < MOST_KEYS; from -= this.stops[from].stopsBack) {
      this.keys[count++] = this.stops[from].pieceAndKey >> (<u8>TINT_SHIFT);
    }
    this.keyCount = count;
    this.spin = from == 0 ? spin : NOT_FOUND;
  }
}

/** It is large, so the bots take turns with one. They lie after it in the workspace. */
export const path = changetype<Path>(WORKSPACE);

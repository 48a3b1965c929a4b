// The player's game as each of its last pieces came into play, for undo. Only the newest moment is
// kept whole. Each older one is a patch on the one after it, which takes a fifth of the room.
import { FIELD_COLUMNS } from '../interface';
import { Game, Phase } from '../engine/game';
import { POSITION_BYTES, Position } from '../engine/position';
import { MOST_LINES } from '../engine/scoring';
import { returnTo } from '../engine/setup';
import { Table } from '../memory/table';
import { Tenant, WORKSPACE, WORKSPACE_BYTES, workspace } from '../memory/workspace';

/** A game's position, as it was when a piece came into play. The clock and the keys held go on. */
type Moment = Table<u64>;
const MOMENT_CHUNKS = <i32>((POSITION_BYTES + 7) / sizeof<u64>());

const DEEPEST = 32;
/** A patch is about 150 bytes, and twice that for a clear under a high stack, so 20 always fit. */
const RING_BYTES = 0x2000;

// An entry of a patch is a chunk's number, and where it has gone, or NOWHERE and its bytes.
const CHUNKS_IN_ROW = FIELD_COLUMNS / <i32>sizeof<u64>();
const FARTHEST_MOVE = MOST_LINES * CHUNKS_IN_ROW;
const NOWHERE = 0xff;

const LATER_AT = MOMENT_CHUNKS * sizeof<u64>();
const STARTS_AT = 2 * LATER_AT;
const RING_AT = STARTS_AT + DEEPEST * sizeof<i32>();
/** A chunk that is written at the ring's very end runs on past it. */
const END_AT = RING_AT + RING_BYTES + sizeof<u64>();

const kept = changetype<Moment>(WORKSPACE);
const later = changetype<Moment>(WORKSPACE + LATER_AT);
/** Where each moment's patch begins, as a count of the bytes written to the ring. */
const starts = changetype<Table<i32>>(WORKSPACE + STARTS_AT);

function inRing(position: i32): usize {
  if (END_AT > WORKSPACE_BYTES) ERROR('The undo log has outgrown the workspace');
  if (MOMENT_CHUNKS > NOWHERE) ERROR('A byte is too small for the number of a chunk');
  return WORKSPACE + RING_AT + (position & (RING_BYTES - 1));
}

/** Eight bytes of a moment. The Pico takes several times as long over a u64 as over its halves. */
@unmanaged
class Chunk {
  private low: u32;
  private high: u32;

  @inline
  static of(moment: Moment, chunk: i32): Chunk {
    return changetype<Chunk>(moment.from(chunk));
  }

  @inline
  equals(other: Chunk): bool {
    return this.low == other.low && this.high == other.high;
  }
}

/** Rows move down with a clear, and up with rubble. */
function whereLater(chunk: i32): i32 {
  const wanted = Chunk.of(kept, chunk);
  for (let to = chunk + FARTHEST_MOVE; to >= chunk - FARTHEST_MOVE; to -= CHUNKS_IN_ROW) {
    if (<u32>to < <u32>MOMENT_CHUNKS && Chunk.of(later, to).equals(wanted)) return to;
  }
  return NOWHERE;
}

/** Writes what turns `later` back into `kept`, and returns where that ends. */
function writePatch(position: i32, mayHaveMoved: i32): i32 {
  for (let chunk = 0; chunk < MOMENT_CHUNKS; chunk++) {
    if (Chunk.of(later, chunk).equals(Chunk.of(kept, chunk))) continue;
    const to = mayHaveMoved ? whereLater(chunk) : NOWHERE;
    store<u8>(inRing(position++), chunk);
    store<u8>(inRing(position++), to);
    if (to != NOWHERE) continue;
    store<u64>(inRing(position), kept[chunk]);
    position += <i32>sizeof<u64>();
  }
  return position;
}

function applyPatch(position: i32, end: i32): void {
  later.copy(kept, MOMENT_CHUNKS);
  while (position != end) {
    const chunk = <i32>load<u8>(inRing(position++));
    const to = <i32>load<u8>(inRing(position++));
    kept[chunk] = to == NOWHERE ? load<u64>(inRing(position)) : later[to];
    if (to == NOWHERE) position += <i32>sizeof<u64>();
  }
}

/** A moment is known by the count of pieces that had locked before it. */
@unmanaged
class UndoLog {
  private oldest: i32;
  private newest: i32;
  private written: i32;
  /** The newest moment is still in `later`, and the one before it in `kept`. */
  private owesPatch: i32;
  /** Rows were cleared between those two, or there is rubble, which may have risen. */
  private mayHaveMoved: i32;

  @inline
  private get isOn(): bool {
    return workspace.isLentTo(Tenant.UndoLog);
  }

  begin(game: Game): void {
    assert(this.isOn, 'the undo log lacks the workspace');
    this.owesPatch = 0;
    this.oldest = i32.MAX_VALUE;
    this.newest = i32.MIN_VALUE;
    this.follow(game);
  }

  /** Call when a piece may have come into play. */
  follow(game: Game): void {
    if (!this.isOn || game.phase != Phase.Falling || game.position.pieces == this.newest) return;
    this.settle();
    // A piece that locked as it came was never seen, and cannot be gone back to.
    this.owesPatch = i32(game.position.pieces == this.newest + 1);
    if (!this.owesPatch) this.oldest = game.position.pieces;
    this.mayHaveMoved = game.position.lockLines | game.field.rubbleRows;
    this.newest = game.position.pieces;
    changetype<Position>(this.owesPatch ? later : kept).copy(game.position);
  }

  /** Does the slow part of `follow`. Call it at a time when no picture waits, such as a release. */
  settle(): void {
    if (!this.isOn || !this.owesPatch) return;
    this.owesPatch = 0;
    starts[(this.newest - 1) & (DEEPEST - 1)] = this.written;
    this.written = writePatch(this.written, this.mayHaveMoved);
    this.oldest = max(this.oldest, this.newest - DEEPEST);
    while (this.written - starts[this.oldest & (DEEPEST - 1)] > RING_BYTES) this.oldest++;
    kept.copy(later, MOMENT_CHUNKS);
  }

  /** No undo brings back time that has run out. */
  canUndo(game: Game): bool {
    const pieces = game.position.pieces;
    return this.isOn && !game.isTimeUp && pieces > this.oldest && pieces - 1 <= this.newest;
  }

  /** Puts the last piece that locked back at the top. Only if `canUndo`. */
  undo(game: Game): void {
    this.settle();
    // Between pieces, the newest moment is already the one that is wanted.
    if (game.position.pieces == this.newest) {
      const end = this.written;
      this.written = starts[--this.newest & (DEEPEST - 1)];
      applyPatch(this.written, end);
    }
    returnTo(game, changetype<Position>(kept));
  }
}

export const undoLog = changetype<UndoLog>(memory.data(offsetof<UndoLog>(), 4));

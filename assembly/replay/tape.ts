// What recording and playback share: the ring of replay bytes, and the replay format's codes.
import {
  PORT_REPLAY_END,
  PORT_REPLAY_START,
  PORT_TAPE,
  PORT_TAPE_BYTES,
  PORT_TAPE_WRITTEN,
} from '../interface';
import { Action } from '../engine/game';
import { Stream } from '../format/stream';
import { Port } from '../memory/ports';

/** "PMRP". */
export const REPLAY_MAGIC = 0x50524d50;
export const REPLAY_VERSION = 3;
/** Some 24 days. */
export const LONGEST_REPLAY_MS = i32.MAX_VALUE;

/** An event is a wait and a code. A code below Handling is the actions held from then on. */
export const enum Code {
  /** The seat's handling follows. */
  Handling = 0x80,
  /** Actions that need more than seven bits follow, as a number. */
  Actions,
  /** The seat's whole position follows, as after an undo. */
  Position,
  NextRound,
  /** The seat gives up the match. */
  Forfeit,
  // The next three are a duel's.
  /** An attack arrives. Its rows follow. */
  Rows,
  /** The seat's game has no more events in this round. */
  Stop,
  /** The round is judged. */
  Verdict,
  /** The result of each seat follows. */
  End = 0xff,
}

export const MOST_ACTIONS = Action.All | Action.Repeated | Action.Charged;

/** In a duel, the other events are timed by their own seat's clock. */
export function concernsBothSeats(code: Code): bool {
  return code == Code.NextRound || code == Code.Forfeit || code >= Code.Verdict;
}

/** About 800 pieces of ordinary play. */
const OWN_TAPE_BYTES = 0x4000;
const OWN_TAPE = memory.data(OWN_TAPE_BYTES);

/** Uses the module's own ring, unless the host has lent another. */
export function mountTape(): void {
  if (Port.read(PORT_TAPE) != 0) return;
  Port.write(PORT_TAPE, <i32>OWN_TAPE);
  Port.write(PORT_TAPE_BYTES, OWN_TAPE_BYTES);
}

export function openTape(stream: Stream, position: i32, end: i32): void {
  stream.open(Port.read(PORT_TAPE), Port.read(PORT_TAPE_BYTES) - 1, position, end);
}

export function hasReplay(): bool {
  return Port.read(PORT_REPLAY_END) != Port.read(PORT_REPLAY_START);
}

/** Whether the ring has come round over the byte at `position`. */
export function isOverrun(position: i32): bool {
  return <u32>(Port.read(PORT_TAPE_WRITTEN) - position) > <u32>Port.read(PORT_TAPE_BYTES);
}

// Plays a replay through the engine. Whatever grows with a game's length is done in slices.
import { HOST_IS_FAST, VERDICT_NONE } from '../interface';
import { Event } from '../engine/game';
import { host } from '../state/host';
import { Match, scratchMatch } from '../state/match';
import { READER_BYTES, Reader } from './reader';
import { Code } from './tape';

/** A slice is counted in work and never by a clock, so that it is the same on every host. */
const SLICE_WORK = 640;
const FAST_SLICE_WORK = 400 * SLICE_WORK;
/** A slice takes about half of this on a Pico, so that slices never queue up behind each other. */
export const SLICE_MS = 10;
const BYTES_IN_WORK = 3;
const SCAN_WORK = 4;
const STEP_WORK = 8;
const LOCK_WORK = 40;
const POSITION_WORK = 300;

export const enum Task {
  /** Nothing is left to do. */
  None,
  Check,
  /** Reading every event, to see that they are sound and to find the length. */
  Scan,
  Wind,
}

const reader = changetype<Reader>(memory.data(READER_BYTES, 4));
const describer = changetype<Reader>(memory.data(READER_BYTES, 4));

/** True when it has reached the end, or a problem. */
function scan(source: Reader, match: Match, work: i32): bool {
  while (!source.stream.problem) {
    if (work <= 0) return false;
    const code = source.readEvent(match, true);
    if (code == Code.End) break;
    work -= code == Code.Position ? POSITION_WORK : SCAN_WORK;
  }
  return true;
}

/** Puts the recorded result of the replay on the tape into `scratchMatch`. Returns a RESULT_. */
export function describeReplay(): i32 {
  describer.open();
  if (!describer.stream.problem) describer.check(i32.MAX_VALUE);
  if (!describer.stream.problem) describer.rewind(scratchMatch);
  while (!scan(describer, scratchMatch, FAST_SLICE_WORK));
  return describer.stream.problem;
}

@unmanaged
class Playback {
  atMs: i32;
  lengthMs: i32;
  task: Task;
  /** Where winding stops. */
  targetMs: i32;

  /** VERDICT_NONE until the end is reached. */
  @inline
  get verdict(): i32 {
    return reader.verdict;
  }

  /** A RESULT_. Once it is not OK, there is nothing to play and the match is spoilt. */
  @inline
  get problem(): i32 {
    return reader.stream.problem;
  }

  @inline
  get untilEventMs(): i32 {
    return reader.eventAtMs - this.atMs;
  }

  /** For the last finished replay. Call `work` until it is done. */
  open(): void {
    reader.open();
    reader.verdict = this.atMs = this.lengthMs = this.targetMs = 0;
    this.task = this.problem ? Task.None : Task.Check;
  }

  /** For one that was recorded here, and so needs no check. */
  openOwn(match: Match, lengthMs: i32): void {
    this.open();
    reader.trust();
    this.lengthMs = lengthMs;
    this.rewind(match);
  }

  /** Call `work` until it is done. */
  seek(match: Match, toMs: i32): void {
    this.targetMs = max(toMs, 0);
    if (this.task == Task.Check || this.task == Task.Scan) return;
    this.task = Task.Wind;
    if (this.targetMs < this.atMs) this.rewind(match);
  }

  /** Does one slice of the task. True when none is left. */
  work(match: Match): bool {
    const work = host.says(HOST_IS_FAST) ? FAST_SLICE_WORK : SLICE_WORK;
    if (this.task == Task.Check) {
      if (!reader.check(work * BYTES_IN_WORK)) return false;
      if (!this.problem) reader.rewind(match);
      this.task = Task.Scan;
    } else if (this.task == Task.Scan) {
      if (!scan(reader, match, work)) return false;
      this.lengthMs = reader.eventAtMs;
      if (!this.problem) this.rewind(match);
    } else if (this.task == Task.Wind && this.playTo(match, this.targetMs, work)) {
      this.task = Task.None;
    }
    if (this.problem) this.task = Task.None;
    return this.task == Task.None;
  }

  /** True once it is there, or at the replay's end. */
  playTo(match: Match, toMs: i32, work: i32): bool {
    while (this.verdict == VERDICT_NONE) {
      if (work <= 0) return false;
      const pieces = match.player.game.pieces + match.rival.game.pieces;
      const untilTimer = match.untilNextTimer();
      const step = <u32>(min(toMs, reader.eventAtMs) - this.atMs);
      if (untilTimer <= step || step != 0) {
        match.advance(min(untilTimer, step));
        this.atMs += min(untilTimer, step);
      } else if (this.atMs == reader.eventAtMs) {
        work -= this.playEvent(match);
      } else {
        break;
      }
      work -= pieces == match.player.game.pieces + match.rival.game.pieces ? STEP_WORK : LOCK_WORK;
    }
    return true;
  }

  private rewind(match: Match): void {
    reader.rewind(match);
    this.atMs = 0;
    this.task = Task.Wind;
  }

  /** Returns the work that it took, beyond a step's. */
  private playEvent(match: Match): i32 {
    const seat = reader.seatIn(match);
    const code = reader.readEvent(match, false);
    if (code == Code.Actions) match.act(seat, reader.actions);
    if (code == Code.Forfeit) match.forfeit(seat);
    if (code == Code.NextRound) match.nextRound();
    if (code != Code.NextRound && code != Code.Position) return 0;
    seat.game.events |= Event.Replaced;
    return POSITION_WORK;
  }
}

export const playback = changetype<Playback>(memory.data(offsetof<Playback>(), 4));

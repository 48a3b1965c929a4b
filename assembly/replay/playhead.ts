// A place in a replay, and the playing of a match on from there.
import { VERDICT_DIFFERENT, VERDICT_NONE } from '../interface';
import { Event } from '../engine/events';
import { Match } from '../match/match';
import { Table } from '../memory/table';
import { READER_BYTES, Reader } from './reader';
import { Code } from './tape';

// Work is counted and never timed, so that a slice of it is the same on every host.
const STEP_WORK = 8;
const LOCK_WORK = 40;
export const POSITION_WORK = 300;

/** The ways to say how far a replay has got. */
export const enum Measure {
  Ms,
  /** The player's locks. An undo and a new round count as one too. */
  Steps,
  /** Those of them that were finesse faults. */
  Faults,
}

const READER_AT = offsetof<Playhead>();
export const PLAYHEAD_BYTES = READER_AT + READER_BYTES;

/** Its reader follows the named fields. */
@unmanaged
export class Playhead {
  // One for each Measure, in that order.
  atMs: i32;
  steps: i32;
  faults: i32;

  private stepAtMs: i32;
  private stepWaste: i32;
  /** The game's clock at the recorded end. Once it is past that, no result can match. */
  lastClockMs: i32;

  @inline
  get reader(): Reader {
    return changetype<Reader>(changetype<usize>(this) + READER_AT);
  }

  @inline
  by(measure: Measure): i32 {
    return changetype<Table<i32>>(this)[measure];
  }

  /** The presses wasted on a piece that has locked at this very moment; else 0. */
  get waste(): i32 {
    return this.atMs == this.stepAtMs ? this.stepWaste : 0;
  }

  /** Whether it stands just where that count was reached, and not somewhere after. */
  isExactlyAt(measure: Measure): bool {
    return measure == Measure.Faults ? this.waste != 0 : this.atMs == this.stepAtMs;
  }

  rewind(match: Match): void {
    memory.fill(changetype<usize>(this), 0, offsetof<Playhead>('lastClockMs'));
    this.reader.rewind(match);
  }

  /** Stops there, or at the replay's end. Returns the work left, which is 0 only if it stopped short. */
  playTo(match: Match, measure: Measure, target: i32, work: i32): i32 {
    const reader = this.reader;
    const game = match.player.game;
    const toMs = measure == Measure.Ms ? target : i32.MAX_VALUE;
    for (; reader.verdict == VERDICT_NONE; work -= STEP_WORK) {
      if (work <= 0) return 0;
      const pieces = game.position.pieces;
      const rivalPieces = match.rival.game.position.pieces;
      const wasted = game.position.finesseFaults;
      const wait = <u32>(min(toMs, reader.eventAtMs) - this.atMs);
      const untilTimer = match.untilNextTimer();
      if (wait != 0 || untilTimer == 0) {
        match.advance(min(untilTimer, wait));
        this.atMs += min(untilTimer, wait);
        if (game.elapsedMs > this.lastClockMs) reader.verdict = VERDICT_DIFFERENT;
      } else if (this.atMs == reader.eventAtMs) {
        work -= this.playEvent(match);
      } else {
        break;
      }
      if (match.rival.game.position.pieces != rivalPieces) work -= LOCK_WORK;
      if (game.position.pieces == pieces) continue;
      work -= LOCK_WORK;
      this.countStep(game.position.finesseFaults - wasted);
      if (measure != Measure.Ms && this.by(measure) >= target) break;
    }
    return max(work, 1);
  }

  private countStep(waste: i32): void {
    this.steps++;
    this.stepAtMs = this.atMs;
    this.stepWaste = max(waste, 0);
    if (waste > 0) this.faults++;
  }

  /** Returns the work that it took, beyond a step's. */
  private playEvent(match: Match): i32 {
    const reader = this.reader;
    const seat = reader.seatIn(match);
    const code = reader.readEvent(match, false);
    // The bytes were sound when they were opened, but a host may have written over them since.
    if (reader.stream.problem) reader.verdict = VERDICT_DIFFERENT;
    if (code == Code.Actions) match.act(seat, reader.value);
    if (code == Code.Rows) seat.receive(reader.value);
    if (code == Code.Stop) seat.isStopped = true;
    if (code == Code.Verdict) match.judge();
    if (code == Code.Forfeit) match.forfeit(seat);
    if (code == Code.NextRound) match.nextRound();
    if (code != Code.NextRound && code != Code.Position) return 0;
    seat.game.events.note(Event.Replaced);
    return POSITION_WORK;
  }
}

/** That of the replay on show. */
export const playhead = changetype<Playhead>(memory.data(PLAYHEAD_BYTES, 4));

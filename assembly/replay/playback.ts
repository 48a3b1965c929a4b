// Opens a replay and winds it. Whatever grows with a game's length is done in slices.
import { HOST_IS_FAST } from '../interface';
import { Match, scratchMatch, shownMatch } from '../match/match';
import { host } from '../memory/host';
import { checkpoints } from './checkpoints';
import { Measure, POSITION_WORK, playhead } from './playhead';
import { READER_BYTES, Reader } from './reader';
import { survey } from './survey';
import { Code } from './tape';

const SLICE_WORK = 1600;
const FAST_SLICE_WORK = 160 * SLICE_WORK;
/** A slice takes about half of this on a Pico, so that slices never queue up behind each other. */
export const SLICE_MS = 10;
const BYTES_IN_WORK = 3;
const SCAN_WORK = 4;

export const enum Task {
  /** Nothing is left to do. */
  None,
  Check,
  /** Reading every event, to see that they are sound and to find the length. */
  Scan,
  Wind,
}

const describer = changetype<Reader>(memory.data(READER_BYTES, 4));

export function sliceWork(): i32 {
  return host.says(HOST_IS_FAST) ? FAST_SLICE_WORK : SLICE_WORK;
}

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

/** Moves `playhead`, and with it the match on show. */
@unmanaged
class Playback {
  lengthMs: i32;
  task: Task;
  /** Where winding stops. */
  measure: Measure;
  target: i32;

  /** VERDICT_NONE until the end is reached. */
  get verdict(): i32 {
    return playhead.reader.verdict;
  }

  /** A RESULT_. Once it is not OK, there is nothing to play and the match is spoilt. */
  get problem(): i32 {
    return playhead.reader.stream.problem;
  }

  /** For the last finished replay. Call `work` until it is done. */
  open(): void {
    playhead.reader.open();
    playhead.reader.verdict = playhead.atMs = this.lengthMs = this.target = 0;
    this.measure = Measure.Ms;
    this.task = Task.Check;
  }

  /** For one that was recorded here, and so needs no check. */
  openOwn(lengthMs: i32): void {
    this.open();
    playhead.reader.trust();
    this.begin(lengthMs, i32.MAX_VALUE);
  }

  /** Call `work` until it is done. */
  seek(measure: Measure, target: i32): void {
    // The start is no step and no fault, so only a time can name it.
    this.measure = measure = target > 0 ? measure : Measure.Ms;
    this.target = target = max(target, 0);
    if (this.task == Task.Check || this.task == Task.Scan) return;
    this.task = Task.Wind;
    const isBehind = target < playhead.by(measure) + i32(measure != Measure.Ms);
    if (isBehind && !checkpoints.returnBefore(measure, target)) playhead.rewind(shownMatch);
  }

  /** Does one slice of the task. True when none is left. */
  work(): bool {
    if (!this.problem) this.doSlice(sliceWork());
    if (this.problem) this.task = Task.None;
    return this.task == Task.None;
  }

  /** True once it is there, or at the replay's end. */
  playTo(measure: Measure, target: i32, work: i32): bool {
    const isThere = playhead.playTo(shownMatch, measure, target, work) != 0;
    checkpoints.follow();
    return isThere;
  }

  private doSlice(work: i32): void {
    const reader = playhead.reader;
    if (this.task == Task.Check) {
      if (!reader.check(work * BYTES_IN_WORK) || this.problem) return;
      reader.rewind(shownMatch);
      this.task = Task.Scan;
    } else if (this.task == Task.Scan) {
      if (!scan(reader, shownMatch, work) || this.problem) return;
      // Each round of a match has a clock of its own.
      const clockMs = shownMatch.hasRival ? i32.MAX_VALUE : shownMatch.player.game.elapsedMs;
      this.begin(reader.eventAtMs, clockMs);
    } else if (this.task == Task.Wind && this.playTo(this.measure, this.target, work)) {
      this.task = Task.None;
    }
  }

  private begin(lengthMs: i32, lastClockMs: i32): void {
    this.lengthMs = lengthMs;
    this.task = Task.Wind;
    playhead.lastClockMs = lastClockMs;
    playhead.rewind(shownMatch);
    checkpoints.clear();
    survey.begin(lengthMs);
  }
}

export const playback = changetype<Playback>(memory.data(offsetof<Playback>(), 4));

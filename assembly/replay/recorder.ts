import * as abi from '../interface';
import { Action } from '../engine/game';
import { writeRun } from '../format/run';
import { writeHandling, writePosition, writePositions, writeSetup } from '../format/snapshot';
import { FNV_OFFSET, Stream } from '../format/stream';
import { RESULT } from '../format/values';
import { Match } from '../match/match';
import { Seat } from '../match/seat';
import { Port } from '../memory/ports';
import { Code, LONGEST_REPLAY_MS, REPLAY_MAGIC, REPLAY_VERSION, isOverrun, openTape } from './tape';

/** How long a replay shows an ended round before the next. */
const ROUND_BREAK_MS = 1500;

const stream = changetype<Stream>(memory.data(offsetof<Stream>(), 4));

/** Writes a match to the tape, by the time that has passed in it, so pauses leave no trace. */
@unmanaged
class Recorder {
  private isOn: i32;
  /** Where on the tape this recording begins. */
  private start: i32;
  private hasOverrun: i32;
  /** Of this recording so far, or of the last that was finished. */
  private lengthMs: u32;
  /** Where the last finished recording ends, and how long it plays. */
  finishedAt: i32;
  finishedMs: i32;
  private lastEventMs: u32;
  private seatCount: i32;
  private checksum: u32;

  get isRecording(): bool {
    return this.isOn != 0;
  }

  /** Whether the host has put something on the tape in the middle of the recording. */
  get isInterrupted(): bool {
    return this.isOn != 0 && stream.position != Port.read(abi.PORT_TAPE_WRITTEN);
  }

  /** A match that its options alone do not give needs its positions recorded too. */
  begin(match: Match, withPositions: bool): void {
    this.isOn = 1;
    this.hasOverrun = 0;
    this.start = Port.read(abi.PORT_TAPE_WRITTEN);
    this.lengthMs = this.lastEventMs = 0;
    this.seatCount = match.seatCount;
    this.checksum = FNV_OFFSET;
    openTape(stream, this.start, this.start - 1);
    stream.writeHeader(REPLAY_MAGIC, REPLAY_VERSION);
    writeSetup(stream, match);
    stream.writeNumber(i32(withPositions));
    if (withPositions) writePositions(stream, match);
    this.publish();
  }

  /** Leaves no replay. */
  abandon(): void {
    this.isOn = 0;
  }

  /** True once in a recording: when the ring has come round over its start. */
  takeOverrun(): bool {
    if (!this.isOn || this.hasOverrun || !isOverrun(this.start)) return false;
    this.hasOverrun = 1;
    return true;
  }

  @inline
  elapse(ms: u32): void {
    this.lengthMs += min<u32>(ms, LONGEST_REPLAY_MS - this.lengthMs);
  }

  recordActions(seat: Seat, actions: Action): void {
    if (!this.isOn) return;
    this.writeEvent(seat, actions < Code.Handling ? actions : Code.Actions);
    if (actions >= Code.Handling) stream.writeNumber(actions);
    this.publish();
  }

  /** Call after a change of handling or position, and before a forfeit or the next round. */
  record(seat: Seat, code: Code): void {
    if (!this.isOn) return;
    if (code == Code.NextRound) this.elapse(ROUND_BREAK_MS);
    this.writeEvent(seat, code);
    if (code == Code.Handling) writeHandling(stream, seat.game);
    if (code == Code.Position) writePosition(stream, seat.game);
    this.publish();
  }

  /** `bestOf` is for PORT_REPLAY_BEST_OF. */
  finish(match: Match, bestOf: i32): void {
    if (!this.isOn) return;
    this.isOn = 0;
    this.writeEvent(match.player, Code.End);
    // An undo may have changed these since the start.
    stream.writeNumber(match.flags);
    for (let number = 0; number < match.seatCount; number++) {
      writeRun(stream, match.seat(number).game, RESULT);
    }
    this.publish();
    stream.writeWord(this.checksum);
    this.finishedAt = stream.position;
    this.finishedMs = this.lengthMs;
    Port.write(abi.PORT_TAPE_WRITTEN, stream.position);
    Port.write(abi.PORT_REPLAY_START, this.start);
    Port.write(abi.PORT_REPLAY_END, stream.position);
    Port.write(abi.PORT_REPLAY_BEST_OF, bestOf);
    Port.increase(abi.PORT_REPLAY_COUNT);
  }

  /** The seats' events share one stream, in order, since an attack's fate hangs on that order. */
  private writeEvent(seat: Seat, code: i32): void {
    stream.writeNumber((this.lengthMs - this.lastEventMs) * this.seatCount + seat.number);
    stream.writeByte(code);
    this.lastEventMs = this.lengthMs;
  }

  /** Tells the host of what has been written since the last time. */
  private publish(): void {
    this.checksum = stream.hash(this.checksum, Port.read(abi.PORT_TAPE_WRITTEN), stream.position);
    Port.write(abi.PORT_TAPE_WRITTEN, stream.position);
  }
}

export const recorder = changetype<Recorder>(memory.data(offsetof<Recorder>(), 4));

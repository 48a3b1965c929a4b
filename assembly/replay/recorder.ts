import * as abi from '../interface';
import { Action } from '../engine/game';
import { writeRun } from '../format/run';
import { writeHandling, writePosition, writePositions, writeSetup } from '../format/snapshot';
import { FNV_OFFSET, Stream } from '../format/stream';
import { RESULT } from '../format/values';
import { MOST_SEATS, Match } from '../match/match';
import { Seat } from '../match/seat';
import { Port } from '../memory/ports';
import { Table } from '../memory/table';
import {
  Code,
  LONGEST_REPLAY_MS,
  REPLAY_MAGIC,
  REPLAY_VERSION,
  concernsBothSeats,
  isOverrun,
  openTape,
} from './tape';

/** How long a replay shows an ended round before the next. */
const ROUND_BREAK_MS = 1500;

/** In a duel: the time of each seat's last event, from the replay's start. */
const lastOfSeatMs = changetype<Table<u32>>(memory.data(MOST_SEATS * sizeof<u32>(), 4));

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
  private match: Match;
  /** Where the round of a duel begins. */
  private roundAtMs: u32;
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
    this.lengthMs = this.lastEventMs = this.roundAtMs = 0;
    lastOfSeatMs.clear(MOST_SEATS);
    this.match = match;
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

  recordRows(seat: Seat, rows: i32): void {
    if (!this.isOn) return;
    this.writeEvent(seat, Code.Rows);
    stream.writeNumber(rows);
    this.publish();
  }

  /** Call after a change of handling or position, and before anything else. */
  record(seat: Seat, code: Code): void {
    if (!this.isOn) return;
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
    const match = this.match;
    if (match.isDuel) {
      if (!concernsBothSeats(code)) return this.writeOwnEvent(seat, code);
      this.joinSeats();
    }
    if (code == Code.NextRound) this.elapse(ROUND_BREAK_MS);
    stream.writeNumber((this.lengthMs - this.lastEventMs) * match.seatCount + seat.number);
    stream.writeByte(code);
    this.lastEventMs = this.lengthMs;
    if (!match.isDuel) return;
    lastOfSeatMs[0] = lastOfSeatMs[1] = this.lengthMs;
    if (code == Code.NextRound) this.roundAtMs = this.lengthMs;
  }

  private writeOwnEvent(seat: Seat, code: i32): void {
    const atMs = this.roundAtMs + seat.game.elapsedMs;
    stream.writeNumber((atMs - lastOfSeatMs[seat.number]) * MOST_SEATS + seat.number);
    stream.writeByte(code);
    lastOfSeatMs[seat.number] = atMs;
  }

  /** An event of both seats comes when both games have stopped, the later one too. */
  private joinSeats(): void {
    for (let number = 0; number < MOST_SEATS && !this.match.roundIsOver; number++) {
      const seat = this.match.seat(number);
      if (!seat.isStopped) this.writeOwnEvent(seat, Code.Stop);
    }
    this.lengthMs = this.lastEventMs = max(lastOfSeatMs[0], lastOfSeatMs[1]);
  }

  /** Tells the host of what has been written since the last time. */
  private publish(): void {
    this.checksum = stream.hash(this.checksum, Port.read(abi.PORT_TAPE_WRITTEN), stream.position);
    Port.write(abi.PORT_TAPE_WRITTEN, stream.position);
  }
}

export const recorder = changetype<Recorder>(memory.data(offsetof<Recorder>(), 4));

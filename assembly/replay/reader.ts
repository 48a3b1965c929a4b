// Reads the last finished replay on the tape, an event at a time.
import * as abi from '../interface';
import { MOST_ROWS_IN_ATTACK } from '../engine/attack';
import { GAME_BYTES, Game } from '../engine/game';
import { readRun } from '../format/run';
import { readHandling, readPosition, readPositions, readSetup } from '../format/snapshot';
import { CHECKSUM_BYTES, FNV_OFFSET, Stream } from '../format/stream';
import { FIRST_RESULT, RESULT } from '../format/values';
import { MOST_SEATS, Match } from '../match/match';
import { Seat } from '../match/seat';
import { Port } from '../memory/ports';
import { Records } from '../memory/table';
import { Strand, later } from './strands';
import {
  Code,
  MOST_ACTIONS,
  REPLAY_MAGIC,
  REPLAY_VERSION,
  concernsBothSeats,
  openTape,
} from './tape';

const STREAM_AT = offsetof<Reader>();
const STRANDS_AT = STREAM_AT + offsetof<Stream>();
export const READER_BYTES = STRANDS_AT + MOST_SEATS * offsetof<Strand>();

/** Holds only the numbers of a recorded result. */
const recorded = changetype<Game>(memory.data(GAME_BYTES, 4));

function hasRecordedResult(game: Game): bool {
  for (let index = 0; index < FIRST_RESULT; index++) {
    const at = RESULT[index].at;
    const value = load<i32>(changetype<usize>(game) + at);
    if (value != load<i32>(changetype<usize>(recorded) + at)) return false;
  }
  return true;
}

/** Its stream follows the named fields, and then a duel's strands. */
@unmanaged
export class Reader {
  /** The time of the next event, from the replay's start. */
  eventAtMs: i32;
  /** After `readEvent` has given Code.Actions or Code.Rows: those. */
  value: i32;
  /** A VERDICT_ value, for the match that the events were read into. */
  verdict: i32;
  private seatNumber: i32;
  private body: i32;
  private checksum: u32;
  private checkedTo: i32;

  @inline
  get stream(): Stream {
    return changetype<Stream>(changetype<usize>(this) + STREAM_AT);
  }

  @inline
  private get strands(): Records<Strand> {
    return changetype<Records<Strand>>(changetype<usize>(this) + STRANDS_AT);
  }

  /** Reads the header. Call `check` next, or else `trust`. */
  open(): void {
    const stream = this.stream;
    this.checkedTo = Port.read(abi.PORT_REPLAY_START);
    this.checksum = FNV_OFFSET;
    openTape(stream, this.checkedTo, Port.read(abi.PORT_REPLAY_END));
    stream.readHeader(REPLAY_MAGIC, REPLAY_VERSION);
    this.body = stream.position;
  }

  /** Takes up to `count` more bytes into the checksum. True when it has been compared. */
  check(count: i32): bool {
    const stream = this.stream;
    const left = stream.end - CHECKSUM_BYTES - this.checkedTo;
    this.checksum = stream.hash(
      this.checksum,
      this.checkedTo,
      (this.checkedTo += min(count, left)),
    );
    if (left > count) return false;
    stream.checkEnd(this.checksum);
    return true;
  }

  trust(): void {
    this.stream.end -= CHECKSUM_BYTES;
  }

  /** Puts the match as it was when recording began. */
  rewind(match: Match): void {
    const stream = this.stream;
    stream.position = this.body;
    readSetup(stream, match);
    if (stream.readNumber(0, 1)) readPositions(stream, match);
    else if (!stream.problem) match.begin(true);
    this.eventAtMs = 0;
    this.verdict = abi.VERDICT_NONE;
    this.readWait(match, true);
  }

  /** The seat that the next event is for. */
  seatIn(match: Match): Seat {
    return match.seat(this.seatNumber);
  }

  /**
   * Reads an event, and the time of the next. Handling and positions go straight into the match.
   * With `takesResult`, so does the result at the end, which is otherwise only compared.
   */
  readEvent(match: Match, takesResult: bool): Code {
    const stream = this.stream;
    const game = this.seatIn(match).game;
    let code = stream.readByte();
    if (code < Code.Handling) {
      this.value = code;
      code = Code.Actions;
    } else if (code == Code.End) {
      this.readResults(match, takesResult);
      return code;
    } else {
      const lastCode = match.isDuel ? Code.Verdict : Code.Forfeit;
      stream.require(code <= (stream.version == 1 ? Code.Handling : lastCode));
      if (code == Code.Handling) readHandling(stream, game);
      if (code == Code.Actions) this.value = stream.readNumber(0, MOST_ACTIONS);
      if (code == Code.Rows) this.value = stream.readNumber(1, MOST_ROWS_IN_ATTACK);
      if (code == Code.Position) readPosition(stream, game);
    }
    this.readWait(match, concernsBothSeats(code));
    return code;
  }

  private readWait(match: Match, movesBothSeats: bool): void {
    if (match.isDuel) return this.followStrands(movesBothSeats);
    let waitMs = <u32>this.stream.readAnyNumber();
    this.seatNumber = match.hasRival ? waitMs & 1 : 0;
    if (match.hasRival) waitMs >>= 1;
    this.eventAtMs = later(this.stream, this.eventAtMs, waitMs);
  }

  /** Goes to whichever seat's event is the earlier. One of both seats waits for both to reach it. */
  private followStrands(movesBothSeats: bool): void {
    const stream = this.stream;
    const from = stream.position;
    for (let number = 0; number < MOST_SEATS; number++) {
      if (!movesBothSeats && number != this.seatNumber) continue;
      stream.position = from;
      this.strands[number].atMs = this.eventAtMs;
      this.strands[number].moveOn(stream, number);
    }
    const one = this.strands[0];
    const other = this.strands[1];
    const next = one.isShared || (!other.isShared && other.atMs < one.atMs) ? other : one;
    stream.position = next.position;
    this.seatNumber = next.seatNumber;
    this.eventAtMs = next.isShared
      ? later(stream, max(one.atMs, other.atMs), next.sharedWaitMs)
      : next.atMs;
  }

  private readResults(match: Match, takesResult: bool): void {
    const stream = this.stream;
    if (stream.version != 1) match.flags = stream.readAnyNumber();
    this.verdict = abi.VERDICT_SAME;
    for (let number = 0; number < match.seatCount; number++) {
      const game = match.seat(number).game;
      readRun(stream, takesResult ? game : recorded, RESULT, FIRST_RESULT);
      if (!takesResult && !hasRecordedResult(game)) this.verdict = abi.VERDICT_DIFFERENT;
    }
    stream.require(stream.left == 0);
  }
}

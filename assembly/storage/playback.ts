import {
  PORT_REPLAY_END,
  PORT_REPLAY_START,
  RESULT_DAMAGED,
  RESULT_OK,
  VERDICT_DIFFERENT,
  VERDICT_NONE,
  VERDICT_SAME,
} from '../interface';
import { setActions } from '../engine/controls';
import { ALL_ACTIONS, Game, MAX_COUNT } from '../engine/game';
import { addRubble, begin } from '../engine/setup';
import { runFor } from '../engine/timers';
import { Port } from '../memory/ports';
import {
  HANDLING,
  RESULT,
  readOptions,
  readPosition,
  readValues,
  readsSameResult,
} from './snapshot';
import { Stream } from './stream';
import { EVENT_END, EVENT_HANDLING, REPLAY_MAGIC, REPLAY_VERSION, openTape } from './tape';

const stream = changetype<Stream>(memory.data(offsetof<Stream>(), 4));

/** Plays the last finished replay on the tape through the engine. */
@unmanaged
class Playback {
  atMs: i32;
  lengthMs: i32;
  untilEventMs: i32;
  /** VERDICT_NONE until the end is reached. */
  verdict: i32;
  private body: i32;

  /** Checks the whole replay, and returns a RESULT_. The game is spoilt if it is DAMAGED. */
  open(game: Game): i32 {
    openTape(stream, Port.read(PORT_REPLAY_START), Port.read(PORT_REPLAY_END));
    const result = stream.unwrap(REPLAY_MAGIC, REPLAY_VERSION);
    if (result != RESULT_OK) return result;
    this.body = stream.position;
    this.rewind(game);
    this.lengthMs = this.untilEventMs;
    while (!stream.failed && this.readEvent(game) != EVENT_END) {
      this.lengthMs += this.untilEventMs;
      stream.require(this.lengthMs <= MAX_COUNT);
    }
    if (stream.failed || stream.left != 0) return RESULT_DAMAGED;
    this.rewind(game);
    return RESULT_OK;
  }

  rewind(game: Game): void {
    stream.position = this.body;
    readOptions(stream, game);
    if (stream.readNumber(0, 1)) {
      readPosition(stream, game);
    } else {
      addRubble(game);
      begin(game);
    }
    this.atMs = 0;
    this.verdict = VERDICT_NONE;
    this.untilEventMs = stream.readNumber(0, MAX_COUNT);
  }

  /** Stops at the replay's end. */
  playFor(game: Game, ms: i32): void {
    while (this.verdict == VERDICT_NONE) {
      const step = min(ms, this.untilEventMs);
      runFor(game, step);
      ms -= step;
      this.atMs += step;
      if ((this.untilEventMs -= step) != 0) return;
      const code = this.readEvent(game);
      if (code <= ALL_ACTIONS) setActions(game, code);
    }
  }

  /** Reads an event and the wait for the next one, and returns its code. */
  private readEvent(game: Game): i32 {
    const code = stream.readByte();
    if (code == EVENT_END) {
      this.verdict = readsSameResult(stream, game) ? VERDICT_SAME : VERDICT_DIFFERENT;
      return code;
    }
    stream.require(code <= EVENT_HANDLING);
    if (code == EVENT_HANDLING) readValues(stream, game, HANDLING, RESULT);
    this.untilEventMs = stream.readNumber(0, MAX_COUNT);
    return code;
  }
}

export const playback = changetype<Playback>(memory.data(offsetof<Playback>(), 4));

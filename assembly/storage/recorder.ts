import {
  PORT_REPLAY_COUNT,
  PORT_REPLAY_END,
  PORT_REPLAY_START,
  PORT_TAPE_WRITTEN,
} from '../interface';
import { Game } from '../engine/game';
import { Port } from '../memory/ports';
import { HANDLING, RESULT, RESULT_END, writeOptions, writePosition, writeValues } from './snapshot';
import { Stream } from './stream';
import { EVENT_END, EVENT_HANDLING, REPLAY_MAGIC, REPLAY_VERSION, openTape } from './tape';

const stream = changetype<Stream>(memory.data(offsetof<Stream>(), 4));

/** Writes a game's actions to the tape, by the game's own clock, so pauses leave no trace. */
@unmanaged
class Recorder {
  isOn: i32;
  /** Where on the tape this recording begins. */
  start: i32;
  private lastEventMs: i32;

  /** A game that its options alone do not give needs its position recorded too. */
  begin(game: Game, withPosition: bool): void {
    this.isOn = 1;
    this.start = Port.read(PORT_TAPE_WRITTEN);
    this.lastEventMs = game.elapsedMs;
    openTape(stream, this.start, 0);
    stream.writeHeader(REPLAY_MAGIC, REPLAY_VERSION);
    writeOptions(stream, game);
    stream.writeNumber(i32(withPosition));
    if (withPosition) writePosition(stream, game);
    Port.write(PORT_TAPE_WRITTEN, stream.position);
  }

  /** Takes the actions now held, EVENT_HANDLING after a change of settings, or EVENT_END. */
  record(game: Game, code: i32): void {
    if (!this.isOn) return;
    stream.writeNumber(game.elapsedMs - this.lastEventMs);
    stream.writeByte(code);
    this.lastEventMs = game.elapsedMs;
    if (code == EVENT_HANDLING) writeValues(stream, game, HANDLING, RESULT);
    if (code == EVENT_END) this.close(game);
    Port.write(PORT_TAPE_WRITTEN, stream.position);
  }

  private close(game: Game): void {
    writeValues(stream, game, RESULT, RESULT_END);
    stream.writeChecksum();
    this.isOn = 0;
    Port.write(PORT_REPLAY_START, this.start);
    Port.write(PORT_REPLAY_END, stream.position);
    Port.increase(PORT_REPLAY_COUNT);
  }
}

export const recorder = changetype<Recorder>(memory.data(offsetof<Recorder>(), 4));

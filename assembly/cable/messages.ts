// What the two sides tell each other. A message is its length, its kind, and the numbers named here.
import { Game } from '../engine/game';
import { Stream } from '../format/stream';
import { outbox } from './mail';

export const enum Message {
  /** The sender's name and shield, the rounds to win, and how often those have been changed. */
  Terms,
  /** Which of the reader's terms the sender is ready to play on. */
  Ready,
  /** From the first side only: the rounds to win, its shield, and the other's. */
  Start,
  /** The sender has begun this round. */
  Round,
  /** How often the match has been paused or resumed. */
  Pauses,
  /** The match ends early. An Ending follows. */
  End,
  /** The sender has gone to its title. */
  Leave,

  // The rest are events of the sender's game. Each begins with the time by that game's clock.
  Time,
  /** The run that a replay has. */
  Handling,
  /** The game has no more events in this round. */
  Stop,
  /** What is held from now on. */
  Actions,
  /** An attack arrives: its rows, after the shield. */
  Rows,
  /** A piece has locked: a hash of the field. */
  Check,
}

const draft = changetype<Stream>(memory.data(offsetof<Stream>(), 4));

/** Write its numbers to the stream, then `post` it. */
export function compose(kind: Message): Stream {
  outbox.open(draft);
  draft.writeByte(kind);
  return draft;
}

export function composeEvent(kind: Message, game: Game): Stream {
  compose(kind).writeNumber(game.elapsedMs);
  return draft;
}

export function post(): void {
  outbox.post(draft);
}

export function tell(kind: Message, value: i32): void {
  compose(kind).writeNumber(value);
  post();
}

export function tellEvent(kind: Message, game: Game, value: i32): void {
  composeEvent(kind, game).writeNumber(value);
  post();
}

import { Event } from '../engine/events';
import { GAME_BYTES, Game, addUpTo } from '../engine/game';

/** Who presses a seat's keys. Each of them ends in `Match.act`, so another kind needs no new rule. */
export const enum Controller {
  Buttons,
  /** Its hands also play the places that a host offers. */
  Bot,
}

const GAME_AT = offsetof<Seat>();
export const SEAT_BYTES = GAME_AT + GAME_BYTES;

/** A game and whoever controls it. The game follows the named fields. */
@unmanaged
export class Seat {
  /** 0 for the player, 1 for the opponent. */
  number: i32;
  controller: Controller;
  /** Until a bot's next step. */
  thinkLeftMs: u32;

  wins: i32;
  // The figures of the rounds before this one.
  earlierPieces: i32;
  earlierAttack: i32;
  earlierMs: i32;
  earlierScore: i32;
  earlierLines: i32;
  earlierKeys: i32;
  earlierFaults: i32;

  // What has happened since the last picture.
  changes: Event;
  changedRows: i32;

  @inline
  get game(): Game {
    return changetype<Game>(changetype<usize>(this) + GAME_AT);
  }

  @inline
  get hasBot(): bool {
    return this.controller == Controller.Bot;
  }

  /** Over all its rounds. */
  get pieces(): i32 {
    return addUpTo(this.earlierPieces, this.game.position.pieces);
  }

  /** Takes the game's news, notes it for the next picture, and returns it. */
  takeEvents(): Event {
    const game = this.game;
    const events = game.events.kinds;
    this.changes |= events;
    this.changedRows |= game.events.changedRows;
    game.events.kinds = game.events.changedRows = 0;
    return events;
  }

  /** Adds the game's figures to those of the earlier rounds. */
  closeRound(): void {
    const position = this.game.position;
    this.earlierPieces = addUpTo(this.earlierPieces, position.pieces);
    this.earlierAttack = addUpTo(this.earlierAttack, position.attack);
    this.earlierMs = addUpTo(this.earlierMs, this.game.elapsedMs);
    this.earlierScore = addUpTo(this.earlierScore, position.score);
    this.earlierLines = addUpTo(this.earlierLines, position.lines);
    this.earlierKeys = addUpTo(this.earlierKeys, position.keys);
    this.earlierFaults = addUpTo(this.earlierFaults, position.finesseFaults);
  }
}

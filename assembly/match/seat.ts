import { receive } from '../engine/attack';
import { Event } from '../engine/events';
import { GAME_BYTES, Game, addUpTo } from '../engine/game';
import { Name } from './name';

/** Who presses a seat's keys. Each of them ends in `Match.act`, so another kind needs no new rule. */
export const enum Controller {
  Buttons,
  /** Its hands also play the places that a host offers. */
  Bot,
  /** A person on another device. The game moves only as far as they have told of it. */
  Cable,
}

/** A shield keeps off so many quarters of the rows that are sent to its side. */
export const MOST_SHIELD = 3;
export const QUARTERS = 4;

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

  name: Name;
  shield: i32;
  /** In a duel: its game has had its last event of the round. */
  isStopped: i32;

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

  /** Whether its game keeps this side's time. */
  @inline
  get isRunning(): bool {
    return !this.isStopped && this.controller != Controller.Cable;
  }

  /** Nothing more happens to its game in this round. */
  get isDone(): bool {
    return this.isStopped != 0 || this.game.isOver;
  }

  /** Over all its rounds. */
  get pieces(): i32 {
    return addUpTo(this.earlierPieces, this.game.position.pieces);
  }

  /** In a duel, where an attack's arrival is an event of its own. */
  receive(rows: i32): void {
    if (!this.isStopped) receive(this.game, rows);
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
    this.isStopped = false;
    this.earlierMs = addUpTo(this.earlierMs, this.game.elapsedMs);
    this.earlierScore = addUpTo(this.earlierScore, position.score);
    this.earlierLines = addUpTo(this.earlierLines, position.lines);
    this.earlierKeys = addUpTo(this.earlierKeys, position.keys);
    this.earlierFaults = addUpTo(this.earlierFaults, position.finesseFaults);
  }
}

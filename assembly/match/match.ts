import { GRADE_COUNT, OPPONENT_PERSON } from '../interface';
import { PRESSURE_FROM_MS, receive } from '../engine/attack';
import { setActions } from '../engine/controls';
import { Action, Game, Phase, addUpTo } from '../engine/game';
import { Rule } from '../engine/mode';
import { mix } from '../engine/random';
import { addRubble } from '../engine/rubble';
import { begin, prepare, reseed, useLatestRevision } from '../engine/setup';
import { NEVER, advance, untilNextTimer } from '../engine/timers';
import { NO_NAME } from './name';
import { SEAT_BYTES, Seat } from './seat';

export const MOST_SEATS = 2;
export const USUAL_ROUNDS_TO_WIN = 2;
export const MOST_ROUNDS_TO_WIN = 5;

export const SEATS_AT = offsetof<Match>();
export const MATCH_BYTES = SEATS_AT + MOST_SEATS * SEAT_BYTES;

function deliver(from: Game, to: Game): void {
  if (from.events.outgoing != 0) receive(to, from.events.outgoing);
  from.events.outgoing = 0;
}

function lostAtMs(game: Game): i32 {
  return game.phase == Phase.Lost ? game.elapsedMs : i32.MAX_VALUE;
}

/**
 * One seat alone, or two that play rounds against each other. In a duel each game has a clock of its
 * own, and nothing passes between them by itself. The seats follow the named fields.
 */
@unmanaged
export class Match {
  seatCount: i32;
  /** With two seats: a grade, OPPONENT_HOST or OPPONENT_PERSON. */
  opponent: i32;
  /** GAME_ bits. */
  flags: i32;
  /** From 0. */
  round: i32;
  roundsToWin: i32;
  /** In a duel: the round has been judged. */
  private hasVerdict: i32;

  @inline
  seat(number: i32): Seat {
    return changetype<Seat>(changetype<usize>(this) + SEATS_AT + number * SEAT_BYTES);
  }

  @inline
  get player(): Seat {
    return this.seat(0);
  }

  @inline
  get rival(): Seat {
    return this.seat(1);
  }

  @inline
  get hasRival(): bool {
    return this.seatCount > 1;
  }

  @inline
  get isDuel(): bool {
    return this.opponent == OPPONENT_PERSON;
  }

  /** But for a duel's, both games of a round end together. */
  get roundIsOver(): bool {
    return this.isDuel ? this.hasVerdict != 0 : this.player.game.isOver;
  }

  get awaitsVerdict(): bool {
    return this.player.isStopped != 0 && this.rival.isStopped != 0 && !this.hasVerdict;
  }

  /** By the player. */
  get isWon(): bool {
    return this.player.wins == this.roundsToWin;
  }

  get isOver(): bool {
    if (!this.roundIsOver) return false;
    return !this.hasRival || max(this.player.wins, this.rival.wins) >= this.roundsToWin;
  }

  /** Rises as the match is played, whatever is undone. */
  get progress(): i32 {
    return this.round + this.player.earlierMs + this.player.game.elapsedMs;
  }

  /** Whether the player has just beaten a grade that has another above it. */
  get leadsToNextGrade(): bool {
    return this.isWon && this.opponent < GRADE_COUNT && !this.player.game.mode.has(Rule.Duel);
  }

  /** Leaves one seat, with a cleared game. */
  clear(): void {
    memory.fill(changetype<usize>(this), 0, MATCH_BYTES);
    this.seatCount = 1;
    this.roundsToWin = USUAL_ROUNDS_TO_WIN;
    this.rival.number = 1;
  }

  /** For a match that is played on from a stored position. */
  useLatestRules(): void {
    for (let number = 0; number < this.seatCount; number++) {
      useLatestRevision(this.seat(number).game);
    }
  }

  /** Gives the other seat to a grade of the bot. */
  replaceRival(grade: i32): void {
    this.opponent = grade;
    this.rival.name = NO_NAME;
    // A duel has left its attacks where they were made.
    this.player.game.events.outgoing = this.rival.game.events.outgoing = 0;
  }

  copy(source: Match): void {
    memory.copy(changetype<usize>(this), changetype<usize>(source), MATCH_BYTES);
  }

  @inline
  untilNextTimer(): u32 {
    return this.hasRival ? this.untilEithersTimer() : untilNextTimer(this.player.game);
  }

  /** Lets time pass, up to `untilNextTimer` and no further. */
  @inline
  advance(ms: u32): void {
    if (this.hasRival) this.advanceBoth(ms);
    else advance(this.player.game, ms);
  }

  /** Holds these actions at a seat from now on. */
  @inline
  act(seat: Seat, actions: Action): void {
    const wasOver = seat.game.isOver;
    if (!seat.isStopped) setActions(seat.game, actions);
    if (this.hasRival && !wasOver) this.exchange();
  }

  /** Ends a duel's round. The game that was lost first loses it, and at the same time both do. */
  judge(): void {
    if (!this.awaitsVerdict) return;
    const playerMs = lostAtMs(this.player.game);
    const rivalMs = lostAtMs(this.rival.game);
    this.player.game.end(playerMs > rivalMs ? Phase.Won : Phase.Lost);
    this.rival.game.end(rivalMs > playerMs ? Phase.Won : Phase.Lost);
    if (playerMs != rivalMs) (playerMs > rivalMs ? this.player : this.rival).wins++;
    this.hasVerdict = true;
  }

  /** One of two seats gives up the whole match. */
  forfeit(seat: Seat): void {
    if (!this.hasRival || this.isOver) return;
    const other = this.seat(1 - seat.number);
    seat.game.end(Phase.Lost);
    other.game.end(Phase.Won);
    other.wins = this.roundsToWin;
    this.hasVerdict = true;
  }

  /** Starts both games afresh, with the options that they had and new pieces. */
  nextRound(): void {
    this.round = addUpTo(this.round, 1);
    this.hasVerdict = false;
    for (let number = 0; number < this.seatCount; number++) {
      const game = this.seat(number).game;
      const mode = game.mode;
      this.seat(number).closeRound();
      game.clearPlay();
      prepare(game, mode);
      reseed(game, game.options.seed ^ mix(this.round));
    }
    this.begin(true);
  }

  /** Brings in the first pieces of games that have been prepared. */
  begin(withRubble: bool): void {
    for (let number = 0; number < this.seatCount; number++) {
      const game = this.seat(number).game;
      if (withRubble) addRubble(game);
      if (this.hasRival) game.position.riseLeftMs = PRESSURE_FROM_MS;
      begin(game);
    }
  }

  private untilEithersTimer(): u32 {
    const wait = this.player.isStopped ? NEVER : untilNextTimer(this.player.game);
    return this.rival.isRunning ? min(wait, untilNextTimer(this.rival.game)) : wait;
  }

  private advanceBoth(ms: u32): void {
    if (this.roundIsOver) return;
    if (!this.player.isStopped) advance(this.player.game, ms);
    if (this.rival.isRunning) advance(this.rival.game, ms);
    this.exchange();
  }

  /** Passes attacks across, and ends the round once a side is out. If both are, nobody wins it. */
  private exchange(): void {
    if (this.isDuel) return;
    const player = this.player.game;
    const rival = this.rival.game;
    if (player.events.outgoing | rival.events.outgoing) {
      deliver(player, rival);
      deliver(rival, player);
    }
    if (player.isOver == rival.isOver) return;
    const ended = player.isOver ? this.player : this.rival;
    const other = this.seat(1 - ended.number);
    const otherWins = ended.game.phase == Phase.Lost;
    other.game.end(otherWins ? Phase.Won : Phase.Lost);
    (otherWins ? other : ended).wins++;
  }
}

/** The match on show: played, watched or just ended. */
export const shownMatch = changetype<Match>(memory.data(MATCH_BYTES, 4));
/** For looking into stored bytes. Nothing in it lasts from one call to the next. */
export const scratchMatch = changetype<Match>(memory.data(MATCH_BYTES, 4));

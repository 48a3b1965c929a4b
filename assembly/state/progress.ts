// What a player has done over all games. save/ledgers.ts stores it.
import { addUpTo } from '../engine/game';
import { Match } from './match';

/** The save holds these in this order, so a new one goes at the end. */
@unmanaged
export class Totals {
  games: i32;
  seconds: i32;
  pieces: i32;
  lines: i32;
  fours: i32;
  spins: i32;
  emptyFields: i32;
  longestCombo: i32;

  add(match: Match): void {
    const seat = match.player;
    const game = seat.game;
    const pieces = addUpTo(seat.earlierPieces, game.pieces);
    if (pieces == 0) return;
    this.games = addUpTo(this.games, 1);
    this.seconds = addUpTo(this.seconds, (seat.earlierMs + game.elapsedMs + 500) / 1000);
    this.pieces = addUpTo(this.pieces, pieces);
    this.lines = addUpTo(this.lines, game.lines);
    this.fours = addUpTo(this.fours, game.fours);
    this.spins = addUpTo(this.spins, game.spins);
    this.emptyFields = addUpTo(this.emptyFields, game.emptyFields);
    this.longestCombo = max(this.longestCombo, game.longestCombo);
  }
}

export const TOTALS = memory.data(offsetof<Totals>(), 4);
export const totals = changetype<Totals>(TOTALS);

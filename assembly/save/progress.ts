// What a player has done over all games. ledgers.ts stores it.
import { GRADE_COUNT, OPPONENT_HOST } from '../interface';
import { Game, addUpTo } from '../engine/game';
import { Match } from '../match/match';
import { Table } from '../memory/table';
import { enterMatch } from './best';
import { Setting, settings } from './settings';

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
    if (seat.pieces == 0) return;
    this.games = addUpTo(this.games, 1);
    this.seconds = addUpTo(this.seconds, (seat.earlierMs + game.elapsedMs + 500) / 1000);
    this.pieces = addUpTo(this.pieces, seat.pieces);
    this.addClears(game);
  }

  /** A seat keeps none of these from one round to the next, so each round adds its own. */
  addClears(game: Game): void {
    this.lines = addUpTo(this.lines, game.position.lines);
    this.fours = addUpTo(this.fours, game.position.fours);
    this.spins = addUpTo(this.spins, game.position.spins);
    this.emptyFields = addUpTo(this.emptyFields, game.position.emptyFields);
    this.longestCombo = max(this.longestCombo, game.position.longestCombo);
  }
}

export const TOTAL_COUNT = <i32>(offsetof<Totals>() / sizeof<i32>());
export const TOTALS = memory.data(offsetof<Totals>(), 4);
export const totals = changetype<Totals>(TOTALS);

/** Matches against each grade, from grade 1. */
export const WINS = memory.data(GRADE_COUNT * sizeof<i32>(), 4);
export const LOSSES = memory.data(GRADE_COUNT * sizeof<i32>(), 4);

@unmanaged
class Record {
  @inline
  get wins(): Table<i32> {
    return changetype<Table<i32>>(WINS);
  }

  @inline
  get losses(): Table<i32> {
    return changetype<Table<i32>>(LOSSES);
  }

  /** 0 if none has been beaten. */
  get bestBeaten(): i32 {
    let grade = GRADE_COUNT;
    while (grade > 0 && this.wins[grade - 1] == 0) grade--;
    return grade;
  }

  get suggestedGrade(): i32 {
    return min(this.bestBeaten + 1, GRADE_COUNT);
  }

  /** A match that is given up counts as lost once a round of it has been. */
  add(match: Match): void {
    const isWon = match.isWon;
    if (match.opponent == OPPONENT_HOST || (!isWon && match.rival.wins == 0)) return;
    const count = (isWon ? this.wins : this.losses).from(match.opponent - 1);
    count[0] = addUpTo(count[0], 1);
  }
}

export const record = changetype<Record>(0);

/** The save holds these in this order. */
@unmanaged
class DuelRecord {
  wins: i32;
  losses: i32;
}

export const DUEL_RECORD = memory.data(offsetof<DuelRecord>(), 4);
export const duelRecord = changetype<DuelRecord>(DUEL_RECORD);

/** For one that has a winner. */
export function countDuel(match: Match): void {
  totals.add(match);
  if (match.isWon) duelRecord.wins = addUpTo(duelRecord.wins, 1);
  else duelRecord.losses = addUpTo(duelRecord.losses, 1);
}

/** Counts a ranked match that has ended or been given up. Returns its rank, or UNPLACED. */
export function countMatch(match: Match): i32 {
  const suggested = record.suggestedGrade;
  totals.add(match);
  if (match.hasRival) record.add(match);
  if (record.suggestedGrade != suggested) settings[Setting.Grade] = record.suggestedGrade;
  return enterMatch(match);
}

/** A bit for each id that a puzzle can have. */
export const SOLVED_WORDS = 8;
export const SOLVED = memory.data(SOLVED_WORDS * sizeof<i32>(), 4);
export const solvedPuzzles = changetype<Table<i32>>(SOLVED);

/** The finesse drill's longest streak. */
export const DRILL_RECORD = memory.data(sizeof<i32>(), 4);
export const drillRecord = changetype<Table<i32>>(DRILL_RECORD);

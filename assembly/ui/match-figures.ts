// How a round or a match went, and the record against each grade.
import { GRADE_COUNT } from '../interface';
import { Match } from '../match/match';
import { Seat } from '../match/seat';
import { record } from '../save/progress';
import { say, sayDecimal, sayNumber, sayValue } from '../video/phrase';
import { ROW, clearBox } from '../video/screen';
import { BIG_ROWS, CENTRED, RIGHT_ALIGNED, WIDE, show } from '../video/writing';
import { ratio } from './figures';
import { drawRounds, sayName, sayRivalIn } from './versus';

export const enum Rate {
  Attack,
  ForMinute,
  ForPiece,
  Pace,
}
const RATE_COUNT = Rate.Pace + 1;
const LABEL = ink('label') | WIDE;
const ROUND_ATTACK_PLACE = 5 * ROW;
const TABLE_PLACE = 8 * ROW;

/** Over the round on show, and with `isWhole` over those before it too. */
export function sayRate(rate: Rate, seat: Seat, isWhole: bool): void {
  const game = seat.game;
  const attack = game.position.attack + (isWhole ? seat.earlierAttack : 0);
  const pieces = game.position.pieces + (isWhole ? seat.earlierPieces : 0);
  const ms = game.elapsedMs + (isWhole ? seat.earlierMs : 0);
  if (rate == Rate.Attack) sayNumber(attack);
  else if (rate == Rate.ForMinute) sayDecimal(100 * ratio(attack, 600_000, ms), 1, 1);
  else if (rate == Rate.ForPiece) sayDecimal(ratio(attack, 1000, pieces), 1, 2);
  else sayDecimal(ratio(pieces, 1_000_000, ms), 1, 2);
}

/** The rounds, in a box of BIG_ROWS + 1 rows. The attack for a minute is beside the well already. */
export function drawRoundResults(match: Match, place: i32, width: i32): void {
  clearBox(place, width, BIG_ROWS + 1);
  drawRounds(match, place + width / 2);
  say(text('ATTACK A PIECE '));
  sayRate(Rate.ForPiece, match.player, false);
  show(ROUND_ATTACK_PLACE, ROW, ink('bar') | WIDE | CENTRED);
}

export function sayTally(wins: i32, losses: i32): void {
  sayValue(text('WON #'), wins);
  sayValue(text('  LOST #'), losses);
}

export function sayRecord(grade: i32): void {
  sayTally(record.wins[grade - 1], record.losses[grade - 1]);
}

/** What stands between the heading and the items. */
export function drawMatchResults(match: Match): void {
  drawRounds(match, 4 * ROW + 36);
  sayName(match.player.name, text('YOU'));
  show(TABLE_PLACE + 21, 9, ink('good') | WIDE | RIGHT_ALIGNED);
  sayRivalIn(match);
  show(TABLE_PLACE + 33, 14, ink('danger') | WIDE | RIGHT_ALIGNED);
  for (let rate = Rate.Attack; rate < RATE_COUNT; rate++) {
    const row = TABLE_PLACE + (2 + 2 * rate) * ROW;
    sayValue(text('ATTACK| A MINUTE| A PIECE|PIECES/S'), rate);
    show(row + 1, 20, LABEL);
    sayRate(rate, match.player, true);
    show(row + 21, 9, WIDE | RIGHT_ALIGNED);
    sayRate(rate, match.rival, true);
    show(row + 33, 14, WIDE | RIGHT_ALIGNED);
  }
  if (match.opponent > GRADE_COUNT) return;
  sayRecord(match.opponent);
  show(5 * ROW + 1, 29, LABEL);
}

export function saySuggestion(): void {
  if (record.bestBeaten == GRADE_COUNT) say(text('ALL BEATEN!'));
  else sayValue(text('NEXT TO BEAT: #'), record.suggestedGrade);
}

// How a round or a match went, and the record against each grade.
import { GRADE_COUNT, OPPONENT_HOST } from '../interface';
import { GRADES } from '../bot/grades';
import { Match } from '../state/match';
import { Seat } from '../state/seat';
import { record } from '../state/progress';
import { say, sayDecimal, sayNumber, sayValue } from '../video/phrase';
import { ROW, clearBox } from '../video/screen';
import { CENTRED, RIGHT_ALIGNED, WIDE, print, show } from '../video/writing';
import { ratio } from './figures';
import { SCREEN_MIDDLE } from './menu';
import { drawRounds, sayRival } from './versus';

const enum Rate {
  Attack,
  ForMinute,
  ForPiece,
  Pace,
}
const RATE_COUNT = Rate.Pace + 1;
const LABEL = ink('label') | WIDE;
const TABLE_PLACE = 9 * ROW;
const RECORD_PLACE = 5 * ROW;

/** Over the round on show, and with `isWhole` over those before it too. */
function sayRate(rate: Rate, seat: Seat, isWhole: bool): void {
  const game = seat.game;
  const attack = game.position.attack + (isWhole ? seat.earlierAttack : 0);
  const pieces = game.position.pieces + (isWhole ? seat.earlierPieces : 0);
  const ms = game.elapsedMs + (isWhole ? seat.earlierMs : 0);
  if (rate == Rate.Attack) sayNumber(attack);
  else if (rate == Rate.ForMinute) sayDecimal(100 * ratio(attack, 600_000, ms), 1, 1);
  else if (rate == Rate.ForPiece) sayDecimal(ratio(attack, 1000, pieces), 1, 2);
  else sayDecimal(ratio(pieces, 1_000_000, ms), 1, 2);
}

/** The player's attack in the round, in a box of five rows. */
export function drawRoundResults(seat: Seat, place: i32, width: i32): void {
  clearBox(place, width, 5);
  for (let rate = Rate.ForMinute; rate <= Rate.ForPiece; rate++, place += 2 * ROW) {
    sayValue(text('|ATTACK A MINUTE|ATTACK A PIECE'), rate);
    show(place, width, ink('label') | CENTRED);
    sayRate(rate, seat, false);
    show(place + ROW, width, WIDE | CENTRED);
  }
}

export function sayRecord(grade: i32): void {
  sayValue(text('WON #'), record.wins[grade - 1]);
  sayValue(text('  LOST #'), record.losses[grade - 1]);
}

/** What stands between the heading and the items. */
export function drawMatchResults(match: Match): void {
  drawRounds(match, 4 * ROW + SCREEN_MIDDLE);
  print(text('YOU'), TABLE_PLACE + 21, 9, ink('good') | WIDE | RIGHT_ALIGNED);
  sayRival(match.opponent);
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
  if (match.opponent == OPPONENT_HOST) return;
  sayRecord(match.opponent);
  show(TABLE_PLACE + 1, 20, ink('label'));
}

/** In place of the best five. */
export function drawRecord(): void {
  print(text('PACE'), RECORD_PLACE + 16, 10, LABEL | RIGHT_ALIGNED);
  print(text('WON'), RECORD_PLACE + 27, 9, LABEL | RIGHT_ALIGNED);
  print(text('LOST'), RECORD_PLACE + 37, 10, LABEL | RIGHT_ALIGNED);
  for (let grade = 1; grade <= GRADE_COUNT; grade++) {
    const row = RECORD_PLACE + (1 + grade) * ROW;
    const wins = record.wins[grade - 1];
    const paint = grade == record.suggestedGrade ? ink('accent') : wins != 0 ? ink('good') : 0;
    sayRival(grade);
    show(row + 1, 14, paint | WIDE);
    sayDecimal(1_001_000 / GRADES[grade].paceMs, 1, 2);
    show(row + 16, 10, paint | WIDE | RIGHT_ALIGNED);
    sayNumber(wins);
    show(row + 27, 9, paint | WIDE | RIGHT_ALIGNED);
    sayNumber(record.losses[grade - 1]);
    show(row + 37, 10, paint | WIDE | RIGHT_ALIGNED);
  }
  saySuggestion();
  show(RECORD_PLACE + 10 * ROW, ROW, ink('accent') | WIDE | CENTRED);
}

export function saySuggestion(): void {
  if (record.bestBeaten == GRADE_COUNT) say(text('ALL BEATEN!'));
  else sayValue(text('NEXT TO BEAT: #'), record.suggestedGrade);
}

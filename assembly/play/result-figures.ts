// What the results say of a game: three figures in big letters, and all of them on pages of their own.
import { GRADE_COUNT } from '../interface';
import { arcadeGradeOf } from '../engine/arcade-grade';
import { judgesFinesse } from '../engine/finesse';
import { Game } from '../engine/game';
import { Levels, Scoring } from '../engine/mode';
import { Match, shownMatch } from '../match/match';
import { List, Text } from '../memory/table';
import { UNPLACED, hasResult } from '../save/best';
import { NO_FIGURE, activity } from '../session/activity';
import { isPractice } from '../ui/bar';
import {
  Figure,
  labelOf,
  sayFigure,
  sayGrade,
  saySign,
  scoreFigureOf,
  valueOf,
} from '../ui/figures';
import { Rate, sayRate, sayRecord } from '../ui/match-figures';
import { LINE_PITCH, SCREEN_MIDDLE } from '../ui/menu-page';
import { drawRounds, sayRivalIn } from '../ui/versus';
import { phrase, say, sayDecimal, sayNumber, sayTime, sayValue } from '../video/phrase';
import { ROW } from '../video/screen';
import { CENTRED, RIGHT_ALIGNED, WIDE, print, show, showBig } from '../video/writing';

const SIDE_PLACE = 12 * ROW + 25;
const SIDE_WIDTH = 23;
const SIDE_PITCH = 5 * ROW;
const LIST_PLACE = 6 * ROW + 1;
const LIST_WIDTH = ROW - 2;

// prettier-ignore
export const FIGURE_PAGES = pack<List<List<u8>>>([
  [Figure.Score, Figure.Time, Figure.Level, Figure.Pieces, Figure.Rate, Figure.KeysForPiece, Figure.Faults, Figure.Seed],
  [Figure.Lines, Figure.Singles, Figure.Doubles, Figure.Triples, Figure.Fours, Figure.Spins, Figure.EmptyFields, Figure.LongestCombo],
]);

/** A race that was not finished has no time to speak of. */
function sayOutcome(game: Game): void {
  const mode = game.mode;
  const score = game.position.score;
  if (mode.ranksByTime && !hasResult(game)) {
    sayValue(text('# LINES|# LINE|# LINES'), game.position.lines);
  } else if (mode.ranksByTime) sayTime(game.elapsedMs, 3);
  else if (mode.scoring == Scoring.RowsRisen) sayValue(text('# ROWS|# ROW|# ROWS'), score);
  else if (mode.scoring == Scoring.Combo) sayValue(text('COMBO #'), score);
  else if (mode.levels != Levels.Arcade) sayNumber(score);
  else {
    say(text('GRADE '));
    sayGrade(arcadeGradeOf(game));
  }
}

function drawGap(game: Game): void {
  if (activity.bestBefore == NO_FIGURE) return;
  const isTime = game.mode.ranksByTime != 0;
  const gap = (isTime ? game.elapsedMs : game.position.score) - activity.bestBefore;
  saySign(gap);
  if (isTime) sayDecimal(abs(gap), 1, 3);
  else sayNumber(abs(gap));
  say(text(' ON YOUR BEST'));
  show(9 * ROW, ROW, ((isTime ? gap < 0 : gap > 0) ? ink('good') : ink('label')) | CENTRED | WIDE);
}

/** Shows what has been said as the first (0) or the second (1) of the two figures beside the menu. */
function showAtSide(index: i32, label: Text): void {
  const place = SIDE_PLACE + index * SIDE_PITCH;
  showBig(place + ROW, SIDE_WIDTH, CENTRED);
  print(label, place, SIDE_WIDTH, ink('label') | CENTRED | WIDE);
}

function drawSideFigure(index: i32, figure: Figure, game: Game): void {
  if (figure == Figure.Time) sayTime(game.elapsedMs, 0);
  else sayFigure(figure, valueOf(figure, game), game);
  if (figure == Figure.Rate) showAtSide(index, text('PACE'));
  else showAtSide(index, figure == Figure.Faults ? text('FAULTS') : labelOf(figure));
}

function firstFigureOf(game: Game): Figure {
  const mode = game.mode;
  if (mode.levels == Levels.Arcade) return Figure.Level;
  if (mode.scoring == Scoring.Combo || mode.scoring == Scoring.RowsRisen) return Figure.Time;
  if (!mode.ranksByTime) return Figure.Lines;
  return mode.goalLines != 0 && judgesFinesse(game) ? Figure.Faults : Figure.Pieces;
}

function secondFigureOf(game: Game): Figure {
  const mode = game.mode;
  if (mode.levels == Levels.Arcade) return Figure.Time;
  return mode.showsLevel && !mode.ranksByTime ? Figure.Level : Figure.Rate;
}

/** Shows what has been said, and how the game counts. */
function showSubheading(): void {
  if (isPractice(shownMatch)) say(text(' - PRACTICE'));
  else if (activity.rank != UNPLACED) sayValue(text('|| - NUMBER #'), activity.rank + 1);
  show(4 * ROW, ROW, ink('label') | CENTRED | WIDE);
}

export function drawMainFigures(game: Game): void {
  say(game.mode.name);
  showSubheading();
  sayOutcome(game);
  showBig(5 * ROW, ROW, (activity.rank == 0 ? ink('good') : ink('accent')) | CENTRED);
  drawGap(game);
  drawSideFigure(0, firstFigureOf(game), game);
  drawSideFigure(1, secondFigureOf(game), game);
}

export function drawMainMatchFigures(match: Match): void {
  sayRivalIn(match);
  showSubheading();
  drawRounds(match, 5 * ROW + SCREEN_MIDDLE);
  if (match.opponent <= GRADE_COUNT) sayRecord(match.opponent);
  show(9 * ROW, ROW, ink('label') | CENTRED | WIDE);
  sayRate(Rate.Attack, match.player, true);
  showAtSide(0, text('ATTACK'));
  sayRate(Rate.Pace, match.player, true);
  showAtSide(1, text('PACE'));
}

function matters(figure: Figure, game: Game): bool {
  if (figure == Figure.Score) return !game.mode.ranksByTime;
  if (figure == Figure.Level) return game.mode.showsLevel;
  return figure != Figure.Faults || judgesFinesse(game);
}

/** Takes one of FIGURE_PAGES. */
export function drawFigureList(figures: List<u8>, game: Game): void {
  let place = LIST_PLACE;
  for (let index = 0; index < figures.count; index++) {
    const figure = <i32>figures[index];
    if (!matters(figure, game)) continue;
    say(labelOf(figure == Figure.Score ? scoreFigureOf(game.mode) : figure));
    const labelWidth = 2 * phrase.length + 1;
    show(place, labelWidth, ink('label') | WIDE);
    sayFigure(figure, valueOf(figure, game), game);
    show(place + labelWidth, LIST_WIDTH - labelWidth, RIGHT_ALIGNED | WIDE);
    place += LINE_PITCH * ROW;
  }
}

// Score, level, lines and time. The longest of each fits its box in the narrow font.
import { linesLeft } from '../engine/cycle';
import { Text } from '../memory/table';
import { ROW } from '../video/screen';
import { CENTRED, WIDE, print, sayNumber, sayTime, show } from '../video/writing';
import { PANEL_WIDTH, layoutOfGame } from './layout';
import { game } from './ui';

const SCORE = 0;
const LEVEL = 1;
const LINES = 2;
const TIME = 3;

function placeOf(figure: i32): i32 {
  const layout = layoutOfGame();
  return layout.figures + figure * layout.figurePitch;
}

function label(figure: i32, name: Text): void {
  print(name, placeOf(figure), PANEL_WIDTH, ink('label') | CENTRED);
}

function showFigure(figure: i32): void {
  show(placeOf(figure) + ROW, PANEL_WIDTH, WIDE | CENTRED);
}

export function drawFigureLabels(): void {
  label(SCORE, text('SCORE'));
  label(LEVEL, text('LEVEL'));
  label(LINES, linesLeft(game) < 0 ? text('LINES') : text('LINES LEFT'));
  label(TIME, game.mode.goalMs != 0 ? text('TIME LEFT') : text('TIME'));
}

export function drawScore(): void {
  sayNumber(game.score, 1);
  showFigure(SCORE);
}

export function drawLevelAndLines(): void {
  sayNumber(game.level, 1);
  showFigure(LEVEL);
  const left = linesLeft(game);
  sayNumber(left < 0 ? game.lines : left, 1);
  showFigure(LINES);
}

/** Returns the game time at which the clock next changes. A race shows tenths. */
export function drawClock(): i32 {
  const tickMs = game.mode.ranksByTime ? 100 : 1000;
  const shownMs = game.elapsedMs - (game.elapsedMs % tickMs);
  sayTime(game.mode.goalMs != 0 ? game.mode.goalMs - shownMs : shownMs, game.mode.ranksByTime);
  showFigure(TIME);
  return shownMs + tickMs;
}

// The play screen. Drawing the changes must always leave what drawing it afresh would.
import { PHASE_CLEARING, PHASE_FALLING } from '../interface';
import { ALL_ROWS } from '../engine/field';
import { FELL, LOCKED, MOVED, SPAWNED, TURNED } from '../engine/game';
import { NEVER } from '../engine/timers';
import { drawBar } from './bar';
import { drawClock, drawFigureLabels, drawLevelAndLines, drawScore } from './figures';
import { choosePalette } from './palette';
import { drawPreviewLabels, drawPreviews } from './previews';
import { BAR_CHANGED, game, ui } from './ui';
import {
  CLEAR_FRAME_MS,
  clearFrame,
  drawClearingRows,
  drawPiece,
  drawRows,
  drawWalls,
  erasePiece,
  placeWell,
  stackIsHigh,
} from './well';

const PIECE_CHANGES = MOVED | TURNED | FELL | SPAWNED | LOCKED;
const UNDRAWN = -1;

@unmanaged
class Shown {
  score: i32;
  lines: i32;
  stackIsHigh: i32;
  clearFrame: i32;
  nextTickMs: i32;
}
const shown = changetype<Shown>(memory.data(offsetof<Shown>(), 4));

function drawStackChanges(): void {
  drawRows(game.changedRows & ~game.fullRows);
  game.changedRows = 0;
  shown.clearFrame = UNDRAWN;
  if (shown.lines != game.lines) {
    shown.lines = game.lines;
    drawLevelAndLines();
  }
  if (shown.stackIsHigh != i32(stackIsHigh())) {
    shown.stackIsHigh = i32(stackIsHigh());
    drawWalls();
    ui.changes |= BAR_CHANGED;
  }
}

export function drawPlayChanges(): void {
  if (ui.changes & PIECE_CHANGES) {
    erasePiece();
    if (game.changedRows != 0) drawStackChanges();
    if (game.phase == PHASE_FALLING) drawPiece();
    if (ui.changes & SPAWNED) drawPreviews();
    if (shown.score != game.score) {
      shown.score = game.score;
      drawScore();
    }
  }
  if (game.phase == PHASE_CLEARING && shown.clearFrame != clearFrame()) {
    shown.clearFrame = clearFrame();
    drawClearingRows();
  }
  if (game.elapsedMs >= shown.nextTickMs) shown.nextTickMs = drawClock();
  if (ui.changes & BAR_CHANGED) drawBar();
  ui.changes = 0;
}

/** Call on a cleared screen. */
export function drawPlay(): void {
  choosePalette();
  placeWell();
  drawPreviewLabels();
  drawFigureLabels();
  shown.score = shown.lines = shown.stackIsHigh = shown.nextTickMs = UNDRAWN;
  game.changedRows = ALL_ROWS & (-1 << game.field.top);
  ui.changes = SPAWNED;
  drawPlayChanges();
}

/** Game time until the clock or an animation next changes the picture. */
export function untilPictureChanges(): u32 {
  if (game.isOver) return NEVER;
  const untilTick = shown.nextTickMs - game.elapsedMs;
  if (game.phase != PHASE_CLEARING) return untilTick;
  return min(untilTick, ((game.clearLeftMs - 1) % CLEAR_FRAME_MS) + 1);
}

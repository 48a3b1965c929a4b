import { SCENE_COUNTDOWN, SCENE_DEMO, SCENE_PLAY, SCENE_REPLAY } from '../interface';
import { MOVED } from '../engine/game';
import { ROW, clearScreen, drawPanel } from '../video/screen';
import { CENTRED, WIDE, sayNumber, show } from '../video/writing';
import { layoutOfGame } from './layout';
import { drawMenu } from './menu';
import { PAUSE_PAGE } from './pages';
import { drawPlay, drawPlayChanges } from './play';
import { game, ui } from './ui';

/** Below the skyline. */
const COUNTDOWN_ROW = 5;
const COUNTDOWN_ROWS = 3;
const MOVING_SCENES = (1 << SCENE_PLAY) | (1 << SCENE_REPLAY) | (1 << SCENE_DEMO);

/** Whether the scene is one in which the game's time passes. */
export function isMoving(): bool {
  return ((MOVING_SCENES >> ui.scene) & 1) != 0;
}

function drawCountdown(): void {
  const middle = layoutOfGame().field + (game.skyline + COUNTDOWN_ROW) * ROW + game.field.width;
  drawPanel(middle - 3, 6, COUNTDOWN_ROWS);
  sayNumber(ui.steps, 1);
  show(middle + ROW - 1, 2, ink('accent') | CENTRED | WIDE);
}

/** Has only the rows under the countdown drawn again, so that the first press is not kept waiting. */
export function uncoverField(): void {
  game.changedRows = ((1 << COUNTDOWN_ROWS) - 1) << (game.skyline + COUNTDOWN_ROW);
  ui.changes |= MOVED;
  ui.needsRedraw = 0;
}

function redraw(): void {
  const showsMenu = !isMoving() && ui.scene != SCENE_COUNTDOWN && !ui.isLingering;
  ui.needsRedraw = 0;
  clearScreen();
  if (!showsMenu || ui.page >= PAUSE_PAGE) drawPlay();
  if (showsMenu) drawMenu();
  if (ui.scene == SCENE_COUNTDOWN) drawCountdown();
}

/** Brings the framebuffer up to date. Hosts send only the cells that differ. */
export function present(): void {
  if (ui.needsRedraw) redraw();
  else if (isMoving()) drawPlayChanges();
}

// Big words in a box over the field, for when no piece is moving.
import { FIELD_ROWS } from '../interface';
import { Game, Phase } from '../engine/game';
import { ROW, clearBox } from '../video/screen';
import { BIG_ROWS, CENTRED, showBig } from '../video/writing';
import { well } from './play-screen';

/** Below the skyline. */
const FIRST_ROW = 5;

function topOf(game: Game): i32 {
  return min(game.skyline + FIRST_ROW, FIELD_ROWS - 2 * BIG_ROWS - 1);
}

/** The rows of the field that the first line covers. */
export function overlayRows(game: Game): i32 {
  return ((2 << BIG_ROWS) - 1) << topOf(game);
}

export function overlayPlace(game: Game, line: i32, width: i32): i32 {
  return well.place + (topOf(game) + line * BIG_ROWS) * ROW + game.field.width - width / 2;
}

/** Shows what has been said, on line 0 or 1, across so many cells of the field's middle. */
export function showOverlay(game: Game, line: i32, width: i32, paint: i32): void {
  const place = overlayPlace(game, line, width);
  clearBox(place, width, BIG_ROWS + 1);
  showBig(place, width, paint | CENTRED);
  if (game.phase == Phase.Falling) well.drawPiece();
}

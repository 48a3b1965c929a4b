import { Phase } from '../engine/game';
import { lesson } from '../state/lesson';
import { menu } from '../state/menu';
import { Seat } from '../state/seat';
import { sayValue } from '../video/phrase';
import { ROW, drawBox } from '../video/screen';
import { BIG_ROWS, CENTRED, showBig } from '../video/writing';
import { SCREEN_MIDDLE, drawItems } from './menu';
import { drawPlay } from './play';

/** The box keeps to the top, and leaves in sight what the pieces have built. */
export function drawOutcome(seat: Seat, hasMenu: bool): void {
  const page = menu.facts;
  const top = (page.firstRow - BIG_ROWS - 2) * ROW;
  const isSolved = seat.game.phase == Phase.Won;
  const itemRows = hasMenu ? menu.shownBefore(page.items.count) * page.pitch : 0;
  drawPlay(seat);
  drawBox(top, ROW, BIG_ROWS + 2 + itemRows + i32(!hasMenu));
  sayValue(text('NOT YET|SOLVED!|NOW YOU'), lesson.isShown ? 2 : i32(isSolved));
  showBig(top + ROW + 1, ROW - 2, (isSolved ? ink('good') : ink('accent')) | CENTRED);
  if (hasMenu) drawItems(SCREEN_MIDDLE);
}

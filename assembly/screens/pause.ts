// The menus over a paused game.
import { Game } from '../engine/game';
import { menu } from '../state/menu';
import { Seat } from '../state/seat';
import { INK_MASK, ROW, Theme, cells, drawBox } from '../video/screen';
import { CENTRED, WIDE, print } from '../video/writing';
import { layoutOf } from './layout';
import { drawItems, drawNotice } from './menu';
import { drawHiddenPlay, drawPlay } from './play';

/** The column that the items are centred on. */
export function pauseMiddle(game: Game): i32 {
  return layoutOf(game).middle % ROW;
}

export function drawPause(seat: Seat): void {
  const page = menu.facts;
  const middle = pauseMiddle(seat.game);
  const top = (page.firstRow - 4) * ROW + middle - page.width / 2;
  if (seat.game.mode.isTimed) drawHiddenPlay(seat);
  else drawPlay(seat);
  drawBox(top - 1, page.width + 2, menu.shownBefore(page.items.count) * page.pitch + 5);
  print(page.heading, top + 2 * ROW, page.width, ink('label') | CENTRED | WIDE);
  drawItems(middle);
  drawNotice(layoutOf(seat.game).bar);
}

/** The bar fills as A is kept down. */
export function drawRestartBar(game: Game, filledCells: i32): void {
  const place = layoutOf(game).bar;
  print(text('HOLD TO RESTART'), place, ROW, ink('bar') | WIDE | CENTRED);
  for (let cell = place + filledCells - 1; cell >= place; cell--) {
    cells[cell] = <u16>((cells[cell] & ~INK_MASK) | Theme.of(ink('warning')));
  }
}

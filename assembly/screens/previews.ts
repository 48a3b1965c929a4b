import { HOLD } from '../engine/modes';
import { CELLS_IN_PIECE } from '../engine/shapes';
import { PREVIEWS, settings } from '../storage/settings';
import { INK_MASK, ROW, cells, clearBox, tileOf, tilesAt } from '../video/screen';
import { CENTRED, WIDE, print } from '../video/writing';
import { PANEL_WIDTH, SMALL, layoutOfGame } from './layout';
import { tileOfPiece } from './palette';
import { game } from './ui';

/** Draws a piece in the middle of its place. */
function drawPreview(slot: i32, piece: i32, tile: u32): void {
  const place = slot & ~SMALL;
  const shape = game.shapeOf(piece);
  let used = 0;
  for (let cell = 0; cell < CELLS_IN_PIECE; cell++) used |= 1 << shape.column(cell);
  // Twice the move that centres it.
  const across = clz(used) - 28 - ctz(used);
  const down = (3 - shape.topRow - shape.bottomRow) >> 1;

  if (slot & SMALL) clearBox(place, 4, 2);
  else clearBox(place, 8, 4);
  for (let cell = 0; cell < CELLS_IN_PIECE; cell++) {
    const x = shape.column(cell);
    const y = shape.row(cell) + down;
    if (slot & SMALL) {
      const half = glyph('upper') << (y & 1);
      cells[place + (y >> 1) * ROW + x + (across >> 1)] |= <u16>((tile & INK_MASK) | half);
    } else {
      tilesAt(place + y * ROW + across)[x] = tile;
    }
  }
}

export function drawPreviewLabels(): void {
  const layout = layoutOfGame();
  const look = ink('label') | WIDE | CENTRED;
  if (settings[PREVIEWS] > 0) print(text('NEXT'), layout.nextLabel, PANEL_WIDTH, look);
  if (game.mode.has(HOLD)) {
    print(text('HOLD'), layout.holdLabel, layout.hold & SMALL ? 4 : PANEL_WIDTH, look);
  }
}

/** A held piece is grey while it cannot be had back. */
export function drawPreviews(): void {
  const layout = layoutOfGame();
  for (let index = 0; index < settings[PREVIEWS]; index++) {
    const piece = game.queue[index];
    drawPreview(layout.previews[index], piece, tileOfPiece(piece));
  }
  const held = game.heldPiece;
  if (held == 0) return;
  const grey = tileOf(ink('rubble') | glyph('block'));
  drawPreview(layout.hold, held, game.holdIsUsed ? grey : tileOfPiece(held));
}

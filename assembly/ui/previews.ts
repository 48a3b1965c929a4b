import { Game } from '../engine/game';
import { Rule } from '../engine/mode';
import { CELLS_IN_PIECE } from '../engine/shapes';
import { Setting, settings } from '../save/settings';
import { INK_MASK, ROW, cells, clearBox, tilesAt, touchBox } from '../video/screen';
import { CENTRED, WIDE, print } from '../video/writing';
import { FLAT, LOWERED, Layout, PLACE_MASK, SMALL } from './layout';
import { greyTile, tileOfPiece } from './palette';

/** Draws a piece in the middle of its slot, or empties the slot. */
function drawPreview(game: Game, slot: i32, piece: i32, tile: u32): void {
  const place = slot & PLACE_MASK;
  const height = slot & LOWERED ? 3 : slot & (SMALL | FLAT) ? 2 : 4;
  clearBox(place, slot & SMALL ? 4 : 8, height);
  touchBox(place, height);
  if (piece == 0) return;

  const shape = game.shapeOf(piece);
  const used =
    (1 << shape.column(0)) |
    (1 << shape.column(1)) |
    (1 << shape.column(2)) |
    (1 << shape.column(3));
  // Twice the move that centres it.
  const across = clz(used) - 28 - ctz(used);
  const down =
    (((slot & FLAT ? 1 : 3) - shape.topRow - shape.bottomRow) >> 1) + i32((slot & LOWERED) != 0);
  for (let cell = 0; cell < CELLS_IN_PIECE; cell++) {
    const x = shape.column(cell);
    const y = shape.row(cell) + down;
    if (slot & SMALL) {
      const half = cells.from(place + (y >> 1) * ROW + x + (across >> 1));
      half[0] = <u16>((half[0] & ~INK_MASK) | (tile & INK_MASK) | (glyph('upper') << (y & 1)));
    } else {
      tilesAt(place + y * ROW + across)[x] = tile;
    }
  }
}

function previewCount(game: Game, layout: Layout): i32 {
  return min(min(settings[Setting.Previews], game.mode.previews), layout.previews.count);
}

export function drawPreviewLabels(game: Game, layout: Layout): void {
  const look = ink('label') | WIDE | CENTRED;
  if (previewCount(game, layout) > 0) print(text('NEXT'), layout.nextLabel, layout.sideWidth, look);
  if (game.mode.has(Rule.Hold)) print(text('HOLD'), layout.holdLabel, layout.sideWidth, look);
}

/** A held piece is grey while it cannot be had back. */
export function drawPreviews(game: Game, layout: Layout): void {
  for (let index = previewCount(game, layout) - 1; index >= 0; index--) {
    const piece = game.position.queue[index];
    drawPreview(game, layout.previews[index], piece, tileOfPiece(piece));
  }
  const held = game.position.heldPiece;
  drawPreview(game, layout.hold, held, game.position.holdIsUsed ? greyTile() : tileOfPiece(held));
}

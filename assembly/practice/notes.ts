// Words and outlines in the well, behind the pieces.
import { CELL_RUBBLE, FIELD_ROWS, PORT_LETTERING, RUN_KIND_SHIFT } from '../interface';
import { Game } from '../engine/game';
import { Port } from '../memory/ports';
import { Table, Text } from '../memory/table';
import { cellTiles } from '../ui/palette';
import { showParagraph } from '../ui/paragraph';
import { well } from '../ui/play-screen';
import { INK_MASK, ROW, tilesAt } from '../video/screen';
import { WIDE } from '../video/writing';

/** Below the skyline. The hint keeps clear of a new piece, and of any low stack. */
export const NOTE_ROW = 2;
const HINT_ROWS = 11;
/** In a field of fewer columns, the wide font would break words. */
const LEAST_WIDE_NOTE = 10;
const OUTLINE_TILE: u32 = glyph('outline') * 0x10001 + 0x10000;

function outlineOf(tile: u32): u32 {
  return (tile & (INK_MASK * 0x10001)) | OUTLINE_TILE;
}

/** Draws packed rows in a field whose row 0 and column 0 are at `place`, from row `top` down. */
export function drawPackedRows(
  runs: Table<u8>,
  width: i32,
  place: i32,
  top: i32,
  asOutline: bool,
): void {
  let y = FIELD_ROWS - 1;
  for (let x = 0, run: i32; (run = runs[0]) != 0; runs = runs.from(1)) {
    const kind = min(run >> RUN_KIND_SHIFT, CELL_RUBBLE);
    const tile = asOutline ? outlineOf(cellTiles[kind]) : cellTiles[kind];
    for (let left = run & ((1 << RUN_KIND_SHIFT) - 1); left > 0 && y >= top; left--) {
      if (kind != 0) tilesAt(place + y * ROW)[x] = tile;
      if (++x < width) continue;
      x = 0;
      y--;
    }
  }
}

/** A host that shows cells as characters has one size of letter, and the narrow font has more room. */
export function showNote(words: Text, game: Game): void {
  const top = game.skyline + NOTE_ROW;
  const rows = min(HINT_ROWS, FIELD_ROWS - top);
  const isWide = Port.read(PORT_LETTERING) == 0 && game.field.width >= LEAST_WIDE_NOTE;
  const look = ink('label') | (isWide ? WIDE : 0);
  let used = showParagraph(words, well.place + top * ROW + 1, 2 * game.field.width - 2, rows, look);
  while (used-- > 0) well.keepRow(top + used);
}

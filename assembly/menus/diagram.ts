// A small field that is given as rows of letters, the last on the floor. A capital is a block of that
// piece, a small letter is its ghost, # is rubble, and = is a row that clears.
import { KIND_COUNT, TINT_SHIFT } from '../engine/shapes';
import { List, Table, Text } from '../memory/table';
import { cellTiles, ghostOf } from '../ui/palette';
import { ROW, fillCells, tileOf, tilesAt } from '../video/screen';

const KIND_LETTERS = changetype<Table<u8>>(text('.TLJZSOI#'));
const FLASHING = 0x3d;
const LOWER_CASE = 0x20;

function tileOfLetter(letter: i32, hasGhost: bool): u32 {
  if (letter == FLASHING) return tileOf(glyph('flash'));
  let kind = 0;
  while ((KIND_LETTERS[kind] | LOWER_CASE) != (letter | LOWER_CASE)) kind++;
  // With random colours, each piece has that of some other.
  const tint = ((kind + 2) % KIND_COUNT) + 1;
  const block = cellTiles[(tint << TINT_SHIFT) | kind];
  if (letter == <i32>KIND_LETTERS[kind]) return block;
  return hasGhost ? ghostOf(block) : cellTiles[0];
}

/** Call once the palette is chosen. `place` is that of the top left block. */
export function drawDiagram(rows: List<Text>, place: i32, height: i32, hasGhost: bool): void {
  let width = 0;
  while (load<u8>(rows[0] + width) != 0) width++;
  fillCells(place - 1, height, ROW, ink('wall') | glyph('left-wall'));
  fillCells(place + 2 * width, height, ROW, ink('wall') | glyph('right-wall'));
  for (let index = rows.count - height; index < rows.count; index++, place += ROW) {
    for (let x = 0; x < width; x++) {
      tilesAt(place)[x] =
        index < 0 ? cellTiles[0] : tileOfLetter(load<u8>(rows[index] + x), hasGhost);
    }
  }
}

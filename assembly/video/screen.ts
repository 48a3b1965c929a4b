// The framebuffer. A place on it is a cell's number: row * ROW + column.
import { SCREEN, SCREEN_COLUMNS, SCREEN_ROWS } from '../interface';
import { Table } from '../memory/table';

export const ROW = SCREEN_COLUMNS;
export const INK_MASK = 0xff00;

export const cells = changetype<Table<u16>>(SCREEN);

/** The screen as tiles of two cells, from a place on. */
export function tilesAt(place: i32): Table<u32> {
  return changetype<Table<u32>>(cells.from(place));
}

/** A tile from the cell of its left half. The right half is the next glyph. */
export function tileOf(leftCell: i32): u32 {
  return leftCell * 0x10001 + 0x10000;
}

export function clearScreen(): void {
  cells.clear(SCREEN_ROWS * ROW);
}

export function clearBox(place: i32, width: i32, height: i32): void {
  for (; height > 0; height--, place += ROW) cells.from(place).clear(width);
}

/** Sets `count` cells, `stride` apart. */
export function fillCells(place: i32, count: i32, stride: i32, cell: i32): void {
  for (; count > 0; count--, place += stride) cells[place] = <u16>cell;
}

export function drawMosaic(place: i32, mosaic: usize, count: i32): void {
  cells.from(place).copy(changetype<Table<u16>>(mosaic), count);
}

/** An empty box with a line round it. The line is inside the width and the height. */
export function drawPanel(place: i32, width: i32, height: i32): void {
  const bottom = place + (height - 1) * ROW;
  clearBox(place, width, height);
  fillCells(place, height, ROW, ink('frame') | glyph('side'));
  fillCells(place + width - 1, height, ROW, ink('frame') | glyph('side'));
  fillCells(place, width, 1, ink('frame') | glyph('edge'));
  fillCells(bottom, width, 1, ink('frame') | glyph('edge'));
  cells[place] = <u16>(ink('frame') | glyph('top-left'));
  cells[place + width - 1] = <u16>(ink('frame') | glyph('top-right'));
  cells[bottom] = <u16>(ink('frame') | glyph('bottom-left'));
  cells[bottom + width - 1] = <u16>(ink('frame') | glyph('bottom-right'));
}

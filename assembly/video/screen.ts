// The framebuffer. A place on it is a cell's number: row * ROW + column. Callers name the inks of
// the first theme, and the functions here put them into the chosen one.
import {
  CHANGED_ROWS_KNOWN,
  PORT_CHANGED_ROWS,
  SCREEN,
  SCREEN_COLUMNS,
  SCREEN_ROWS,
} from '../interface';
import { Port } from '../memory/ports';
import { Table } from '../memory/table';

export const ROW = SCREEN_COLUMNS;
export const INK_MASK = 0xff00;
export const NEXT_INK = 0x100;
const INKS_IN_THEME = artCount('inks') / artCount('theme-names');

export const cells = changetype<Table<u16>>(SCREEN);
/** Copying from this is the quick way to clear, since a blank cell need not be 0. */
const blankRow = changetype<Table<u16>>(memory.data(ROW * sizeof<u16>(), 4));

@unmanaged
class Theme {
  /** What its inks lie beyond those of the first theme. */
  private inkOffset: i32;

  /** A cell, or an ink, in this theme. */
  @inline
  of(cell: i32): i32 {
    return cell + this.inkOffset;
  }

  choose(number: i32): void {
    const inkOffset = number * INKS_IN_THEME * NEXT_INK;
    if (inkOffset == this.inkOffset) return;
    this.inkOffset = inkOffset;
    for (let column = 0; column < ROW; column++) blankRow[column] = <u16>inkOffset;
  }
}

export const theme = changetype<Theme>(memory.data(offsetof<Theme>(), 4));

/** Tells the host of rows that have been drawn on, as a mask. */
export function touchRows(rows: i32): void {
  Port.write(PORT_CHANGED_ROWS, Port.read(PORT_CHANGED_ROWS) | rows);
}

export function touchBox(place: u32, height: i32): void {
  touchRows(((1 << height) - 1) << (place / ROW));
}

/** The screen as tiles of two cells, from a place on. */
export function tilesAt(place: i32): Table<u32> {
  return changetype<Table<u32>>(cells.from(place));
}

/** A tile from the cell of its left half. The right half is the next glyph. */
export function tileOf(leftCell: i32): u32 {
  return theme.of(leftCell) * 0x10001 + 0x10000;
}

export function blankTile(): u32 {
  return theme.of(0) * 0x10001;
}

export function put(place: i32, cell: i32): void {
  cells[place] = <u16>theme.of(cell);
}

export function clearBox(place: i32, width: i32, height: i32): void {
  for (; height > 0; height--, place += ROW) cells.from(place).copy(blankRow, width);
}

/** All drawing up to the next picture is covered by this, and need touch no rows. */
export function clearScreen(): void {
  // Two long copies are quicker than one for each row.
  const quarter = (SCREEN_ROWS / 4) * ROW;
  clearBox(0, ROW, SCREEN_ROWS / 4);
  cells.from(quarter).copy(cells, quarter);
  cells.from(2 * quarter).copy(cells, 2 * quarter);
  touchRows(CHANGED_ROWS_KNOWN | ((1 << SCREEN_ROWS) - 1));
}

/** Sets `count` cells, `stride` apart. */
export function fillCells(place: i32, count: i32, stride: i32, cell: i32): void {
  cell = theme.of(cell);
  if (count <= 0) return;
  let at = cells.from(place);
  const strideBytes = stride * <i32>sizeof<u16>();
  do {
    at[0] = <u16>cell;
    at = changetype<Table<u16>>(changetype<usize>(at) + strideBytes);
  } while (--count != 0);
}

/** What `art` gives for a picture in mosaics.txt. Its cells follow the named fields. */
@unmanaged
class Mosaic {
  width: i32;
  height: i32;
}

/** `middle` is the place of the middle of its top row. */
export function drawMosaic(middle: i32, address: usize): void {
  const mosaic = changetype<Mosaic>(address);
  let source = changetype<Table<u16>>(address + offsetof<Mosaic>());
  for (let y = 0; y < mosaic.height; y++, source = source.from(mosaic.width)) {
    const place = middle + y * ROW - ((mosaic.width + 1) >> 1);
    for (let x = 0; x < mosaic.width; x++) put(place + x, source[x]);
  }
}

/** An empty box with a line round it. The line is inside the width and the height. */
export function drawBox(place: i32, width: i32, height: i32): void {
  const bottom = place + (height - 1) * ROW;
  clearBox(place, width, height);
  fillCells(place, height, ROW, ink('frame') | glyph('side'));
  fillCells(place + width - 1, height, ROW, ink('frame') | glyph('side'));
  fillCells(place, width, 1, ink('frame') | glyph('edge'));
  fillCells(bottom, width, 1, ink('frame') | glyph('edge'));
  put(place, ink('frame') | glyph('top-left'));
  put(place + width - 1, ink('frame') | glyph('top-right'));
  put(bottom, ink('frame') | glyph('bottom-left'));
  put(bottom + width - 1, ink('frame') | glyph('bottom-right'));
}

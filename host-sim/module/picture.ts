import { CELL_HEIGHT, CELL_WIDTH, SCREEN_COLUMNS, SCREEN_ROWS } from '../../assembly/interface.js';
import { type Art, type Glyph, type Ink, lookUpCell } from './art.js';

export const PICTURE_WIDTH = SCREEN_COLUMNS * CELL_WIDTH;
export const PICTURE_HEIGHT = SCREEN_ROWS * CELL_HEIGHT;

/** The index in the picture of a cell's top left pixel. */
export function cornerOf(cell: number): number {
  const top = Math.floor(cell / SCREEN_COLUMNS) * CELL_HEIGHT;
  return top * PICTURE_WIDTH + (cell % SCREEN_COLUMNS) * CELL_WIDTH;
}

/** The RGB565 colour of one pixel of a glyph. */
export function colourAt(glyph: Glyph, ink: Ink, x: number, y: number): number {
  return ink.colours[((glyph.rows[y] ?? 0) >> (2 * x)) & 3] ?? 0;
}

/** Expands a screen of cells to RGB565 pixels, row by row. */
export function expandScreen(screen: Uint16Array, art: Art): Uint16Array {
  const pixels = new Uint16Array(PICTURE_WIDTH * PICTURE_HEIGHT);
  screen.forEach((cell, index) => {
    const { glyph, ink } = lookUpCell(art, cell);
    const corner = cornerOf(index);
    for (let y = 0; y < CELL_HEIGHT; y++) {
      for (let x = 0; x < CELL_WIDTH; x++) {
        pixels[corner + y * PICTURE_WIDTH + x] = colourAt(glyph, ink, x, y);
      }
    }
  });
  return pixels;
}

/** The screen as lines of characters, without colour. */
export function screenText(screen: Uint16Array, art: Art): string[] {
  return Array.from({ length: SCREEN_ROWS }, (_, row) =>
    Array.from(
      screen.subarray(row * SCREEN_COLUMNS, (row + 1) * SCREEN_COLUMNS),
      (cell) => lookUpCell(art, cell).glyph.unicode,
    ).join(''),
  );
}

/** Repeats each channel's top bits in its low ones, so that white stays white. */
export function toRgb(rgb565: number): [red: number, green: number, blue: number] {
  const red = rgb565 >> 11;
  const green = (rgb565 >> 5) & 0x3f;
  const blue = rgb565 & 0x1f;
  return [(red << 3) | (red >> 2), (green << 2) | (green >> 4), (blue << 3) | (blue >> 2)];
}

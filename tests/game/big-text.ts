// Reads the big letters off a screen, by the pictures in the font's own file.
import { SCREEN_COLUMNS, SCREEN_ROWS } from '../../assembly/interface.js';
import { type Art, lookUpCell } from '../../host-sim/module/art.js';
import { readStrips } from '../../host-sim/tools/compiler/sheets.js';

const FONT = new URL('../../assembly/art/font-big.txt', import.meta.url);
const SOLID_ROW = 0x155;

/** By a letter's columns, each from the top down. */
const LETTERS = new Map(
  readStrips(FONT)
    .flat()
    .map(([letter, ...rows]) => [
      [...rows[0]].map((_, x) => rows.map((row) => row[x]).join('')).join(' '),
      letter,
    ]),
);

/** Each line from the top, without spaces. A letter that is partly covered is left out. */
export function readBigText(screen: Uint16Array, art: Art) {
  const dot = (x: number, half: number) => {
    const { rows } = lookUpCell(art, screen[(half >> 1) * SCREEN_COLUMNS + x]).glyph;
    return rows.slice(5 * (half & 1), 5 * (half & 1) + 5).every((row) => row === SOLID_ROW);
  };
  const lines = [];
  for (let row = 0; row + 3 <= SCREEN_ROWS; row++) {
    const columns = Array.from({ length: SCREEN_COLUMNS }, (_, x) =>
      [1, 2, 3, 4, 5].map((half) => (dot(x, 2 * row + half) ? '#' : '.')).join(''),
    );
    const shapes = ` ${columns.join(' ')} `.split(/(?: \.{5})+ /).map((shape) => shape.trim());
    const line = shapes.map((shape) => LETTERS.get(shape) ?? '').join('');
    if (!/[A-Z0-9]/.test(line)) continue;
    lines.push(line);
    row += 2;
  }
  return lines;
}

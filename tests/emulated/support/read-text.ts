// Reads the firmware's own screens off the panel, by the pictures of its font.
import { readFileSync } from 'node:fs';
import { PANEL_SIZE } from '../../../host-sim/emulator/board/panel.js';

const DOT_SIZE = 2;
const FONT_HEIGHT = 7;

function readFont(): Map<string, string[]> {
  const font = new Map<string, string[]>();
  const source = readFileSync('boards/shim/font.c', 'utf8');
  for (const [, characters, band] of source.matchAll(/\{"([^"]+)",\s*\{([^}]+)\}/g)) {
    const rows = Array.from(band!.matchAll(/"([^"]+)"/g), ([, row]) => row!.split(' '));
    [...characters!].forEach((character, index) => {
      font.set(
        character,
        rows.map((row) => `${row[index]}.`),
      );
    });
  }
  return font;
}

const FONT = readFont();

/** The colour behind a word, or null if the word is nowhere on the panel. */
export function colourBehind(pixels: Uint16Array, word: string): number | null {
  const rows = Array.from({ length: FONT_HEIGHT }, (_, y) =>
    Array.from(word.toUpperCase(), (character) => FONT.get(character)?.[y] ?? '?').join(''),
  );
  const dots = rows.flatMap((row, y) =>
    Array.from(row, (dot, x) => ({ dot, offset: DOT_SIZE * (y * PANEL_SIZE + x) })),
  );
  const blank = dots.find(({ dot }) => dot === '.');
  if (!blank || dots.some(({ dot }) => dot === '?')) return null;
  for (let at = 0; at < pixels.length; at++) {
    const behind = pixels[at + blank.offset]!;
    if (dots.every(({ dot, offset }) => (pixels[at + offset] === behind) === (dot === '.'))) {
      return behind;
    }
  }
  return null;
}

/** The words of `text` that the panel does not show. */
export function missingWords(pixels: Uint16Array, text: string): string[] {
  return text.split(' ').filter((word) => colourBehind(pixels, word) === null);
}

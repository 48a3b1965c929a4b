// Turns the pictures in assembly/art/ into the records of the module interface.
import * as abi from '../../../assembly/interface.js';
import { packInks } from './pack-inks.js';
import { readParagraphs, readStrips, wordsOf } from './sheets.js';

const SHADES = '.#+-';
const SPACE = 32;
const FIRST_WIDE_CHARACTER = '0';
const LAST_WIDE_CHARACTER = 'Z';
const FIRST_WIDE_GLYPH = 128;
const STYLE_PLAIN = 1;
const BIG_SIZE = 5;

export interface PackedArt {
  /** For the `glyph` and `ink` macros. */
  readonly glyphNumbers: Map<string, number>;
  readonly inkNumbers: Map<string, number>;
  /** For the `art` and `artCount` macros. */
  readonly blocks: Map<string, { bytes: Uint8Array; count: number }>;
}

const unspace = (word: string): string => word.replaceAll('_', ' ');

function shadeOf(symbol: string): number {
  const shade = SHADES.indexOf(symbol);
  if (shade < 0) throw new Error(`"${symbol}" in a picture is none of ${SHADES}`);
  return shade;
}

class GlyphSet {
  readonly pictures = new DataView(new ArrayBuffer(abi.GLYPH_COUNT * abi.GLYPH_BYTES));
  readonly texts = new DataView(new ArrayBuffer(abi.GLYPH_COUNT * abi.GLYPH_TEXT_BYTES));

  constructor() {
    for (let glyph = 0; glyph < abi.GLYPH_COUNT; glyph++) this.put(glyph, [], ' ');
  }

  /** Fills one glyph for each character, from left to right across the picture. */
  put(first: number, rows: string[], unicode: string, ascii = unicode, style = STYLE_PLAIN): void {
    if (rows.length > abi.CELL_HEIGHT) throw new Error(`the picture of "${unicode}" is too tall`);
    for (let part = 0; part < unicode.length; part++) {
      const glyph = first + part;
      rows.forEach((row, y) => {
        const pixels = [...row.slice(part * abi.CELL_WIDTH, (part + 1) * abi.CELL_WIDTH)];
        const shades = pixels.reduce((bits, symbol, x) => bits | (shadeOf(symbol) << (2 * x)), 0);
        this.pictures.setUint16(glyph * abi.GLYPH_BYTES + 2 * y, shades, true);
      });
      const text = glyph * abi.GLYPH_TEXT_BYTES;
      this.texts.setUint16(text + abi.GLYPH_TEXT_UNICODE, unicode.charCodeAt(part), true);
      this.texts.setUint8(text + abi.GLYPH_TEXT_ASCII, ascii.charCodeAt(part));
      this.texts.setUint8(text + abi.GLYPH_TEXT_STYLE, style);
    }
  }
}

function wideGlyph(character: string): number {
  return FIRST_WIDE_GLYPH + 2 * (character.charCodeAt(0) - FIRST_WIDE_CHARACTER.charCodeAt(0));
}

/**
 * Tiles take the numbers below the narrow font's, which are ASCII, then those after the wide font's.
 * The pictures of one strip have consecutive numbers.
 */
function addTiles(glyphs: GlyphSet, strips: string[][][]): Map<string, number> {
  const numbers = new Map([['wide-font', FIRST_WIDE_GLYPH]]);
  let next = 0;
  for (const strip of strips) {
    const count = strip.reduce((sum, [, unicode = '']) => sum + unicode.length, 0);
    if (next <= SPACE && next + count > SPACE) next = wideGlyph(LAST_WIDE_CHARACTER) + 2;
    for (const [name = '', unicode = '', ascii = '', style = '', ...rows] of strip) {
      if (next + unicode.length > abi.GLYPH_COUNT) throw new Error(`no glyph is left for ${name}`);
      const marked = style.endsWith('*') ? abi.STYLE_MARKED : 0;
      const bits = shadeOf(style.charAt(0)) | (shadeOf(style.charAt(1)) << 2) | marked;
      glyphs.put(next, rows, unspace(unicode), unspace(ascii), bits);
      numbers.set(name, next);
      next += unicode.length;
    }
  }
  return numbers;
}

/**
 * A word of its width and a word of its height, in cells, then the cells. Glyphs 1, 2 and 3 are the
 * upper block, the lower, and both.
 */
function packMosaic(rows: string[], inkNumbers: Map<string, number>): Uint8Array {
  const width = Math.max(...rows.map((row) => row.length));
  const height = Math.ceil(rows.length / 2);
  if (width > abi.SCREEN_COLUMNS) throw new Error('a mosaic is wider than the screen');
  const cells = new Uint8Array(height * width * 2);
  rows.forEach((row, y) => {
    [...row].forEach((letter, x) => {
      if (letter === '.') return;
      const ink = inkNumbers.get(letter === '#' ? 'rubble' : letter);
      if (ink === undefined) throw new Error(`"${letter}" in mosaics.txt is no ink`);
      const cell = 2 * ((y >> 1) * width + x);
      cells.set([(cells[cell] ?? 0) | (1 << (y & 1)), ink], cell);
    });
  });
  return Uint8Array.of(width, 0, 0, 0, height, 0, 0, 0, ...cells);
}

/** A word for each character from " " to "Z": three bits of width, then five for each column. */
function packBigFont(letters: string[][]): Uint8Array {
  const words = new Uint32Array(LAST_WIDE_CHARACTER.charCodeAt(0) + 1 - SPACE).fill(1);
  for (const [character = '', ...rows] of letters) {
    const width = rows[0]?.length ?? 0;
    if (width > BIG_SIZE || rows.length !== BIG_SIZE) {
      throw new Error(`the big "${character}" must be ${BIG_SIZE} high, and no wider`);
    }
    words[character.charCodeAt(0) - SPACE] = rows.reduce(
      (word, row, y) =>
        [...row].reduce((bits, dot, x) => bits | (shadeOf(dot) << (3 + BIG_SIZE * x + y)), word),
      width,
    );
  }
  return new Uint8Array(words.buffer);
}

export function packArt(folder: URL): PackedArt {
  const file = (name: string): URL => new URL(name, folder);
  const glyphs = new GlyphSet();
  for (const [character = '', ...rows] of readStrips(file('font-narrow.txt')).flat()) {
    glyphs.put(character.charCodeAt(0), ['', ...rows], character);
  }
  for (const [character = '', ...rows] of readStrips(file('font-wide.txt')).flat()) {
    glyphs.put(wideGlyph(character), ['', ...rows.map((row) => `.${row}`)], `${character} `);
  }
  const glyphNumbers = addTiles(glyphs, readStrips(file('tiles.txt')));
  const inks = packInks(readParagraphs(file('inks.txt')).flat().map(wordsOf));
  const inkNumbers = inks.numbers;
  const themeNames = Buffer.from(`${inks.themeNames.join('|')}\0`, 'ascii');

  const blocks: PackedArt['blocks'] = new Map([
    ['glyphs', { bytes: new Uint8Array(glyphs.pictures.buffer), count: abi.GLYPH_COUNT }],
    ['glyph-text', { bytes: new Uint8Array(glyphs.texts.buffer), count: abi.GLYPH_COUNT }],
    ['inks', { bytes: inks.bytes, count: inks.bytes.length / abi.INK_BYTES }],
    ['theme-names', { bytes: themeNames, count: inks.themeNames.length }],
    ['big-font', { bytes: packBigFont(readStrips(file('font-big.txt')).flat()), count: 1 }],
  ]);
  for (const [name = '', ...rows] of readParagraphs(file('mosaics.txt'))) {
    blocks.set(name.trim(), { bytes: packMosaic(rows, inkNumbers), count: 1 });
  }
  return { glyphNumbers, inkNumbers, blocks };
}

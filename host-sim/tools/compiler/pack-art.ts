// Turns the pictures in assembly/art/ into the records of the module interface.
import * as abi from '../../../assembly/interface.js';
import { readParagraphs, readStrips, wordsOf } from './sheets.js';

const SHADES = '.#+-';
const SPACE = 32;
const FIRST_WIDE_CHARACTER = '-';
const LAST_WIDE_CHARACTER = 'Z';
const FIRST_WIDE_GLYPH = 128;
const STYLE_PLAIN = 1;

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

function toRgb565(hex: string): number {
  if (!/^[0-9a-f]{6}$/i.test(hex)) throw new Error(`"${hex}" in inks.txt is no RGB colour`);
  const rgb = parseInt(hex, 16);
  return ((rgb >> 8) & 0xf800) | ((rgb >> 5) & 0x07e0) | ((rgb >> 3) & 0x001f);
}

function packInks(inks: string[][]): Uint8Array {
  const view = new DataView(new ArrayBuffer(inks.length * abi.INK_BYTES));
  inks.forEach((words, index) => {
    const at = index * abi.INK_BYTES;
    const [mark = '', basicMain, basicBackground] = words.slice(5);
    words.slice(1, 5).forEach((hex, shade) => {
      view.setUint16(at + abi.INK_COLOURS + 2 * shade, toRgb565(hex), true);
    });
    view.setUint8(at + abi.INK_MARK, unspace(mark).charCodeAt(0));
    view.setUint8(at + abi.INK_BASIC_MAIN, Number(basicMain));
    view.setUint8(at + abi.INK_BASIC_BACKGROUND, Number(basicBackground));
  });
  return new Uint8Array(view.buffer);
}

/** Glyphs 1, 2 and 3 are the upper block, the lower, and both. */
function packMosaic(rows: string[], inkNumbers: Map<string, number>): Uint8Array {
  const bytes = new Uint8Array(Math.ceil(rows.length / 2) * abi.SCREEN_COLUMNS * 2);
  rows.forEach((row, y) => {
    [...row.slice(0, abi.SCREEN_COLUMNS)].forEach((letter, x) => {
      if (letter === '.') return;
      const ink = inkNumbers.get(letter);
      if (ink === undefined) throw new Error(`"${letter}" in mosaics.txt is no ink`);
      const cell = 2 * ((y >> 1) * abi.SCREEN_COLUMNS + x);
      bytes.set([(bytes[cell] ?? 0) | (1 << (y & 1)), ink], cell);
    });
  });
  return bytes;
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
  const inks = readParagraphs(file('inks.txt')).flat().map(wordsOf);
  const inkNumbers = new Map(inks.map(([name = ''], index) => [name, index]));

  const blocks = new Map([
    ['glyphs', { bytes: new Uint8Array(glyphs.pictures.buffer), count: abi.GLYPH_COUNT }],
    ['glyph-text', { bytes: new Uint8Array(glyphs.texts.buffer), count: abi.GLYPH_COUNT }],
    ['inks', { bytes: packInks(inks), count: inks.length }],
  ]);
  for (const [name = '', ...rows] of readParagraphs(file('mosaics.txt'))) {
    const bytes = packMosaic(rows, inkNumbers);
    blocks.set(name.trim(), { bytes, count: bytes.length / 2 });
  }
  return { glyphNumbers, inkNumbers, blocks };
}

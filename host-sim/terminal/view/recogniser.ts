import * as abi from '../../../assembly/interface.js';
import type { Art, Glyph, Ink } from '../../module/art.js';
import { PICTURE_WIDTH, colourAt, cornerOf } from '../../module/picture.js';

const CELL_PIXELS = abi.CELL_WIDTH * abi.CELL_HEIGHT;
const FNV_PRIME = 0x01000193;

/** The eight colours with each of red, green and blue on or off, numbered as in a terminal. */
const PLAIN_INKS = Array.from({ length: 8 }, (_, basic): Ink => {
  const colour = (basic & 1 ? 0xf800 : 0) | (basic & 2 ? 0x07e0 : 0) | (basic & 4 ? 0x001f : 0);
  const colours = Uint16Array.of(0, colour, colour, colour);
  return { colours, mark: '?', basicMain: basic, basicBackground: 0 };
});

function standIn(unicode: string, ascii: string): Glyph {
  const rows = new Uint16Array(abi.CELL_HEIGHT);
  return { rows, unicode, ascii, foreground: 1, background: 0, marked: false };
}
const STAND_INS = [standIn(' ', ' '), standIn('\u2588', '#'), standIn('\u2592', '?')];

function hash(pixels: Uint16Array): number {
  return pixels.reduce((sum, pixel) => Math.imul(sum ^ pixel, FNV_PRIME) ^ (sum >>> 15), 1);
}

function paint(glyph: Glyph, ink: Ink): Uint16Array {
  return new Uint16Array(CELL_PIXELS).map((_, at) =>
    colourAt(glyph, ink, at % abi.CELL_WIDTH, Math.floor(at / abi.CELL_WIDTH)),
  );
}

function cutCell(pixels: Uint16Array, cell: number): Uint16Array {
  const part = new Uint16Array(CELL_PIXELS);
  for (let y = 0; y < abi.CELL_HEIGHT; y++) {
    const start = cornerOf(cell) + y * PICTURE_WIDTH;
    part.set(pixels.subarray(start, start + abi.CELL_WIDTH), y * abi.CELL_WIDTH);
  }
  return part;
}

/**
 * Reads a panel's pixels back as cells, so that a character view shows what the firmware really
 * sent. What is not in the module's art, such as the firmware's own text, shows as rough shapes.
 */
export class CellRecogniser {
  readonly art: Art;

  private readonly singles = new Map<number, number>();
  /** Wide letters, by the hashes of both halves: B, E and F have the same left half. */
  private readonly pairs = new Map<string, number>();
  private readonly firstStandIn = abi.GLYPH_COUNT - STAND_INS.length;
  private readonly firstPlainInk: number;

  constructor(art: Art) {
    const inks = art.inks.slice(0, 256 - PLAIN_INKS.length);
    const glyphs = art.glyphs.slice(0, this.firstStandIn);
    inks.forEach((ink, inkNumber) => {
      const hashes = glyphs.map((glyph) => hash(paint(glyph, ink)));
      hashes.forEach((key, glyph) => {
        const cell = (inkNumber << 8) | glyph;
        const pair = `${key} ${hashes[glyph + 1]}`;
        const isWide =
          /[!-~]/.test(glyphs[glyph]?.unicode ?? '') && glyphs[glyph + 1]?.unicode === ' ';
        // The lowest glyph wins, so that a plain background is a space and not a block.
        if (glyph < ((this.singles.get(key) ?? 0xff) & 0xff)) this.singles.set(key, cell);
        if (isWide && !this.pairs.has(pair)) this.pairs.set(pair, cell);
      });
    });
    this.firstPlainInk = inks.length;
    // With no module there is no art, but a view needs every glyph.
    while (glyphs.length < this.firstStandIn) glyphs.push(standIn(' ', ' '));
    this.art = { glyphs: glyphs.concat(STAND_INS), inks: [...inks, ...PLAIN_INKS] };
  }

  cellsOf(pixels: Uint16Array): Uint16Array {
    const cells = new Uint16Array(abi.SCREEN_COLUMNS * abi.SCREEN_ROWS);
    const parts = Array.from(cells, (_, cell) => cutCell(pixels, cell));
    const hashes = parts.map(hash);
    for (let cell = 0; cell < cells.length; cell++) {
      const wide = this.pairs.get(`${hashes[cell]} ${hashes[cell + 1]}`);
      if (wide !== undefined) cells.set([wide, wide + 1], cell++);
      else cells[cell] = this.singles.get(hashes[cell] ?? 0) ?? this.roughly(parts[cell] ?? []);
    }
    return cells;
  }

  private roughly(part: Iterable<number>): number {
    const basics = Array.from(part, (rgb) => (rgb >> 15) | ((rgb >> 9) & 2) | ((rgb >> 2) & 4));
    const brightest = Math.max(...basics);
    const shape = brightest === 0 ? 0 : Math.min(...basics) === brightest ? 1 : 2;
    return ((this.firstPlainInk + brightest) << 8) | (this.firstStandIn + shape);
  }
}

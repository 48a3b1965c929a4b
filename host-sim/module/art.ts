import * as abi from '../../assembly/interface.js';
import { checkArt } from './strictness.js';

/** One of an ink's four colours: background, main, light, dark. */
export type Shade = 0 | 1 | 2 | 3;

export interface Glyph {
  /** CELL_HEIGHT rows of two-bit shades, leftmost lowest. */
  readonly rows: Uint16Array;
  readonly unicode: string;
  readonly ascii: string;
  readonly foreground: Shade;
  readonly background: Shade;
  /** Part of a block: without colour, the ink's mark stands in for it. */
  readonly marked: boolean;
}

export interface Ink {
  /** RGB565, by shade. */
  readonly colours: Uint16Array;
  readonly mark: string;
  readonly basicMain: number;
  readonly basicBackground: number;
}

/** What the cells of a screen refer to. It never changes while a module runs. */
export interface Art {
  readonly glyphs: readonly Glyph[];
  readonly inks: readonly Ink[];
}

/** A module may be somebody else's, and its characters end up in a terminal. 0 is a space. */
function printable(code: number): string {
  const character = code === 0 ? ' ' : String.fromCharCode(code);
  // ASCII, and the lines, blocks and shapes: the pattern below is slow to compile.
  if (/^[ -~\xb7\u2500-\u25ff]$/.test(character)) return character;
  return /^[^\p{C}\p{M}]$/u.test(character) ? character : '?';
}

export function readArt(memory: ArrayBuffer): Art {
  checkArt(memory);
  const view = new DataView(memory);
  const port = (address: number): number => view.getUint32(address, true);
  const words = (address: number, count: number): Uint16Array =>
    new Uint16Array(memory, address, count);

  const glyphs = Array.from({ length: abi.GLYPH_COUNT }, (_, index): Glyph => {
    const text = port(abi.PORT_GLYPH_TEXT) + index * abi.GLYPH_TEXT_BYTES;
    const style = view.getUint8(text + abi.GLYPH_TEXT_STYLE);
    return {
      rows: words(port(abi.PORT_GLYPHS) + index * abi.GLYPH_BYTES, abi.CELL_HEIGHT),
      unicode: printable(view.getUint16(text + abi.GLYPH_TEXT_UNICODE, true)),
      ascii: printable(view.getUint8(text + abi.GLYPH_TEXT_ASCII)),
      foreground: (style & 3) as Shade,
      background: ((style >> 2) & 3) as Shade,
      marked: (style & abi.STYLE_MARKED) !== 0,
    };
  });
  const inks = Array.from({ length: Math.min(port(abi.PORT_INK_COUNT), 256) }, (_, index): Ink => {
    const ink = port(abi.PORT_INKS) + index * abi.INK_BYTES;
    return {
      colours: words(ink + abi.INK_COLOURS, 4),
      mark: printable(view.getUint8(ink + abi.INK_MARK)),
      basicMain: view.getUint8(ink + abi.INK_BASIC_MAIN) & 15,
      basicBackground: view.getUint8(ink + abi.INK_BASIC_BACKGROUND) & 15,
    };
  });
  return { glyphs, inks };
}

/** The glyph and the ink that one cell of a screen names. */
export function lookUpCell(art: Art, cell: number): { glyph: Glyph; ink: Ink } {
  const glyph = art.glyphs[cell & 0xff];
  const ink = art.inks[cell >> 8];
  if (!glyph || !ink)
    throw new Error(`the module drew with ink ${cell >> 8}, which it lacks; see PORT_INK_COUNT`);
  return { glyph, ink };
}

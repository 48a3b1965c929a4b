import { type Art, type Shade, lookUpCell } from '../../module/art.js';
import { basicColours, indexedColours, noColours, trueColours } from './colours.js';
import { Grid, type Look } from './grid.js';
import type { ColourDepth, Placement, View } from './view.js';

export function cellLook(art: Art, cell: number, colour: ColourDepth, ascii: boolean): Look {
  const { glyph, ink } = lookUpCell(art, cell);
  const character = ascii ? glyph.ascii : glyph.unicode;
  if (colour === 'none') {
    return glyph.marked
      ? { character: ink.mark, ...noColours(true) }
      : { character, ...noColours(glyph.background !== 0) };
  }
  // Many fonts leave a gap around the full block, which its own colour behind it closes.
  const behind = character === '\u2588' ? glyph.foreground : glyph.background;
  if (colour === '16') {
    const basic = (shade: Shade): number => (shade === 0 ? ink.basicBackground : ink.basicMain);
    return { character, ...basicColours(basic(glyph.foreground), basic(behind)) };
  }
  const rgb565 = (shade: Shade): number => ink.colours[shade] ?? 0;
  const convert = colour === 'true' ? trueColours : indexedColours;
  return { character, ...convert(rgb565(glyph.foreground), rgb565(behind)) };
}

/** One character for each cell of the framebuffer. */
export function cellsView(placement: Placement, art: Art): View {
  const { colour, view } = placement;
  const grid = new Grid(placement, (cell) => cellLook(art, cell, colour, view === 'ascii'));
  return { draw: (picture) => grid.draw(picture.cells()) };
}

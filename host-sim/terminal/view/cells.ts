import { SCREEN_COLUMNS } from '../../../assembly/interface.js';
import { type Art, type Ink, type Shade, lookUpCell } from '../../module/art.js';
import type { Picture } from '../../play/screen.js';
import { basicColours, contrast, indexedColours, noColours, trueColours } from './colours.js';
import { doubled } from './doubling.js';
import { alignmentOf, phrasesOf } from './lettering.js';
import { Grid, type Look } from './grid.js';
import type { ColourDepth, Placement, View } from './view.js';

/** A light shade covers a quarter of its cell, so its colour must stand out more than text does. */
const LIGHT_SHADE = '\u2591';
const LEAST_SHADE_CONTRAST = 6;
/** Black and white. With no colour, an ink on any other background is shown reversed. */
const PLAIN_BACKGROUNDS = [0, 15];

function visibleShade({ colours }: Ink, wanted: Shade, behind: Shade): Shade {
  const against = (shade: Shade): number => contrast(colours[shade] ?? 0, colours[behind] ?? 0);
  if (against(wanted) >= LEAST_SHADE_CONTRAST) return wanted;
  return ([1, 2, 3] as const).reduce((best, shade) =>
    against(shade) > against(best) ? shade : best,
  );
}

function cellLook(art: Art, cell: number, colour: ColourDepth, ascii: boolean): Look {
  const { glyph, ink } = lookUpCell(art, cell);
  const character = ascii ? glyph.ascii : glyph.unicode;
  if (colour === 'none') {
    const isBand = !PLAIN_BACKGROUNDS.includes(ink.basicBackground);
    return glyph.marked
      ? { character: ink.mark, ...noColours(true) }
      : { character, ...noColours(isBand !== (glyph.background !== 0)) };
  }
  // Many fonts leave a gap around the full block, which its own colour behind it closes.
  const behind = character === '\u2588' ? glyph.foreground : glyph.background;
  if (colour === '16') {
    const basic = (shade: Shade): number => (shade === 0 ? ink.basicBackground : ink.basicMain);
    return { character, ...basicColours(basic(glyph.foreground), basic(behind)) };
  }
  const rgb565 = (shade: Shade): number => ink.colours[shade] ?? 0;
  const convert = colour === 'true' ? trueColours : indexedColours;
  const isFaint = character === LIGHT_SHADE;
  const front = isFaint ? visibleShade(ink, glyph.foreground, behind) : glyph.foreground;
  return { character, ...convert(rgb565(front), rgb565(behind)) };
}

// A character's key in the grid is a cell, and above that which part of the cell it shows.
const PART_SHIFT = 16;
/** Part 0 is the whole cell, and 1 to 4 are the quarters of a doubled one. */
const BACKGROUND = 5 << PART_SHIFT;

function quartersOf(cells: Uint16Array): Uint32Array {
  const width = 2 * SCREEN_COLUMNS;
  return new Uint32Array(4 * cells.length).map((_, at) => {
    const x = at % width;
    const y = Math.floor(at / width);
    const part = 1 + (x & 1) + 2 * (y & 1);
    return (cells[(y >> 1) * SCREEN_COLUMNS + (x >> 1)] ?? 0) | (part << PART_SHIFT);
  });
}

function keysOf(picture: Picture, scale: number): Uint32Array {
  const cells = picture.cells();
  const width = SCREEN_COLUMNS * scale;
  const keys = scale === 1 ? new Uint32Array(cells) : quartersOf(cells);
  const phrases = phrasesOf(picture.art, cells, picture.lettering);
  for (const phrase of phrases) {
    const { row, start, end, letters } = phrase;
    const room = (end - start) * scale;
    if (room === letters.length) continue;
    const first = row * scale * width + start * scale;
    const indent = Math.round((room - letters.length) * alignmentOf(phrase, phrases));
    keys.fill((letters[0] ?? 0) | BACKGROUND, first, first + room);
    keys.set(letters, first + indent);
  }
  return keys;
}

/** One character for each cell of the framebuffer, or at a scale of 2, four. */
export function cellsView(placement: Placement, art: Art): View {
  const { colour, view, scale } = placement;
  const ascii = view === 'ascii';
  const grid = new Grid(placement, (key) => {
    const cell = key & 0xffff;
    const look = cellLook(art, cell, colour, ascii);
    if (key === cell) return look;
    const quarters = doubled(lookUpCell(art, cell).glyph, look.character, ascii);
    return { ...look, character: quarters[(key >> PART_SHIFT) - 1] ?? ' ' };
  });
  return { draw: (picture) => grid.draw(keysOf(picture, scale)) };
}

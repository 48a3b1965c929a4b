// Chooses a view, and places it and the sidebar in the window.
import { SCREEN_COLUMNS, SCREEN_ROWS } from '../../../assembly/interface.js';
import type { Rectangle } from '../../module/raster.js';
import { PICTURE_HEIGHT, PICTURE_WIDTH } from '../../module/picture.js';
import { type Abilities, type Size, isMultiplexer } from '../abilities.js';
import type { ColourDepth, Placement, ViewName, ViewOptions } from './view.js';

const GAP = 3;
const SIDEBAR_WIDTH = 25;
const MAX_SCALES: Record<ViewName, number> = { kitty: 4, sixel: 4, blocks: 1, cells: 2, ascii: 2 };
/** What a doubled cell view must leave for notices, if they cannot go beside it. */
const ROWS_BELOW = 2;
const USUAL_CELL: Size = { width: 10, height: 20 };
const XTERM_IMAGE_CAP = 1000;
/** With fewer colour registers, the pieces' shades would run together. */
const MIN_SIXEL_COLOURS = 64;
const SIXEL_BAND = 6;

export interface Surroundings {
  /** In character cells. */
  readonly window: Size;
  readonly abilities: Abilities;
  readonly env: NodeJS.ProcessEnv;
}

export type Layout =
  | { readonly fits: true; readonly picture: Placement; readonly sidebar: Rectangle }
  | { readonly fits: false; readonly needs: Size };

export function chooseColour(options: ViewOptions, { abilities, env }: Surroundings): ColourDepth {
  if (options.colour !== 'auto') return options.colour;
  const term = env.TERM ?? '';
  if (env.NO_COLOR || /^vt\d+$|-(m|mono)$/.test(term)) return 'none';
  if (/^(truecolor|24bit)$/.test(env.COLORTERM ?? '') || /direct/.test(term)) return 'true';
  if (abilities.trueColour || abilities.kittyGraphics || env.WT_SESSION) return 'true';
  // tmux and Zellij take 256 colours under any name.
  return /256/.test(term) || env.TMUX || env.ZELLIJ ? '256' : '16';
}

export function hasUnicode({ abilities, env }: Surroundings): boolean {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  return abilities.unicode !== false && (!locale || /utf-?8/i.test(locale));
}

/** The pixels in one character cell. A size that is not exact errs on the small side. */
function measureCell({ abilities, window }: Surroundings): { size: Size; isExact: boolean } {
  const { cellPixels, windowPixels, sixelLimit } = abilities;
  if (cellPixels) return { size: cellPixels, isExact: true };
  // Debian's xterm tells neither size, but its largest image is the window, up to a cap.
  const whole = windowPixels ?? sixelLimit;
  if (!whole) return { size: USUAL_CELL, isExact: false };
  const isWindow = (side: keyof Size): boolean =>
    whole === windowPixels || (whole[side] < XTERM_IMAGE_CAP && whole[side] % window[side] === 0);
  const measure = (side: keyof Size): number => {
    const pixels = Math.max(1, Math.floor(whole[side] / window[side]));
    return isWindow(side) ? pixels : Math.min(pixels, USUAL_CELL[side]);
  };
  return {
    size: { width: measure('width'), height: measure('height') },
    isExact: isWindow('width') && isWindow('height'),
  };
}

/** Best first. */
function candidates(colour: ColourDepth, surroundings: Surroundings): ViewName[] {
  const { abilities, env } = surroundings;
  const tellsSize = abilities.cellPixels ?? abilities.windowPixels ?? abilities.sixelLimit;
  const hasPixels = colour !== 'none' && !isMultiplexer(env) && tellsSize;
  const views: ViewName[] = [];
  if (hasPixels && abilities.kittyGraphics) views.push('kitty');
  if (hasPixels && abilities.sixel && (abilities.sixelColours ?? Infinity) >= MIN_SIXEL_COLOURS) {
    views.push('sixel');
  }
  if (!hasUnicode(surroundings)) return [...views, 'ascii'];
  if (colour === 'true' || colour === '256') views.push('blocks');
  return [...views, 'cells'];
}

/** In character cells. */
function pictureSize(view: ViewName, scale: number, cell: Size, pixels: Size): Size {
  if (view === 'cells' || view === 'ascii') {
    return { width: SCREEN_COLUMNS * scale, height: SCREEN_ROWS * scale };
  }
  if (view === 'blocks') return { width: pixels.width, height: Math.ceil(pixels.height / 2) };
  return {
    width: Math.ceil((pixels.width * scale) / cell.width),
    height: Math.ceil((pixels.height * scale) / cell.height),
  };
}

/** A sixel image ends on a whole band and leaves the cursor below it, which must not scroll. */
function roomNeeded(view: ViewName, scale: number, cell: Size, pixels: Size): Size {
  const size = pictureSize(view, scale, cell, pixels);
  if (view !== 'sixel') return size;
  const height = Math.ceil((pixels.height * scale + SIXEL_BAND - 1) / cell.height) + 1;
  return { ...size, height };
}

function place(
  view: ViewName,
  colour: ColourDepth,
  pixels: Size,
  surroundings: Surroundings,
): Layout {
  const { window, abilities } = surroundings;
  const { size: cellPixels, isExact } = measureCell(surroundings);
  const limit = view === 'sixel' ? abilities.sixelLimit : undefined;
  const fits = (scale: number, beside: number, below = 0): boolean => {
    const { width, height } = roomNeeded(view, scale, cellPixels, pixels);
    return width + beside <= window.width && height + below <= window.height;
  };

  let scale = MAX_SCALES[view];
  const largest = limit ? Math.min(limit.width, limit.height) : Infinity;
  const isText = view === 'cells' || view === 'ascii';
  const suits = (scale: number): boolean =>
    scale * Math.max(pixels.width, pixels.height) <= largest &&
    (fits(scale, GAP + SIDEBAR_WIDTH) || (isText && fits(scale, 0, ROWS_BELOW)));
  while (scale > 1 && !suits(scale)) scale--;
  const needs = roomNeeded(view, scale, cellPixels, pixels);
  if (!fits(scale, 0)) return { fits: false, needs };

  const { width, height } = pictureSize(view, scale, cellPixels, pixels);
  const isBeside = fits(scale, GAP + SIDEBAR_WIDTH);
  const spare = window.width - width - (isBeside ? GAP + SIDEBAR_WIDTH : 0);
  // Only the window's corner is a known pixel when the cells' size is a guess.
  const isCentred = isExact || view !== 'sixel';
  const left = isCentred ? Math.max(0, Math.floor(spare / 2)) : 0;
  const top = isCentred && isBeside ? Math.floor((window.height - needs.height) / 2) : 0;
  const corner = isBeside ? { left: left + width + GAP, top } : { left, top: height };
  return {
    fits: true,
    picture: { view, colour, left, top, width, height, scale, pixels, cellPixels, isExact },
    sidebar: { ...corner, width: window.width - corner.left, height: window.height - corner.top },
  };
}

export function chooseLayout(options: ViewOptions, surroundings: Surroundings): Layout {
  const colour = chooseColour(options, surroundings);
  const views = options.view === 'auto' ? candidates(colour, surroundings) : [options.view];
  const { pixels = { width: PICTURE_WIDTH, height: PICTURE_HEIGHT } } = options;
  return views
    .map((view) => place(view, colour, pixels, surroundings))
    .reduce((best, next) => (best.fits ? best : next));
}

/** The cell of the framebuffer under a click, which is given in pixels or in character cells. */
export function cellUnder(
  picture: Placement,
  x: number,
  y: number,
  inPixels: boolean,
): number | null {
  const { view, scale, cellPixels } = picture;
  const isPixelView = view === 'kitty' || view === 'sixel';
  const share = (at: number, side: 'width' | 'height', start: number, pixels: number): number => {
    const cells = (at + 0.5) / (inPixels ? cellPixels[side] : 1) - start;
    return cells / (isPixelView ? (pixels * scale) / cellPixels[side] : picture[side]);
  };
  const column = Math.floor(share(x, 'width', picture.left, PICTURE_WIDTH) * SCREEN_COLUMNS);
  const row = Math.floor(share(y, 'height', picture.top, PICTURE_HEIGHT) * SCREEN_ROWS);
  const isInside = column >= 0 && column < SCREEN_COLUMNS && row >= 0 && row < SCREEN_ROWS;
  return isInside ? row * SCREEN_COLUMNS + column : null;
}

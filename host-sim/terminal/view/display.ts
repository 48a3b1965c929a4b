import type { Art } from '../../module/art.js';
import type { Captions, Picture } from '../../play/screen.js';
import type { Size } from '../abilities.js';
import * as codes from '../codes.js';
import type { ClickEvent } from '../events.js';
import { type Layout, type Surroundings, cellUnder, chooseLayout } from './layout.js';
import { Sidebar, wrap } from './sidebar.js';
import { cellsView } from './cells.js';
import { blocksView } from './blocks.js';
import type { Placement, View, ViewName, ViewOptions } from './view.js';

type ViewMaker = (art: Art) => View;

/** The pixel views bring libraries with them, which most terminals never need. */
async function loadView(placement: Placement, { abilities }: Surroundings): Promise<ViewMaker> {
  switch (placement.view) {
    case 'kitty': {
      const { kittyView } = await import('./kitty.js');
      return () => kittyView(placement);
    }
    case 'sixel': {
      const { sixelView } = await import('./sixel.js');
      return () => sixelView(placement, abilities);
    }
    case 'blocks':
      return () => blocksView(placement);
    default:
      return (art) => cellsView(placement, art);
  }
}

function tooSmall(window: Size, needs: Size): string {
  return [
    'Window too small.',
    `Needs ${needs.width}x${needs.height},`,
    `has ${window.width}x${window.height}.`,
  ]
    .flatMap((line) => wrap(line, window.width))
    .slice(0, window.height)
    .map((line, row) => codes.moveTo(0, row) + line)
    .join('');
}

/** Everything in a window of one size. A new size takes a new display. */
export class Display {
  readonly viewName: ViewName | undefined;

  private readonly sidebar: Sidebar | undefined;
  private readonly hasPixelMouse: boolean;
  /** Goes out ahead of the first frame. */
  private preamble: string;
  private drawn: { art: Art; view: View } | undefined;

  static async create(options: ViewOptions, surroundings: Surroundings): Promise<Display> {
    const layout = chooseLayout(options, surroundings);
    const makeView = layout.fits ? await loadView(layout.picture, surroundings) : undefined;
    return new Display(layout, surroundings, makeView);
  }

  private constructor(
    private readonly layout: Layout,
    { abilities, window }: Surroundings,
    private readonly makeView: ViewMaker | undefined,
  ) {
    const view = (this.viewName = layout.fits ? layout.picture.view : undefined);
    this.sidebar = layout.fits ? new Sidebar(layout.sidebar) : undefined;
    this.hasPixelMouse = abilities.pixelMouse === true && (view === 'kitty' || view === 'sixel');
    this.preamble =
      codes.setModes(this.hasPixelMouse ? codes.MODE_MOUSE_IN_PIXELS : codes.MODE_MOUSE_IN_CELLS) +
      (abilities.kittyGraphics ? codes.FREE_KITTY_IMAGES : '') +
      codes.CLEAR_SCREEN +
      (layout.fits ? '' : tooSmall(window, layout.needs));
  }

  get fits(): boolean {
    return this.layout.fits;
  }

  /** What to send to bring the window up to date. */
  draw(picture: Picture, text: Captions): string {
    if (this.makeView && this.drawn?.art !== picture.art) {
      this.drawn = { art: picture.art, view: this.makeView(picture.art) };
    }
    const output =
      this.preamble + (this.drawn?.view.draw(picture) ?? '') + (this.sidebar?.draw(text) ?? '');
    this.preamble = '';
    return output;
  }

  /** The framebuffer's cell that was clicked, if any. */
  cellUnder({ x, y }: ClickEvent): number | null {
    return this.layout.fits ? cellUnder(this.layout.picture, x, y, this.hasPixelMouse) : null;
  }
}

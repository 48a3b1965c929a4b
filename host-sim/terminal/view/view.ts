import type { Picture } from '../../play/screen.js';
import type { Size } from '../abilities.js';

export const VIEW_NAMES = ['auto', 'kitty', 'sixel', 'blocks', 'cells', 'ascii'] as const;
export const COLOUR_DEPTHS = ['auto', 'true', '256', '16', 'none'] as const;

export type ViewName = Exclude<(typeof VIEW_NAMES)[number], 'auto'>;
export type ColourDepth = Exclude<(typeof COLOUR_DEPTHS)[number], 'auto'>;

/** What the user asked for. */
export interface ViewOptions {
  readonly view: ViewName | 'auto';
  readonly colour: ColourDepth | 'auto';
  /** The size of a picture's pixels, where they are all of an emulated panel's glass. */
  readonly pixels?: Size;
}

/** Where and how the picture is drawn. Places and sizes are in character cells. */
export interface Placement {
  readonly view: ViewName;
  readonly colour: ColourDepth;
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly scale: number;
  /** The picture's own, before it is scaled. */
  readonly pixels: Size;
  /** The pixels in one character cell. */
  readonly cellPixels: Size;
  /** Whether `cellPixels` is known, and not a guess. */
  readonly isExact: boolean;
}

export interface View {
  /** What to send to turn the last picture into this one: nothing, if they look the same. */
  draw(picture: Picture): string;
}

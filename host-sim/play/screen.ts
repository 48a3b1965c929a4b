import type { Art } from '../module/art.js';

/** One frame, in the two forms that a screen can draw from. */
export interface Picture {
  readonly art: Art;
  cells(): Uint16Array;
  /** LETTERING_ bits for each cell, if the module notes them. */
  readonly lettering?: Uint8Array;
  /** RGB565. The caller may keep them. */
  pixels(): Uint16Array;
}

export type Legend = readonly (readonly [keys: string, meaning: string])[];

/** The words that go beside the picture. */
export interface Captions {
  readonly legend: Legend;
  /** Lines of any length and from any source. */
  readonly notices: readonly string[];
}

/** Where the game is shown, and whose keyboard plays it. */
export interface Screen {
  /** False while the picture cannot be seen. The game is then paused, and takes no moves. */
  readonly showsPicture: boolean;
  /** While this is true, frames are dropped. Call the loop's `step` on catching up. */
  readonly isBehind: boolean;
  /** Without key releases, each press is one tap. */
  readonly hasKeyReleases: boolean;
  /** It shows each cell as an ASCII character. */
  readonly isAscii?: boolean;
  /** Returns whether anything changed. */
  draw(picture: Picture, captions: Captions): boolean;
}

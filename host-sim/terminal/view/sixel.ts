// The package's index would load its decoder too, and does not export the indexed encoder.
import { FINALIZER, introducer, sixelEncodeIndexed } from 'sixel/lib/SixelEncoder.js';
import { limitColours } from '../../module/palette.js';
import { type Rectangle, rasterize } from '../../module/raster.js';
import type { Abilities } from '../abilities.js';
import { moveTo } from '../codes.js';
import { type Strip, changedStrips, pixelsUnder } from './strips.js';
import type { Placement, View } from './view.js';

const USUAL_COLOURS = 256;
const KEEP_BACKGROUND = 1;
/** xterm remembers 16 images, and cannot repaint an uncovered window from ones it has forgotten. */
const MAX_PATCHES = 15;

/** Joins strips of neighbouring rows. */
function patchesOver(strips: readonly Strip[]): Rectangle[] {
  const patches: Rectangle[] = [];
  for (const strip of strips) {
    const above = patches.at(-1);
    const joined = above && above.top + above.height === strip.row ? patches.pop() : undefined;
    const left = Math.min(strip.left, joined?.left ?? Infinity);
    const right = Math.max(strip.right, joined ? joined.left + joined.width : 0);
    const top = joined?.top ?? strip.row;
    patches.push({ left, top, width: right - left, height: strip.row + 1 - top });
  }
  return patches;
}

/** True pixels: what has changed is painted over, in patches that begin on a character cell. */
export function sixelView(placement: Placement, abilities: Abilities): View {
  const whole = { left: 0, top: 0, width: placement.width, height: placement.height };
  const colours = Math.max(2, abilities.sixelColours ?? USUAL_COLOURS);
  // Without the size of a cell, a patch cannot be put in its place.
  const maxPatches = placement.isExact ? MAX_PATCHES : 0;
  let shown: Uint16Array | undefined;
  let patchCount = Infinity;

  function paint(pixels: Uint16Array, cells: Rectangle): string {
    const area = pixelsUnder(placement, cells);
    const raster = rasterize(pixels, placement.scale, area, placement.pixels.width);
    const { indices, width, height, palette } = limitColours(raster, colours);
    return (
      moveTo(placement.left + cells.left, placement.top + cells.top) +
      introducer(KEEP_BACKGROUND) +
      sixelEncodeIndexed(indices, width, height, palette).replaceAll('\n', '') +
      FINALIZER
    );
  }

  return {
    draw(picture) {
      const pixels = picture.pixels();
      const patches = patchesOver(changedStrips(placement, shown, pixels));
      shown = pixels;
      patchCount += patches.length;
      if (patchCount <= maxPatches) return patches.map((patch) => paint(pixels, patch)).join('');
      patchCount = 0;
      return paint(pixels, whole);
    },
  };
}

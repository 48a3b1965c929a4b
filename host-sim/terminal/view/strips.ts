import { type Rectangle, changedArea } from '../../module/raster.js';
import type { Placement } from './view.js';

/** The part of one row of character cells that has changed, from column `left` up to `right`. */
export interface Strip {
  readonly row: number;
  readonly left: number;
  readonly right: number;
}

export function changedStrips(
  { scale, pixels, cellPixels, height }: Placement,
  before: Uint16Array | undefined,
  after: Uint16Array,
): Strip[] {
  const strips: Strip[] = [];
  for (let row = 0; row < height; row++) {
    const top = Math.floor((row * cellPixels.height) / scale);
    const bottom = Math.ceil(((row + 1) * cellPixels.height) / scale);
    const area = changedArea(before, after, top, Math.min(bottom, pixels.height), pixels.width);
    if (!area) continue;
    const left = Math.floor((area.left * scale) / cellPixels.width);
    const right = Math.ceil(((area.left + area.width) * scale) / cellPixels.width);
    strips.push({ row, left, right });
  }
  return strips;
}

/** The pixels of the enlarged picture that lie under some character cells. */
export function pixelsUnder({ scale, pixels, cellPixels }: Placement, cells: Rectangle): Rectangle {
  const left = cells.left * cellPixels.width;
  const top = cells.top * cellPixels.height;
  return {
    left,
    top,
    width: Math.min(cells.width * cellPixels.width, pixels.width * scale - left),
    height: Math.min(cells.height * cellPixels.height, pixels.height * scale - top),
  };
}

import type { Raster } from './raster.js';

export type Rgb = readonly [red: number, green: number, blue: number];

/** Weighted roughly as the eye weighs the three. */
export function distance(a: Rgb, b: Rgb): number {
  return 3 * (a[0] - b[0]) ** 2 + 4 * (a[1] - b[1]) ** 2 + 2 * (a[2] - b[2]) ** 2;
}

/** The index of the closest colour. */
function nearest(palette: readonly Rgb[], colour: Rgb): number {
  const distances = palette.map((each) => distance(each, colour));
  return distances.indexOf(Math.min(...distances));
}

/** Keeps the most used colours, and paints each of the others with the closest of those. */
export function limitColours(raster: Raster, limit: number): Raster {
  if (raster.palette.length <= limit) return raster;
  const uses = new Uint32Array(raster.palette.length);
  for (const index of raster.indices) uses[index] = (uses[index] ?? 0) + 1;
  const palette = [...raster.palette.entries()]
    .sort(([a], [b]) => (uses[b] ?? 0) - (uses[a] ?? 0))
    .slice(0, limit)
    .map(([, colour]) => colour);
  const renumbered = raster.palette.map((colour) => nearest(palette, colour));
  return { ...raster, palette, indices: raster.indices.map((index) => renumbered[index] ?? 0) };
}

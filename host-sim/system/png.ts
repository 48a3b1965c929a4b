import { encode } from 'fast-png';
import { WHOLE_PICTURE, rasterize, scaled } from '../module/raster.js';

export function encodePng(pixels: Uint16Array, scale: number): Uint8Array {
  const { width, height, indices, palette } = rasterize(
    pixels,
    scale,
    scaled(WHOLE_PICTURE, scale),
  );
  const data = new Uint8Array(indices.length * 3);
  indices.forEach((index, at) => data.set(palette[index] ?? [], at * 3));
  return encode({ width, height, data, channels: 3 });
}

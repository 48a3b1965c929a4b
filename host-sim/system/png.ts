import { encode } from 'fast-png';
import { PICTURE_WIDTH } from '../module/picture.js';
import { rasterize, scaled } from '../module/raster.js';

export function encodePng(
  pixels: Uint16Array,
  scale: number,
  rowLength = PICTURE_WIDTH,
): Uint8Array {
  const whole = { left: 0, top: 0, width: rowLength, height: pixels.length / rowLength };
  const { width, height, indices, palette } = rasterize(
    pixels,
    scale,
    scaled(whole, scale),
    rowLength,
  );
  const data = new Uint8Array(indices.length * 3);
  indices.forEach((index, at) => data.set(palette[index] ?? [], at * 3));
  return encode({ width, height, data, channels: 3 });
}

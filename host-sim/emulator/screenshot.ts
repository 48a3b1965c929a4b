import { encode } from 'fast-png';
import { toRgb } from '../module/picture.js';
import { PANEL_SIZE } from './st7789.js';

/** A PNG of the panel's pixels, each drawn as a square of `scale`. */
export function panelPng(pixels: Uint16Array, scale = 1): Uint8Array {
  const size = PANEL_SIZE * scale;
  const data = new Uint8Array(size * size * 3);
  for (let y = 0, at = 0; y < size; y++) {
    for (let x = 0; x < size; x++, at += 3) {
      const pixel = pixels[Math.floor(y / scale) * PANEL_SIZE + Math.floor(x / scale)] ?? 0;
      data.set(toRgb(pixel), at);
    }
  }
  return encode({ width: size, height: size, channels: 3, data });
}

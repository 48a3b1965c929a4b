/* eslint-disable no-control-regex -- control codes are this file's subject */
// Paints a stream's sixel and kitty images as a terminal would, from the protocols' documents.
import assert from 'node:assert/strict';
import { inflateSync } from 'node:zlib';
import { decode } from 'sixel';

interface Image {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly rgba: Uint8Array;
}

const STEP =
  /\x1b\[(\d+);(\d+)H|\x1b\[(2J)|\x1bP[\d;]*q([^\x1b]*)\x1b\\|\x1b_G([^;]*);([^\x1b]*)\x1b\\/g;

export function toRgb565(red: number, green: number, blue: number): number {
  const level = (value: number, most: number): number => Math.round((value * most) / 255);
  return (level(red, 31) << 11) | (level(green, 63) << 5) | level(blue, 31);
}

/** The images that are on the screen after `output`, lowest first. */
export function imagesIn(output: string, cell: { width: number; height: number }): Image[] {
  const images = new Map<unknown, Image>();
  let place = { left: 0, top: 0 };
  let begun: { keys: Record<string, string>; base64: string } | undefined;

  for (const [, row, column, clear, sixel, control, base64] of output.matchAll(STEP)) {
    if (row) place = { left: (+column! - 1) * cell.width, top: (+row - 1) * cell.height };
    if (clear) images.clear();
    if (sixel) {
      const { width, height, data8 } = decode(sixel, { fillColor: 0 });
      images.set({}, { ...place, width, height, rgba: new Uint8Array(data8) });
    }
    if (control === undefined) continue;
    const keys = Object.fromEntries(control.split(',').map((pair) => pair.split('=')));
    if (keys.a === 'd' && keys.d === 'I') images.delete(keys.i);
    if (keys.a === 'q' || keys.a === 'd') continue;
    assert.ok(base64!.length <= 4096, 'a chunk is too long');
    begun = { keys: begun?.keys ?? keys, base64: (begun?.base64 ?? '') + base64 };
    if (keys.m === '1') continue;

    const { a, f, o, s, v, c, r, i } = begun.keys;
    assert.deepEqual([a, f, o], ['T', '32', 'z']);
    assert.deepEqual([+c! * cell.width, +r! * cell.height], [+s!, +v!], 'it would be stretched');
    const rgba = inflateSync(Buffer.from(begun.base64, 'base64'));
    assert.equal(rgba.length, 4 * +s! * +v!);
    assert.ok(rgba.length < 64_000, 'Ghostty could crash');
    assert.ok(!images.has(i), 'Warp would keep the old image too');
    images.set(i, { ...place, width: +s!, height: +v!, rgba });
    begun = undefined;
  }
  return [...images.values()];
}

/** All that the images paint, as RGB565 in the smallest rectangle around it; -1 is unpainted. */
export function flatten(images: Image[]): { width: number; height: number; pixels: Int32Array } {
  const eachPixel = (visit: (x: number, y: number, colour: number) => void): void => {
    for (const { left, top, width, rgba } of images) {
      for (let at = 0; at < rgba.length; at += 4) {
        if (rgba[at + 3] === 0) continue;
        const colour = toRgb565(rgba[at]!, rgba[at + 1]!, rgba[at + 2]!);
        visit(left + ((at / 4) % width), top + Math.floor(at / 4 / width), colour);
      }
    }
  };
  const left = Math.min(...images.map((image) => image.left));
  const top = Math.min(...images.map((image) => image.top));
  let [width, height] = [0, 0];
  eachPixel((x, y) => {
    width = Math.max(width, x + 1 - left);
    height = Math.max(height, y + 1 - top);
  });
  const pixels = new Int32Array(width * height).fill(-1);
  eachPixel((x, y, colour) => (pixels[(y - top) * width + x - left] = colour));
  return { width, height, pixels };
}

/** A 240x240 picture with each pixel as a square of `scale`. */
export function enlarged(pixels: Uint16Array, scale: number): ReturnType<typeof flatten> {
  const size = 240 * scale;
  const source = (at: number): number =>
    pixels[Math.floor(at / size / scale) * 240 + Math.floor((at % size) / scale)]!;
  return {
    width: size,
    height: size,
    pixels: new Int32Array(size * size).map((_, at) => source(at)),
  };
}

export function pixelsOf(image: {
  width: number;
  height: number;
  data: ArrayLike<number>;
}): ReturnType<typeof flatten> {
  const { width, height, data } = image;
  const channels = data.length / (width * height);
  const pixel = (at: number): number => toRgb565(data[at]!, data[at + 1]!, data[at + 2]!);
  return {
    width,
    height,
    pixels: new Int32Array(width * height).map((_, at) => pixel(at * channels)),
  };
}

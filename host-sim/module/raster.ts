import { PICTURE_HEIGHT, PICTURE_WIDTH, toRgb } from './picture.js';

export interface Rectangle {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** Pixels as numbers into a palette of 8-bit red, green and blue. */
export interface Raster {
  readonly width: number;
  readonly height: number;
  readonly indices: Uint16Array;
  readonly palette: [number, number, number][];
}

export const WHOLE_PICTURE: Rectangle = {
  left: 0,
  top: 0,
  width: PICTURE_WIDTH,
  height: PICTURE_HEIGHT,
};

/** The smallest rectangle around what differs in the rows from `top` up to `bottom`. */
export function changedArea(
  before: Uint16Array | undefined,
  after: Uint16Array,
  top = 0,
  bottom = PICTURE_HEIGHT,
  width = PICTURE_WIDTH,
): Rectangle | null {
  if (!before) return { left: 0, top, width, height: bottom - top };
  let [left, right, first, last] = [width, -1, -1, -1];
  for (let y = top; y < bottom; y++) {
    for (let x = 0; x < width; x++) {
      if (before[y * width + x] === after[y * width + x]) continue;
      left = Math.min(left, x);
      right = Math.max(right, x);
      if (first < 0) first = y;
      last = y;
    }
  }
  return right < 0 ? null : { left, top: first, width: right - left + 1, height: last - first + 1 };
}

export function scaled({ left, top, width, height }: Rectangle, scale: number): Rectangle {
  return { left: left * scale, top: top * scale, width: width * scale, height: height * scale };
}

/** Cuts `area` out of an RGB565 picture that has been enlarged `scale` times. */
export function rasterize(
  pixels: Uint16Array,
  scale: number,
  area: Rectangle,
  rowLength = PICTURE_WIDTH,
): Raster {
  const { width, height } = area;
  const indices = new Uint16Array(width * height);
  const numbers = new Map<number, number>();
  const source = (at: number): number => Math.floor(at / scale);
  for (let y = 0; y < height; y++) {
    const row = source(area.top + y);
    if (y > 0 && row === source(area.top + y - 1)) {
      indices.copyWithin(y * width, (y - 1) * width, y * width);
      continue;
    }
    for (let x = 0, previous = -1, index = 0; x < width; x++) {
      const colour = pixels[row * rowLength + source(area.left + x)] ?? 0;
      if (colour !== previous) {
        index = numbers.get(colour) ?? numbers.size;
        numbers.set(colour, index);
        previous = colour;
      }
      indices[y * width + x] = index;
    }
  }
  return { width, height, indices, palette: [...numbers.keys()].map(toRgb) };
}

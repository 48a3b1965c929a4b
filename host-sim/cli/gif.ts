import { GifWriter } from 'omggif';
import { limitColours } from '../module/palette.js';
import {
  type Raster,
  type Rectangle,
  WHOLE_PICTURE,
  changedArea,
  rasterize,
  scaled,
} from '../module/raster.js';

/** One of a GIF's 256 stands for "as before", which packs far smaller than the colours again. */
const MAX_COLOURS = 255;
const DELAY_UNIT_MS = 10;
const MAX_DELAY_MS = 0xffff * DELAY_UNIT_MS;
const LEAVE_IN_PLACE = 1;
const LOOP_FOR_EVER = 0;

interface Frame {
  readonly pixels: Uint16Array;
  readonly before: Uint16Array | undefined;
  readonly area: Rectangle;
  durationMs: number;
}

/** Writes an animation piece by piece, so that its length costs no memory. */
export class GifEncoder {
  private readonly buffer: Uint8Array;
  private readonly writer: GifWriter;
  /** Held back until the next change says how long it lasts. */
  private last: Frame | undefined;

  constructor(
    private readonly scale: number,
    private readonly write: (bytes: Uint8Array) => void,
  ) {
    const { width, height } = scaled(WHOLE_PICTURE, scale);
    // At worst LZW spends 12 bits on a pixel.
    this.buffer = new Uint8Array(2 * width * height);
    this.writer = new GifWriter(this.buffer, width, height, { loop: LOOP_FOR_EVER });
  }

  add(pixels: Uint16Array, durationMs: number): void {
    const area = changedArea(this.last?.pixels, pixels);
    if (this.last && !area && this.last.durationMs + durationMs <= MAX_DELAY_MS) {
      this.last.durationMs += durationMs;
      return;
    }
    this.writeLast();
    this.last = { pixels, before: this.last?.pixels, area: area ?? WHOLE_PICTURE, durationMs };
  }

  end(): void {
    this.writeLast();
    this.writer.end();
    this.flush();
  }

  private writeLast(): void {
    if (!this.last) return;
    const area = scaled(this.last.area, this.scale);
    const raster = limitColours(rasterize(this.last.pixels, this.scale, area), MAX_COLOURS);
    const palette = raster.palette.map(([red, green, blue]) => (red << 16) | (green << 8) | blue);
    const transparent = palette.push(0) - 1;
    while (!Number.isInteger(Math.log2(palette.length))) palette.push(0);
    this.clearUnchanged(this.last, raster, transparent);
    // omggif only indexes the pixels, so a typed array serves.
    const indices = raster.indices as unknown as number[];
    this.writer.addFrame(area.left, area.top, area.width, area.height, indices, {
      palette,
      transparent,
      delay: Math.round(this.last.durationMs / DELAY_UNIT_MS),
      disposal: LEAVE_IN_PLACE,
    });
    this.flush();
  }

  private clearUnchanged({ pixels, before, area }: Frame, raster: Raster, clear: number): void {
    for (let y = 0; y < raster.height; y++) {
      const row = (area.top + Math.floor(y / this.scale)) * WHOLE_PICTURE.width + area.left;
      for (let x = 0; x < raster.width; x++) {
        const at = row + Math.floor(x / this.scale);
        if (pixels[at] === before?.[at]) raster.indices[y * raster.width + x] = clear;
      }
    }
  }

  private flush(): void {
    this.write(this.buffer.slice(0, this.writer.getOutputBufferPosition()));
    this.writer.setOutputBufferPosition(0);
  }
}

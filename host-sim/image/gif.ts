import { GifWriter } from 'omggif';
import { limitColours } from './palette.js';
import { type Rectangle, WHOLE_PICTURE, changedArea, rasterize, scaled } from './raster.js';

const MAX_COLOURS = 256;
const DELAY_UNIT_MS = 10;
const MAX_DELAY_MS = 0xffff * DELAY_UNIT_MS;
const LEAVE_IN_PLACE = 1;
const LOOP_FOR_EVER = 0;

interface Frame {
  readonly pixels: Uint16Array;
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
    this.last = { pixels, area: area ?? WHOLE_PICTURE, durationMs };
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
    while (palette.length < 2 || !Number.isInteger(Math.log2(palette.length))) palette.push(0);
    // omggif only indexes the pixels, so a typed array serves.
    const indices = raster.indices as unknown as number[];
    this.writer.addFrame(area.left, area.top, area.width, area.height, indices, {
      palette,
      delay: Math.round(this.last.durationMs / DELAY_UNIT_MS),
      disposal: LEAVE_IN_PLACE,
    });
    this.flush();
  }

  private flush(): void {
    this.write(this.buffer.slice(0, this.writer.getOutputBufferPosition()));
    this.writer.setOutputBufferPosition(0);
  }
}

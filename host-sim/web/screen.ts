import { CELL_HEIGHT, CELL_WIDTH, SCREEN_COLUMNS, SCREEN_ROWS } from '../../assembly/interface.js';
import { type Art, lookUpCell } from '../module/art.js';
import { PICTURE_HEIGHT, PICTURE_WIDTH, colourAt, cornerOf, toRgb } from '../module/picture.js';
import { within } from './dom.js';

const OPAQUE = 255;
const SCREENSHOT_SCALE = 2;
/** A whole scale is taken if it fills this much of the room's side. */
const WHOLE_SCALE_SHARE = 0.9;
/** Below this scale, pixels of two widths would show, so their edges are blended. */
const LEAST_UNBLENDED_SCALE = 3;

function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext('2d', { alpha: false });
  if (!context) throw new Error('this browser gives no canvas to draw on');
  return context;
}

/** The panel's 240x240 pixels, as large as their stage allows. */
export class Screen {
  readonly canvas: HTMLCanvasElement;

  private readonly context: CanvasRenderingContext2D;
  private readonly image = new ImageData(PICTURE_WIDTH, PICTURE_HEIGHT);
  private readonly drawn = new Int32Array(SCREEN_COLUMNS * SCREEN_ROWS);
  private art: Art | undefined;

  constructor(private readonly stage: HTMLElement) {
    this.canvas = within(stage, 'canvas');
    this.context = contextOf(this.canvas);
    // A phone may throw a hidden tab's canvas away.
    this.canvas.addEventListener('contextrestored', () => this.present());
    new ResizeObserver(() => this.fit()).observe(stage);
    addEventListener('resize', () => this.fit());
    // Another layout may move the stage and leave its size.
    new MutationObserver(() => this.fit()).observe(document.documentElement, {
      attributeFilter: ['class'],
    });
    this.followPixelRatio();
  }

  /** Paints the cells that have changed. */
  draw(cells: Uint16Array, art: Art): void {
    if (art !== this.art) this.drawn.fill(-1);
    this.art = art;
    let hasChanged = false;
    cells.forEach((cell, index) => {
      if (cell === this.drawn[index]) return;
      this.paintCell(index, cell, art);
      this.drawn[index] = cell;
      hasChanged = true;
    });
    if (hasChanged) this.present();
  }

  /** The number of the cell under a pointer that is on the canvas. */
  cellUnder({ clientX, clientY }: MouseEvent): number {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const place = (share: number, count: number): number =>
      Math.max(0, Math.min(count - 1, Math.floor(share * count)));
    const row = place((clientY - top) / height, SCREEN_ROWS);
    return row * SCREEN_COLUMNS + place((clientX - left) / width, SCREEN_COLUMNS);
  }

  async png(): Promise<Uint8Array> {
    const copy = new OffscreenCanvas(
      SCREENSHOT_SCALE * PICTURE_WIDTH,
      SCREENSHOT_SCALE * PICTURE_HEIGHT,
    );
    const context = copy.getContext('2d');
    if (context) context.imageSmoothingEnabled = false;
    context?.drawImage(this.canvas, 0, 0, copy.width, copy.height);
    return new Uint8Array(await (await copy.convertToBlob()).arrayBuffer());
  }

  private present(): void {
    const { canvas, context } = this;
    context.putImageData(this.image, 0, 0);
    if (canvas.width === PICTURE_WIDTH) return;
    context.imageSmoothingEnabled = false;
    context.drawImage(
      canvas,
      0,
      0,
      PICTURE_WIDTH,
      PICTURE_HEIGHT,
      0,
      0,
      canvas.width,
      canvas.height,
    );
  }

  private paintCell(index: number, cell: number, art: Art): void {
    const { glyph, ink } = lookUpCell(art, cell);
    const corner = cornerOf(index);
    for (let y = 0; y < CELL_HEIGHT; y++) {
      for (let x = 0; x < CELL_WIDTH; x++) {
        const at = 4 * (corner + y * PICTURE_WIDTH + x);
        this.image.data.set(toRgb(colourAt(glyph, ink, x, y)), at);
        this.image.data[at + 3] = OPAQUE;
      }
    }
  }

  /** Size and place are whole pixels of the device, so that at a whole scale each pixel is a sharp square. */
  private fit(): void {
    const ratio = devicePixelRatio;
    const { left, top, width, height } = this.stage.getBoundingClientRect();
    // Layout rounds to 64ths of a pixel, which must not cost a whole step of size.
    const room = Math.round(Math.min(width, height) * ratio);
    if (room === 0) return;
    const whole = room - (room % PICTURE_WIDTH);
    const side = whole >= WHOLE_SCALE_SHARE * room ? whole : room;
    const centred = (start: number, length: number): string =>
      `${Math.round((start + length / 2) * ratio - side / 2) / ratio}px`;
    // Layout would round the size and the place, so a transform gives them: it is not rounded.
    const laidOut = Math.round(PICTURE_WIDTH * ratio);
    const { style } = this.canvas;
    style.width = style.height = `${laidOut / ratio}px`;
    style.translate = `${centred(left, width)} ${centred(top, height)}`;
    style.setProperty('--zoom', String(side / laidOut));
    this.useScale(side / PICTURE_WIDTH);
  }

  /** To blend only the edges of pixels, the canvas is drawn a little too large and the browser shrinks it. */
  private useScale(scale: number): void {
    const { canvas } = this;
    const isBlended = scale < LEAST_UNBLENDED_SCALE && !Number.isInteger(scale);
    const pixels = (isBlended ? Math.ceil(scale) : 1) * PICTURE_WIDTH;
    canvas.style.imageRendering = isBlended ? 'auto' : 'pixelated';
    if (canvas.width === pixels) return;
    canvas.width = canvas.height = pixels;
    this.present();
  }

  /** Moving the window to another monitor changes the ratio, and may change no size. */
  private followPixelRatio(): void {
    this.fit();
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener('change', () => this.followPixelRatio(), { once: true });
  }
}

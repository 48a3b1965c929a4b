import { type Clock, NANOS_PER_MICRO, NANOS_PER_MS } from '../clock.js';
import { type ReportFault, hex } from '../faults.js';
import type { Noise } from '../noise.js';
import { CONTROLLERS, type Controller, type ControllerName } from './controllers.js';

/** Of the picture, and of the glass across the controller's columns. */
export const PANEL_SIZE = 240;
export const MEMORY_ROWS = 320;

const NOP = 0x00;
const SWRESET = 0x01;
const SLPIN = 0x10;
const SLPOUT = 0x11;
const INVOFF = 0x20;
const INVON = 0x21;
const DISPOFF = 0x28;
const DISPON = 0x29;
const CASET = 0x2a;
const RASET = 0x2b;
const RAMWR = 0x2c;
const MADCTL = 0x36;
const COLMOD = 0x3a;
const RAMWRC = 0x3c;

/** How many bytes follow each command that both controllers have. Those known only by number move no pixel. */
const PARAMETER_COUNTS = new Map<number, number>([
  ...[NOP, SWRESET, SLPIN, SLPOUT, INVOFF, INVON, DISPOFF, DISPON, RAMWR, RAMWRC, 0x13, 0x34].map(
    (command) => [command, 0] as const,
  ),
  ...[MADCTL, COLMOD, 0x26, 0x35].map((command) => [command, 1] as const),
  [CASET, 4],
  [RASET, 4],
]);

const MIRROR_ROWS = 0x80;
const MIRROR_COLUMNS = 0x40;
const EXCHANGE = 0x20;
const BLUE_FIRST = 0x08;
/** Bits of MADCTL. */
export const ADDRESS_ORDER = { mirrorRows: MIRROR_ROWS, exchange: EXCHANGE };
const SIXTEEN_BITS = 5;
const EIGHTEEN_BITS = 6;

/** How the glass is joined to the controller, told by the settings that give a true picture. */
export interface Glass {
  /** MADCTL. */
  readonly order: number;
  /** The first row of the controller's memory that shows. */
  readonly firstRow: number;
  /** How many rows show: 240, unless given. */
  readonly rows?: number;
  readonly needsInversion: boolean;
  /** An ST7789, unless given. */
  readonly controller?: ControllerName;
}

/** RGB565, row by row as the player sees it. */
export interface Image {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint16Array;
}

export function ipsGlass(sideways: boolean): Glass {
  return { order: sideways ? EXCHANGE | MIRROR_COLUMNS : 0, firstRow: 0, needsInversion: true };
}

const IGNORED_RESET_NANOS = 5 * NANOS_PER_MICRO;
const SHORTEST_RESET_NANOS = 10 * NANOS_PER_MICRO;
const SHORT_WAIT_MS = 5;
const LONG_WAIT_MS = 120;

/** What a reset sets. */
class Registers {
  asleep = true;
  displayOn = false;
  inverted = false;
  depth = EIGHTEEN_BITS;
  order = 0;
  scan: number | undefined;
  firstColumn = 0;
  lastColumn = PANEL_SIZE - 1;
  firstRow = 0;
  lastRow = MEMORY_ROWS - 1;
}

/** The panel: its controller, and its glass. */
export class Panel {
  readonly controller: Controller;
  /** When each pixel of the glass last took a new value, row by row as the player sees it. */
  readonly changedNanos: Float64Array;
  /** When any pixel last took a new value. */
  lastChangeNanos = 0;
  /** Pixels received, changed or not. */
  pixelCount = 0;

  private readonly rows: number;
  private readonly width: number;
  private readonly height: number;
  private readonly memory: Uint16Array;
  private readonly written: Uint8Array;
  private registers = new Registers();
  private backlit = false;
  private wasChecked = false;
  private hasBeenReset = false;
  private resetSinceNanos: number | null = null;
  private readyNanos = 0;
  private sleepChangeNanos = 0;
  private awakeNanos = 0;

  private command = NOP;
  private parameters: number[] = [];
  private column = 0;
  private row = 0;
  private highByte = -1;

  constructor(
    private readonly clock: Clock,
    private readonly noise: Noise,
    private readonly glass: Glass,
    private readonly report: ReportFault,
  ) {
    this.controller = CONTROLLERS[glass.controller ?? 'st7789'];
    const rows = (this.rows = glass.rows ?? PANEL_SIZE);
    [this.width, this.height] = glass.order & EXCHANGE ? [rows, PANEL_SIZE] : [PANEL_SIZE, rows];
    this.changedNanos = new Float64Array(rows * PANEL_SIZE);
    this.memory = new Uint16Array(rows * PANEL_SIZE);
    this.written = new Uint8Array(rows * PANEL_SIZE);
    noise.fill(this.memory);
  }

  get asleep(): boolean {
    return this.registers.asleep;
  }

  /** How often the glass takes the picture from the controller's memory. */
  get scanHz(): number {
    const { scan } = this.controller;
    return scan.hzOf(this.registers.scan ?? scan.usual);
  }

  /** Whether there is a picture to see. */
  get lit(): boolean {
    return this.backlit && this.showing;
  }

  /** All of the glass. Black while the display is off. */
  image(): Image {
    return { width: this.width, height: this.height, pixels: this.colours() };
  }

  /** The 240x240 in the middle of that. */
  pixels(): Uint16Array {
    const { width, height, pixels } = this.image();
    if (width === height) return pixels;
    const corner = ((height - PANEL_SIZE) >> 1) * width + ((width - PANEL_SIZE) >> 1);
    const picture = new Uint16Array(PANEL_SIZE * PANEL_SIZE);
    for (let y = 0; y < PANEL_SIZE; y++) {
      const start = corner + y * width;
      picture.set(pixels.subarray(start, start + PANEL_SIZE), y * PANEL_SIZE);
    }
    return picture;
  }

  setBacklight(on: boolean): void {
    this.backlit = on;
    this.checkPicture();
  }

  /** Follows the reset line, and returns whether that has just reset the panel. */
  setReset(asserted: boolean): boolean {
    if (asserted) this.resetSinceNanos ??= this.clock.nanos;
    if (asserted || this.resetSinceNanos === null) return false;
    const nanos = this.clock.nanos - this.resetSinceNanos;
    this.resetSinceNanos = null;
    if (nanos < IGNORED_RESET_NANOS) return false;
    if (nanos < SHORTEST_RESET_NANOS) this.report('panel-timing', 'reset was low for under 10 µs');
    this.reset();
    return true;
  }

  receive(byte: number, isData: boolean): void {
    if (this.resetSinceNanos !== null) return;
    if (!isData) this.begin(byte);
    else if (this.command !== RAMWR && this.command !== RAMWRC) this.takeParameter(byte);
    else if (this.highByte < 0) this.highByte = byte;
    else {
      this.writePixel((this.highByte << 8) | byte);
      this.highByte = -1;
    }
  }

  private get isNegative(): boolean {
    return this.registers.inverted !== this.glass.needsInversion;
  }

  private get showing(): boolean {
    return this.registers.displayOn && !this.registers.asleep && this.resetSinceNanos === null;
  }

  private colours(): Uint16Array {
    if (!this.showing) return new Uint16Array(this.memory.length);
    const { isNegative } = this;
    const isSwapped = ((this.registers.order ^ this.glass.order) & BLUE_FIRST) !== 0;
    if (!isNegative && !isSwapped) return this.memory.slice();
    return this.memory.map((stored) => {
      const pixel = isNegative ? stored ^ 0xffff : stored;
      return isSwapped ? (pixel << 11) | (pixel & 0x07e0) | (pixel >> 11) : pixel;
    });
  }

  private parameterCount(command: number): number | undefined {
    return PARAMETER_COUNTS.get(command) ?? this.controller.setUp.get(command);
  }

  private reset(): void {
    // A panel that was awake must first go to sleep, which takes the long wait.
    this.wait(this.registers.asleep ? SHORT_WAIT_MS : LONG_WAIT_MS);
    this.registers = new Registers();
    this.hasBeenReset = true;
    this.command = NOP;
    this.parameters = [];
    this.written.fill(0);
    this.noise.fill(this.memory);
    this.checkPicture();
  }

  private wait(ms: number): void {
    this.readyNanos = this.clock.nanos + ms * NANOS_PER_MS;
    this.sleepChangeNanos = this.clock.nanos + LONG_WAIT_MS * NANOS_PER_MS;
  }

  private begin(command: number): void {
    const { registers } = this;
    if (this.parameters.length < (this.parameterCount(this.command) ?? 0)) {
      this.report('panel-command', `command ${hex(this.command, 2)} was cut short`);
    }
    this.command = NOP;
    this.parameters = [];
    this.highByte = -1;
    if (command === NOP || !this.accepts(command)) return;

    this.command = command;
    if (command === SWRESET) this.reset();
    else if (command === SLPIN || command === SLPOUT) {
      registers.asleep = command === SLPIN;
      this.wait(SHORT_WAIT_MS);
      this.awakeNanos = this.clock.nanos + this.controller.wakingMs * NANOS_PER_MS;
    } else if (command === INVON || command === INVOFF) {
      registers.inverted = command === INVON;
      this.wasChecked = false;
    } else if (command === DISPON || command === DISPOFF) registers.displayOn = command === DISPON;
    else if (command === RAMWR) this.beginPixels();
    this.checkPicture();
  }

  private accepts(command: number): boolean {
    const name = `command ${hex(command, 2)}`;
    if (this.parameterCount(command) === undefined) {
      const owner = Object.values(CONTROLLERS).find(({ setUp }) => setUp.has(command));
      const { title } = this.controller;
      if (owner)
        this.report('panel-command', `${name} sets up an ${owner.title}, not this ${title}`);
      else this.report('unmodelled', `the panel's ${name}`);
    } else if (!this.hasBeenReset && command !== SWRESET) {
      this.report('panel-timing', `${name} came before any reset`);
    } else if (this.clock.nanos < this.earliestNanosFor(command)) {
      this.report('panel-timing', `${name} came during the panel's wait`);
    } else return true;
    return false;
  }

  private earliestNanosFor(command: number): number {
    if (command === SLPIN || command === SLPOUT) return this.sleepChangeNanos;
    return command === DISPON ? Math.max(this.readyNanos, this.awakeNanos) : this.readyNanos;
  }

  private takeParameter(byte: number): void {
    const { command, parameters, registers } = this;
    if (command === NOP) return;
    const count = this.parameterCount(command) ?? 0;
    if (parameters.push(byte) !== count) return;
    const [a = 0, b = 0, c = 0, d = 0] = parameters;
    const [first, last] = [(a << 8) | b, (c << 8) | d];
    if (command === MADCTL) registers.order = byte;
    else if (command === this.controller.scan.command) registers.scan = byte & 0x1f;
    else if (command === COLMOD) registers.depth = byte & 7;
    else if (command === CASET) [registers.firstColumn, registers.lastColumn] = [first, last];
    else if (command === RASET) [registers.firstRow, registers.lastRow] = [first, last];
  }

  private beginPixels(): void {
    const { depth, firstColumn, lastColumn, firstRow, lastRow } = this.registers;
    this.column = firstColumn;
    this.row = firstRow;
    if (depth !== SIXTEEN_BITS) {
      this.report('panel-colour', 'pixels were sent without COLMOD choosing 16-bit colour');
      this.command = NOP;
    } else if (firstColumn > lastColumn || firstRow > lastRow) {
      this.report('panel-address', 'a window ends before it starts');
      this.command = NOP;
    }
  }

  private writePixel(colour: number): void {
    const { order, firstColumn, lastColumn, firstRow, lastRow } = this.registers;
    let column = order & EXCHANGE ? this.row : this.column;
    let row = order & EXCHANGE ? this.column : this.row;
    if (order & MIRROR_COLUMNS) column = PANEL_SIZE - 1 - column;
    if (order & MIRROR_ROWS) row = MEMORY_ROWS - 1 - row;
    if (this.column++ === lastColumn) {
      this.column = firstColumn;
      if (this.row++ === lastRow) this.row = firstRow;
    }

    this.pixelCount++;
    const { glass, rows, width } = this;
    row -= glass.firstRow;
    if (column < 0 || column >= PANEL_SIZE || row < 0 || row >= rows) {
      const size = `${width}x${this.height}`;
      this.report('panel-address', `pixels went outside the ${size} that the glass shows`);
      return;
    }
    if (glass.order & MIRROR_COLUMNS) column = PANEL_SIZE - 1 - column;
    if (glass.order & MIRROR_ROWS) row = rows - 1 - row;
    const index = glass.order & EXCHANGE ? column * width + row : row * width + column;
    this.written[index] = 1;
    if (this.memory[index] === colour) return;
    this.memory[index] = colour;
    this.changedNanos[index] = this.lastChangeNanos = this.clock.nanos;
  }

  /** Looks at the picture as it comes into view. */
  private checkPicture(): void {
    if (this.lit && !this.wasChecked) {
      if (this.isNegative) {
        const wanted = this.glass.needsInversion ? 'INVON' : 'INVOFF';
        this.report('panel-colour', `the picture is a negative, for want of ${wanted}`);
      }
      if (this.written.includes(0)) {
        this.report('panel-noise', 'the panel was lit before every pixel had been written');
      }
    }
    this.wasChecked = this.lit;
  }
}

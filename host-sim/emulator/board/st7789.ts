import { type Clock, NANOS_PER_MICRO, NANOS_PER_MS } from '../clock.js';
import { type ReportFault, hex } from '../faults.js';
import type { Noise } from '../noise.js';

/** The glass is square, and shows the first rows of the controller's memory. */
export const PANEL_SIZE = 240;
const MEMORY_ROWS = 320;
export const SPARE_ROWS = MEMORY_ROWS - PANEL_SIZE;
const PIXELS = PANEL_SIZE * PANEL_SIZE;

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
const FRCTRL2 = 0xc6;

/** How many bytes follow each command. Those known only by number move no pixel. */
const PARAMETER_COUNTS = new Map<number, number>([
  ...[NOP, SWRESET, SLPIN, SLPOUT, INVOFF, INVON, DISPOFF, DISPON, RAMWR, RAMWRC, 0x13, 0x34].map(
    (command) => [command, 0] as const,
  ),
  ...[MADCTL, COLMOD, 0x26, 0x35, 0xb7, 0xbb, 0xc0, 0xc2, 0xc3, 0xc4, FRCTRL2].map(
    (command) => [command, 1] as const,
  ),
  [CASET, 4],
  [RASET, 4],
  [0xb2, 5],
  [0xd0, 2],
  [0xe0, 14],
  [0xe1, 14],
]);

const MIRROR_ROWS = 0x80;
const MIRROR_COLUMNS = 0x40;
const EXCHANGE = 0x20;
const BLUE_FIRST = 0x08;
/** Bits of MADCTL. */
export const ADDRESS_ORDER = { mirrorRows: MIRROR_ROWS, exchange: EXCHANGE };
const SIXTEEN_BITS = 5;
const EIGHTEEN_BITS = 6;
/** The datasheet's table, by the low five bits of FRCTRL2. */
const SCAN_RATES_HZ = [
  119, 111, 105, 99, 94, 90, 86, 82, 78, 75, 72, 69, 67, 64, 62, 60, 58, 57, 55, 53, 52, 50, 49, 48,
  46, 45, 44, 43, 42, 41, 40, 39,
];

/** How the glass is joined to the controller, told by the settings that give a true picture. */
export interface Glass {
  /** MADCTL. */
  readonly order: number;
  /** The first row of the controller's memory that shows. */
  readonly firstRow: number;
  readonly needsInversion: boolean;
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
  scan = 0x0f;
  firstColumn = 0;
  lastColumn = PANEL_SIZE - 1;
  firstRow = 0;
  lastRow = MEMORY_ROWS - 1;
}

/** The panel: its controller, and its glass. */
export class St7789 {
  /** When each pixel of the glass last took a new value, row by row as the player sees it. */
  readonly changedNanos = new Float64Array(PIXELS);
  /** When any pixel last took a new value. */
  lastChangeNanos = 0;
  /** Pixels received, changed or not. */
  pixelCount = 0;

  private readonly memory = new Uint16Array(PIXELS);
  private readonly written = new Uint8Array(PIXELS);
  private registers = new Registers();
  private backlit = false;
  private wasChecked = false;
  private hasBeenReset = false;
  private resetSinceNanos: number | null = null;
  private readyNanos = 0;
  private sleepChangeNanos = 0;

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
    noise.fill(this.memory);
  }

  get asleep(): boolean {
    return this.registers.asleep;
  }

  /** How often the glass takes the picture from the controller's memory. */
  get scanHz(): number {
    return SCAN_RATES_HZ[this.registers.scan] as number;
  }

  /** Whether there is a picture to see. */
  get lit(): boolean {
    return this.backlit && this.showing;
  }

  /** RGB565, row by row as the player sees it. Black while the display is off. */
  pixels(): Uint16Array {
    if (!this.showing) return new Uint16Array(PIXELS);
    const { isNegative } = this;
    const isSwapped = ((this.registers.order ^ this.glass.order) & BLUE_FIRST) !== 0;
    if (!isNegative && !isSwapped) return this.memory.slice();
    return this.memory.map((stored) => {
      const pixel = isNegative ? stored ^ 0xffff : stored;
      return isSwapped ? (pixel << 11) | (pixel & 0x07e0) | (pixel >> 11) : pixel;
    });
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
    if (this.parameters.length < (PARAMETER_COUNTS.get(this.command) ?? 0)) {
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
    } else if (command === INVON || command === INVOFF) {
      registers.inverted = command === INVON;
      this.wasChecked = false;
    } else if (command === DISPON || command === DISPOFF) registers.displayOn = command === DISPON;
    else if (command === RAMWR) this.beginPixels();
    this.checkPicture();
  }

  private accepts(command: number): boolean {
    const changesSleep = command === SLPIN || command === SLPOUT;
    if (!PARAMETER_COUNTS.has(command)) {
      this.report('unmodelled', `the panel's command ${hex(command, 2)}`);
    } else if (!this.hasBeenReset && command !== SWRESET) {
      this.report('panel-timing', `command ${hex(command, 2)} came before any reset`);
    } else if (this.clock.nanos < (changesSleep ? this.sleepChangeNanos : this.readyNanos)) {
      this.report('panel-timing', `command ${hex(command, 2)} came during the panel's wait`);
    } else return true;
    return false;
  }

  private takeParameter(byte: number): void {
    const { command, parameters, registers } = this;
    if (command === NOP) return;
    const count = PARAMETER_COUNTS.get(command) ?? 0;
    if (parameters.push(byte) !== count) return;
    const [a = 0, b = 0, c = 0, d = 0] = parameters;
    const [first, last] = [(a << 8) | b, (c << 8) | d];
    if (command === MADCTL) registers.order = byte;
    else if (command === FRCTRL2) registers.scan = byte & 0x1f;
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
    const { glass } = this;
    row -= glass.firstRow;
    if (column < 0 || column >= PANEL_SIZE || row < 0 || row >= PANEL_SIZE) {
      this.report('panel-address', 'pixels went outside the 240x240 that the glass shows');
      return;
    }
    if (glass.order & MIRROR_COLUMNS) column = PANEL_SIZE - 1 - column;
    if (glass.order & MIRROR_ROWS) row = PANEL_SIZE - 1 - row;
    const index = glass.order & EXCHANGE ? column * PANEL_SIZE + row : row * PANEL_SIZE + column;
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

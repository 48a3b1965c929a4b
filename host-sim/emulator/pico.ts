import { DEFAULT_BOARD } from '../pico/board.js';
import type { ChipName } from '../pico/chips.js';
import { declaredBoard } from '../pico/firmware.js';
import { wiringOf } from './board/declared-wiring.js';
import { Clock, NANOS_PER_MS } from './clock.js';
import type { Fault, FaultKind } from './faults.js';
import { type Board, Machine } from './machine.js';
import { Noise } from './noise.js';
import { PANEL_SIZE, Panel, ipsGlass } from './board/panel.js';
import type { Lean } from './board/stick.js';
import { firmwareIn, readUf2 } from './board/uf2-drive.js';
import type { UsbMode } from './board/usb-host.js';
import { W25q16 } from './board/w25q16.js';
import type { Character } from './chip/uart.js';
import { WatchdogMemory } from './chip/watchdog.js';
import {
  BOARD_NAMES,
  BUTTONS,
  BUTTON_BITS,
  type BoardName,
  type Button,
  WIRINGS,
  type Wiring,
} from './board/wirings.js';

const MOST_FAULTS = 100;
const MOST_SERIAL_CHARACTERS = 1 << 16;

export interface PicoOptions {
  readonly board?: BoardName | Wiring;
  readonly usb?: UsbMode;
  /** Chooses the rubbish in fresh RAM and half-written flash, and the ring oscillator's bits. */
  readonly noiseSeed?: number;
  /** Flash takes the longest times that its datasheet allows. */
  readonly slowestFlash?: boolean;
  /** Any other SPI clock is a fault, but for one slow enough for every panel. */
  readonly expectedSpiHz?: number;
}

export interface BootOptions extends Omit<PicoOptions, 'board'> {
  /** 'declared' is the wiring in the firmware's settings, even if it names a stock board. */
  readonly board?: BoardName | Wiring | 'declared' | undefined;
}

export type PicoState = 'off' | 'running' | 'bootsel';

/** A Pico with its panel and buttons. Time passes only in `run` and `runUntil`. */
export class EmulatedPico {
  static readonly chip: ChipName = 'rp2040';
  readonly chip: ChipName;
  readonly wiring: Wiring;
  readonly flash: W25q16;
  /** Each different fault, once, up to a hundred. */
  readonly faults: Fault[] = [];
  /** The latest text from USB serial, without the link's messages. */
  serial = '';
  state: PicoState = 'off';
  /** Watchdog restarts so far. */
  restarts = 0;
  onFault: (fault: Fault) => void = () => undefined;
  onSerial: (text: string) => void = () => undefined;
  onSerialBytes: (bytes: Uint8Array) => void = () => undefined;
  /** From the link's sending pin. A `LinkWire` takes it to another Pico. */
  onLinkByte: (character: Character) => void = () => undefined;

  private readonly clock = new Clock();
  private readonly noise: Noise;
  private readonly held = new Set<Button>();
  private readonly lean: Lean = { x: 0, y: 0 };
  /** A message of the link has a zero at each end, and none inside. */
  private isInMessage = false;
  private readonly decoder = new TextDecoder();
  private powered: { board: Board; machine: Machine } | null = null;

  constructor(private readonly options: PicoOptions = {}) {
    const { board = DEFAULT_BOARD, noiseSeed = 1, slowestFlash = false } = options;
    const wiring: Wiring = typeof board === 'string' ? WIRINGS[board] : board;
    this.chip = new.target.chip;
    this.wiring = this.chip === 'rp2350' ? { ...wiring, ...wiring.onRp2350 } : wiring;
    this.noise = new Noise(noiseSeed);
    this.flash = new W25q16(this.wiring.flashBytes, this.clock, this.noise, slowestFlash);
  }

  /** A Pico just flashed and switched on. Unless told, it is the board that the firmware names. */
  static boot(uf2: Uint8Array, options: BootOptions = {}): EmulatedPico {
    const pico = this.wiredFor(firmwareIn(uf2, undefined, this.chip), options);
    pico.loadUf2(uf2);
    pico.powerOn();
    return pico;
  }

  /** A blank Pico for a firmware: a stock board if it names one, or else the wiring that it declares. */
  static wiredFor(firmware: Uint8Array, { board, ...options }: BootOptions = {}): EmulatedPico {
    const { name = DEFAULT_BOARD, settings } = declaredBoard(firmware);
    const stock = BOARD_NAMES.find((known) => known === name);
    if (settings && (board === 'declared' || !(board ?? stock))) board = wiringOf(settings);
    if (board === undefined || board === 'declared') board = stock;
    const pico = new this({ ...options, board: board ?? DEFAULT_BOARD });
    if (!board) {
      pico.report('unmodelled', `the wiring of "${name}": that of ${DEFAULT_BOARD} stands in`);
    }
    return pico;
  }

  get nowMs(): number {
    return this.clock.nanos / NANOS_PER_MS;
  }

  /** The chip and its devices, for measuring. Each reset makes a new one. */
  get machine(): Machine {
    return this.whilePowered().machine;
  }

  get panel(): Panel {
    return this.whilePowered().board.panel;
  }

  /** From 0 to 1. */
  get backlight(): number {
    return this.state === 'running' ? this.machine.backlight : 0;
  }

  /** The square wave on the piezo's pin; 0 is silence. */
  get toneHz(): number {
    const { piezo } = this.wiring;
    return this.state === 'running' && piezo !== undefined ? this.machine.pwm.waveOn(piezo).hz : 0;
  }

  /** The picture in RGB565, 240 rows of 240, before the backlight. `panel.image()` is all of the glass. */
  pixels(): Uint16Array {
    return this.powered?.board.panel.pixels() ?? new Uint16Array(PANEL_SIZE * PANEL_SIZE);
  }

  /** Copies a file to the BOOTSEL drive, and leaves the power off. A Uf2Error changes nothing. */
  loadUf2(file: Uint8Array): void {
    const pages = readUf2(file, this.wiring.flashBytes, this.chip);
    this.cutPower();
    this.flash.install(pages);
  }

  powerOn(): void {
    this.cutPower();
    const { wiring, clock, noise, flash, held, options } = this;
    const report = this.report.bind(this);
    const board: Board = {
      wiring,
      clock,
      noise,
      flash,
      held,
      lean: this.lean,
      report,
      panel: new Panel(clock, noise, wiring.glass ?? ipsGlass(wiring.sideways), report),
      watchdog: new WatchdogMemory(),
      usb: options.usb ?? 'reading',
      expectedSpiHz: options.expectedSpiHz,
      onSerial: (bytes) => this.receive(bytes),
      onLinkByte: (character) => this.onLinkByte(character),
    };
    this.state = 'running';
    this.powered = { board, machine: this.newMachine(board, null) };
    if (wiring.bootselButton && held.has(wiring.bootselButton)) this.machine.ending = 'bootsel';
    this.followEnding();
  }

  /** An erase or a write that is under way is left half done. */
  cutPower(): void {
    this.stopChip();
    this.powered = null;
    this.state = 'off';
  }

  run(ms: number): void {
    const endNanos = this.clock.nanos + ms * NANOS_PER_MS;
    while (this.state === 'running' && this.clock.nanos < endNanos) {
      this.machine.processor.runUntil(endNanos);
      this.followEnding();
    }
    if (this.clock.nanos < endNanos) this.clock.advanceTo(endNanos);
  }

  /** Runs until `isDone`, asking every `stepMs`. Returns false if the time ran out first. */
  runUntil(isDone: () => boolean, timeoutMs: number, stepMs = 0.1): boolean {
    const endMs = this.nowMs + timeoutMs;
    while (!isDone()) {
      if (this.nowMs >= endMs) return false;
      this.run(stepMs);
    }
    return true;
  }

  /** A button that the board lacks does nothing. */
  setButton(button: Button, down: boolean): void {
    if (down) this.held.add(button);
    else this.held.delete(button);
    this.powered?.machine.inputs.refresh();
  }

  /** Leans an analogue stick: from -1, fully left or up, to 1. `setButton` pushes it all the way. */
  setStick(x: number, y: number): void {
    Object.assign(this.lean, { x, y });
  }

  /** Holds just the buttons among the interface's BUTTON_ bits. */
  setButtons(bits: number): void {
    for (const button of BUTTONS) this.setButton(button, (bits & BUTTON_BITS[button]) !== 0);
  }

  /** Holds a button down for a while, then waits as long again. */
  tap(button: Button, ms = 30): void {
    for (const down of [true, false]) {
      this.setButton(button, down);
      this.run(ms);
    }
  }

  /** As a program does when it opens the USB serial port. */
  setBaudRate(baud: number): void {
    this.machine.usb.setBaudRate(baud);
  }

  /** A Pico 2 puts its own chip on the same board here. */
  protected newMachine(board: Board, ram: Uint8Array | null): Machine {
    return new Machine(board, ram);
  }

  private whilePowered(): { board: Board; machine: Machine } {
    if (!this.powered) throw new Error('the emulated Pico is switched off');
    return this.powered;
  }

  private stopChip(): void {
    this.isInMessage = false;
    this.flash.interrupt();
    this.clock.cancelAlarms();
  }

  private followEnding(): void {
    const { board, machine } = this.whilePowered();
    if (machine.ending === null) return;
    this.stopChip();
    if (machine.ending === 'bootsel') {
      this.state = 'bootsel';
      return;
    }
    if (board.watchdog.caughtHang) {
      this.report('watchdog', 'the watchdog ran out, and restarted the chip');
    }
    this.restarts++;
    this.powered = { board, machine: this.newMachine(board, machine.chip.sram) };
  }

  private receive(bytes: Uint8Array): void {
    const plain = bytes.filter((byte) => {
      if (byte === 0) this.isInMessage = !this.isInMessage;
      return byte !== 0 && !this.isInMessage;
    });
    const text = this.decoder.decode(plain, { stream: true });
    this.serial = (this.serial + text).slice(-MOST_SERIAL_CHARACTERS);
    if (text !== '') this.onSerial(text);
    this.onSerialBytes(bytes);
  }

  private report(kind: FaultKind, message: string): void {
    const { faults } = this;
    if (faults.length >= MOST_FAULTS || faults.some((fault) => fault.message === message)) return;
    const fault = { kind, message, atMs: this.nowMs };
    faults.push(fault);
    this.onFault(fault);
  }
}

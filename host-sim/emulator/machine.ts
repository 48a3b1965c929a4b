import type { Logger } from 'rp2040js';
import { BootRom } from './chip/boot-rom.js';
import { Chip } from './chip/chip.js';
import type { Clock } from './clock.js';
import { BusError, type ReportFault } from './faults.js';
import type { Noise } from './noise.js';
import { LinkPins } from './board/link-pins.js';
import { InputPins, pinOf } from './board/pins.js';
import { Processor } from './processor/processor.js';
import { Pwm } from './chip/pwm.js';
import { fitSmallBlocks } from './chip/small-blocks.js';
import { SpiWire } from './board/spi-wire.js';
import type { Panel } from './board/panel.js';
import { type Lean, fitStick } from './board/stick.js';
import { Timer } from './chip/timer.js';
import type { Character } from './chip/uart.js';
import { UsbHost, type UsbMode } from './board/usb-host.js';
import type { W25q16 } from './board/w25q16.js';
import { Watchdog, type WatchdogMemory } from './chip/watchdog.js';
import type { Button, Wiring } from './board/wirings.js';

const PWM = 0x40050;
const TIMER = 0x40054;
const WATCHDOG = 0x40058;
const UARTS = [
  { block: 0x40034, interrupt: 20 },
  { block: 0x40038, interrupt: 21 },
];

/** What surrounds the chip, and outlasts its resets. */
export interface Board {
  readonly wiring: Wiring;
  readonly clock: Clock;
  readonly noise: Noise;
  readonly flash: W25q16;
  readonly panel: Panel;
  readonly held: ReadonlySet<Button>;
  readonly lean: Readonly<Lean>;
  readonly watchdog: WatchdogMemory;
  readonly usb: UsbMode;
  readonly expectedSpiHz: number | undefined;
  readonly report: ReportFault;
  readonly onSerial: (bytes: Uint8Array) => void;
  readonly onLinkByte: (character: Character) => void;
}

/** rp2040js only logs a register or an instruction that it lacks, and carries on. */
function strictLogger(report: ReportFault): Logger {
  const complain = (block: string, message: string): void => {
    if (block === 'CortexM0Core') throw new BusError('an undefined instruction');
    // These tune the USB transceiver, which is not modelled at that depth.
    if (block === 'USB') return;
    report('unmodelled', `${block}: ${message.replace(/: 0x\w+$/, '')}`);
  };
  return { debug: () => undefined, info: () => undefined, warn: complain, error: complain };
}

/** From 0 to 1. */
export function backlightOf({ backlight, isBacklightActiveLow }: Wiring, pwm: Pwm): number {
  if (backlight === undefined) return 1;
  const { duty } = pwm.waveOn(backlight);
  return isBacklightActiveLow ? 1 - duty : duty;
}

/** The chip from one reset to the next, wired to its board. */
export class Machine {
  readonly chip: Chip;
  readonly processor: Processor;
  readonly timer: Timer;
  readonly pwm: Pwm;
  readonly wire: SpiWire;
  readonly inputs: InputPins;
  readonly usb: UsbHost;
  readonly link: LinkPins;
  /** Why it has stopped, once it has. */
  ending: 'watchdog' | 'bootsel' | null = null;

  constructor(
    private readonly board: Board,
    ram: Uint8Array | null,
  ) {
    const { wiring, clock, noise, flash, panel, report } = board;
    const chip = (this.chip = new Chip(clock, flash.bytes));
    chip.logger = strictLogger(report);
    if (ram) chip.sram.set(ram);
    else noise.fill(chip.sram);

    const followBacklight = (): void => panel.setBacklight(this.backlight > 0);
    chip.peripherals[PWM] = this.pwm = new Pwm(chip, followBacklight);
    if (wiring.backlight !== undefined) pinOf(chip, wiring.backlight).addListener(followBacklight);
    followBacklight();

    chip.peripherals[TIMER] = this.timer = new Timer(chip, clock);
    chip.peripherals[WATCHDOG] = new Watchdog(chip, clock, board.watchdog, () =>
      this.end('watchdog'),
    );
    fitSmallBlocks(chip, clock, noise);
    this.wire = new SpiWire(chip, clock, wiring, panel, report, board.expectedSpiHz);
    this.inputs = new InputPins(chip, clock, wiring, board.held, report);
    fitStick(chip, board);
    this.usb = new UsbHost(chip, board.usb, board.onSerial);
    this.link = new LinkPins(chip, board, UARTS);

    const rom = new BootRom(chip, flash, report, () => this.end('bootsel'));
    this.processor = new Processor(chip, rom, clock, report);
    rom.start();
  }

  get backlight(): number {
    return backlightOf(this.board.wiring, this.pwm);
  }

  private end(ending: 'watchdog' | 'bootsel'): void {
    this.ending = ending;
    this.processor.stop();
  }
}

// A Pico 2: rp2350js's chip and its real boot ROM, on the same board as the RP2040.
import { RP2350 } from 'rp2350js';
import { LinkPins } from '../board/link-pins.js';
import { InputPins } from '../board/pins.js';
import { SpiWire } from '../board/spi-wire.js';
import { fitStick } from '../board/stick.js';
import { UsbHost } from '../board/usb-host.js';
import type { Chip } from '../chip/chip.js';
import { Pwm } from '../chip/pwm.js';
import { Latches } from '../chip/small-blocks.js';
import { Watchdog } from '../chip/watchdog.js';
import { NANOS_PER_MICRO } from '../clock.js';
import { type Board, type Machine, backlightOf } from '../machine.js';
import { EmulatedPico } from '../pico.js';
import type { ChipName } from '../../pico/chips.js';
import { FlashCommands } from './flash-commands.js';
import { mendPinInterrupts } from './pin-interrupts.js';
import { Processor } from './processor.js';

const [IO_QSPI, PWM, QMI, WATCHDOG] = [0x40030, 0x400a8, 0x400d0, 0x400d8];
const UARTS = [
  { block: 0x40070, interrupt: 33 },
  { block: 0x40078, interrupt: 34 },
];
const ignore = (): void => undefined;

function newChip({ noise }: Board, ram: Uint8Array | null): RP2350 {
  const chip = new RP2350({ coreArch: 'arm' });
  chip.logger = { debug: ignore, info: ignore, warn: ignore, error: ignore };
  if (ram) chip.sram.set(ram);
  else noise.fill(chip.sram);
  mendPinInterrupts(chip);
  return chip;
}

/** Has those parts of a Machine that playing through the pins needs. */
class Machine2350 {
  readonly chip: {
    sram: Uint8Array;
    core: { registers: ArrayLike<number>; regs: { msplim: number } };
  };
  readonly processor: Processor;
  readonly pwm: Pwm;
  readonly wire: SpiWire;
  readonly inputs: InputPins;
  readonly usb: UsbHost;
  readonly link: LinkPins;
  ending: 'watchdog' | null = null;

  constructor(
    private readonly board: Board,
    ram: Uint8Array | null,
  ) {
    const { wiring, clock, panel, report } = board;
    const real = newChip(board, ram);
    // rp2350js is a fork of rp2040js, so its pins, SPI and USB have the shape that our devices know.
    const chip = real as unknown as Chip;
    const { regs } = real.armCore0;
    this.chip = { sram: real.sram, core: { registers: regs.r, regs } };
    this.processor = new Processor(real, clock);
    this.pwm = new Pwm(chip, () => panel.setBacklight(this.backlight > 0));
    panel.setBacklight(this.backlight > 0);
    const restart = (): void => {
      this.ending = 'watchdog';
      this.processor.stop();
    };
    Object.assign(real.peripherals, {
      // The ROM gives up a write if it finds a flag set here, and rp2350js answers with all ones.
      [IO_QSPI]: new Latches(chip, 'IO_QSPI'),
      [PWM]: this.pwm,
      [QMI]: new FlashCommands(real, board.flash, report, () => (this.processor.isPolling = true)),
      [WATCHDOG]: new Watchdog(chip, clock, board.watchdog, restart, NANOS_PER_MICRO),
    });
    this.wire = new SpiWire(chip, clock, wiring, panel, report, board.expectedSpiHz);
    this.inputs = new InputPins(chip, clock, wiring, board.held, report);
    fitStick(chip, board);
    this.usb = new UsbHost(chip, board.usb, board.onSerial);
    this.link = new LinkPins(chip, board, UARTS);
  }

  get backlight(): number {
    return backlightOf(this.board.wiring, this.pwm);
  }
}

export class EmulatedPico2 extends EmulatedPico {
  static override readonly chip: ChipName = 'rp2350';

  /** MSPLIM. rp2350js holds it, but does not fault at it as the chip would. */
  get stackLimit(): number {
    return (this.machine as unknown as Machine2350).chip.core.regs.msplim;
  }

  protected override newMachine(board: Board, ram: Uint8Array | null): Machine {
    return new Machine2350(board, ram) as unknown as Machine;
  }
}

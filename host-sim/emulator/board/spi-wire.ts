import { type GPIOPin, GPIOPinState } from 'rp2040js';
import type { Chip } from '../chip/chip.js';
import { type Clock, NANOS_PER_SECOND } from '../clock.js';
import type { ReportFault } from '../faults.js';
import { pinOf } from './pins.js';
import type { Panel } from './panel.js';
import type { Wiring } from './wirings.js';

const SSPCR0 = 0x00;
const CR0_POLARITY = 0x40;
const CR0_PHASE = 0x80;
const FUNCTION_SPI = 1;
/** The block idles for 1.5 to 2 clocks after each frame. */
export const GAP_CLOCKS = 2;
/** What the plain ST7789V takes, and so the clock of screens that must show on any panel. */
export const CAUTIOUS_HZ = 15_000_000;
const SHORTEST_DESELECT_NANOS = 40;

type Spi = Chip['spi'][number];

/** The wires from the chip's SPI blocks and three of its pins to the panel. */
export class SpiWire {
  /** The clock of the last frame. */
  hz = 0;
  private readonly cs: GPIOPin | null;
  private readonly dc: GPIOPin;
  private readonly clockAndData: GPIOPin[];
  private framesInFlight = 0;
  private hasClocked = false;
  private selected: boolean;
  private isData = false;
  private deselectedNanos = -Infinity;

  constructor(
    chip: Chip,
    private readonly clock: Clock,
    private readonly wiring: Wiring,
    private readonly panel: Panel,
    private readonly report: ReportFault,
    private readonly expectedHz: number | undefined,
  ) {
    this.cs = wiring.cs === undefined ? null : pinOf(chip, wiring.cs);
    this.dc = pinOf(chip, wiring.dc);
    this.clockAndData = [pinOf(chip, wiring.sck), pinOf(chip, wiring.mosi)];
    this.selected = this.cs === null;
    this.cs?.addListener((state) => this.select(state === GPIOPinState.Low));
    this.dc.addListener((state) => this.setData(state === GPIOPinState.High));
    const reset = wiring.reset === undefined ? null : pinOf(chip, wiring.reset);
    reset?.addListener((state) => this.setReset(state === GPIOPinState.Low));
    chip.spi.forEach((spi, block) => this.connect(spi, block));
  }

  get busy(): boolean {
    return this.framesInFlight > 0;
  }

  private connect(spi: Spi, block: number): void {
    let frame = 0;
    let format = 0;
    let reachesPanel = false;
    const frameEnd = this.clock.createAlarm(() => {
      this.framesInFlight--;
      if (spi.readUint32(SSPCR0) !== format || !spi.enabled) {
        this.report('spi-framing', 'the SPI format changed while a frame was being sent');
      } else if (reachesPanel && this.selected) {
        if (spi.dataBits === 16) this.panel.receive(frame >> 8, this.isData);
        this.panel.receive(frame & 0xff, this.isData);
      }
      spi.completeTransmit(0);
    });
    spi.onTransmit = (value): void => {
      frame = value;
      format = spi.readUint32(SSPCR0);
      this.hz = spi.clockFrequency;
      reachesPanel = this.isWired(spi, block) && this.isLegible(format, spi.dataBits);
      this.hasClocked ||= reachesPanel;
      this.framesInFlight++;
      frameEnd.schedule(((spi.dataBits + GAP_CLOCKS) * NANOS_PER_SECOND) / (this.hz || 1));
    };
  }

  private isWired(spi: Spi, block: number): boolean {
    if (!spi.enabled) return this.refuse('spi-pins', `spi${block} was written while disabled`);
    for (const { index, functionSelect } of this.clockAndData) {
      // The two blocks take turns along the pins, eight at a time.
      if (((index >> 3) & 1) !== block) {
        return this.refuse('spi-pins', `spi${block} was written, but cannot reach GP${index}`);
      }
      if (functionSelect !== FUNCTION_SPI) {
        return this.refuse('spi-pins', `spi${block} was written, but GP${index} is not set to SPI`);
      }
    }
    return true;
  }

  private isLegible(format: number, bits: number): boolean {
    const { hz, expectedHz } = this;
    const mode = (format & CR0_POLARITY ? 2 : 0) + (format & CR0_PHASE ? 1 : 0);
    if (!this.wiring.spiModes.includes(mode)) {
      return this.refuse('spi-mode', `this panel does not take SPI mode ${mode}`);
    }
    if (bits !== 8 && bits !== 16) {
      return this.refuse('spi-framing', `a frame of ${bits} bits is not whole bytes`);
    }
    if (hz > this.panel.controller.fastestHz)
      return this.refuse('spi-clock', `${hz} Hz is too fast for the panel`);
    if (expectedHz !== undefined && hz !== expectedHz && hz > CAUTIOUS_HZ) {
      this.report('spi-clock', `the SPI clock is ${hz} Hz, not ${expectedHz}`);
    }
    return true;
  }

  private refuse(...fault: Parameters<ReportFault>): false {
    this.report(...fault);
    return false;
  }

  private select(selected: boolean): void {
    if (selected === this.selected) return;
    this.selected = selected;
    if (this.busy) this.report('spi-framing', 'CS moved before the SPI FIFO was empty');
    if (!selected) this.deselectedNanos = this.clock.nanos;
    else if (this.clock.nanos - this.deselectedNanos < SHORTEST_DESELECT_NANOS) {
      this.report('spi-framing', `CS was high for under ${SHORTEST_DESELECT_NANOS} ns`);
    }
  }

  private setData(isData: boolean): void {
    if (isData === this.isData) return;
    this.isData = isData;
    if (this.busy) this.report('spi-framing', 'DC moved before the SPI FIFO was empty');
  }

  private setReset(asserted: boolean): void {
    const wasReset = this.panel.setReset(asserted);
    // With no CS to frame bytes, SCK's first rise to its idle level would count as a bit.
    if (wasReset && this.cs === null && !this.hasClocked) {
      this.report('spi-framing', 'a panel with no CS was reset before SCK had settled');
    }
  }
}

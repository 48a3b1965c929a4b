import { type GPIOPin, GPIOPinState } from 'rp2040js';
import type { Chip } from '../chip/chip.js';
import { type Clock, NANOS_PER_MICRO } from '../clock.js';
import type { ReportFault } from '../faults.js';
import { BUTTONS, type Button, type Wiring } from './wirings.js';

/** A 50 kΩ pull-up takes a while to lift a pad and its wire. */
const PULL_UP_NANOS = 10 * NANOS_PER_MICRO;

export function pinOf(chip: Chip, index: number): GPIOPin {
  const pin = chip.gpio[index];
  if (!pin) throw new RangeError(`the RP2040 has no GP${index}`);
  return pin;
}

/** A pin with a switch to ground or to 3V3, or with nothing. Open, it reads high only if pulled up. */
class Switch {
  private level = false;
  private pulledUp = false;

  constructor(
    readonly pin: GPIOPin,
    readonly button: Button | undefined,
    readonly closesHigh: boolean,
    private readonly held: ReadonlySet<Button>,
    clock: Clock,
  ) {
    const settle = clock.createAlarm(() => {
      this.pulledUp = pin.value === GPIOPinState.InputPullUp;
      this.refresh();
    });
    pin.addListener((state, before) => {
      if (state === GPIOPinState.InputPullUp || before === GPIOPinState.InputPullUp) {
        settle.schedule(PULL_UP_NANOS);
      }
    });
  }

  refresh(): void {
    const level = this.button && this.held.has(this.button) ? this.closesHigh : this.pulledUp;
    // rp2040js latches an edge at every call, changed or not.
    if (level !== this.level) this.pin.setInputValue(level);
    this.level = level;
  }
}

/** The pins that the board, and not the chip, must drive. */
export class InputPins {
  private readonly switches: Switch[];

  constructor(
    chip: Chip,
    clock: Clock,
    wiring: Wiring,
    held: ReadonlySet<Button>,
    report: ReportFault,
  ) {
    const everyPin = chip.gpio.map((pin) => {
      const button = BUTTONS.find((name) => wiring.buttons[name] === pin.index);
      const closesHigh = wiring.highButtons?.some((name) => name === button) ?? false;
      return new Switch(pin, button, closesHigh, held, clock);
    });
    this.switches = everyPin.filter(({ button }) => button);
    const stickPins = Object.values(wiring.stick ?? {}).map(({ pin }) => pin);
    for (const index of [...wiring.inputsOnly, ...Object.values(wiring.buttons), ...stickPins]) {
      const pin = pinOf(chip, index);
      pin.addListener(() => {
        if (pin.outputEnable) report('pin-conflict', `GP${index} is driven by the board too`);
      });
    }
    chip.onReadPins = (): void => {
      for (const { pin, button, closesHigh } of this.switches) {
        if (closesHigh ? pin.pulldownEnabled && !pin.pullupEnabled : pin.pullupEnabled) continue;
        const pull = closesHigh ? 'pull-down' : 'pull-up';
        report('pull-up', `the pins were read with no ${pull} on GP${pin.index} (${button})`);
      }
    };
  }

  /** Follows a change in what is held. */
  refresh(): void {
    for (const contact of this.switches) contact.refresh();
  }
}

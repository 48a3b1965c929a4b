// An analogue stick: two potentiometers between 3V3 and ground, on the ADC's pins.
import type { Chip } from '../chip/chip.js';
import type { ReportFault } from '../faults.js';
import type { Noise } from '../noise.js';
import { pinOf } from './pins.js';
import { type Button, STICK_BUTTONS, type Wiring } from './wirings.js';

const FIRST_ANALOGUE_PIN = 26;
const MOST_COUNTS = 4095;
/** One owner's stick rested here, and not in the middle. */
const CENTRE_COUNTS = 1850;
const NOISE_COUNTS = 80;

/** From -1, fully left or up, to 1. */
export interface Lean {
  x: number;
  y: number;
}

export interface StickSurroundings {
  readonly wiring: Wiring;
  readonly noise: Noise;
  readonly held: ReadonlySet<Button>;
  readonly lean: Readonly<Lean>;
  readonly report: ReportFault;
}

export function fitStick(chip: Chip, board: StickSurroundings): void {
  const { wiring, noise, held, lean, report } = board;
  const isPushed = (button: Button): number =>
    Number(held.has(button) && !(button in wiring.buttons));

  const countsOn = (index: number): number => {
    const name = (['x', 'y'] as const).find((axis) => wiring.stick?.[axis]?.pin === index);
    if (!name) return noise.fraction() * MOST_COUNTS;
    const pin = pinOf(chip, index);
    if (pin.pullupEnabled || pin.pulldownEnabled) {
      report('pull-up', `the stick was read with a pull on GP${index}`);
    }
    const [first, second] = STICK_BUTTONS[name];
    const sign = wiring.stick?.[name]?.isReversed ? -1 : 1;
    const towardsHigh = sign * (isPushed(second) - isPushed(first) || lean[name]);
    const travel = towardsHigh < 0 ? CENTRE_COUNTS : MOST_COUNTS - CENTRE_COUNTS;
    return CENTRE_COUNTS + towardsHigh * travel + (2 * noise.fraction() - 1) * NOISE_COUNTS;
  };

  const { adc } = chip;
  const convert = adc.onADCRead;
  adc.onADCRead = (channel): void => {
    const counts = Math.round(countsOn(FIRST_ANALOGUE_PIN + channel));
    adc.channelValues[channel] = Math.min(Math.max(counts, 0), MOST_COUNTS);
    convert(channel);
  };
}

// Colours as the parameters of a "select graphic rendition" sequence.
import { type Rgb, distance } from '../../module/palette.js';
import { toRgb } from '../../module/picture.js';

export interface Colours {
  readonly foreground: string;
  readonly background: string;
}

/** The first 16 of the 256 are the user's to change, so they are left out. */
const FIRST_FIXED_COLOUR = 16;
const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];
const FIXED_COLOURS: Rgb[] = [
  ...CUBE_LEVELS.flatMap((red) =>
    CUBE_LEVELS.flatMap((green) => CUBE_LEVELS.map((blue): Rgb => [red, green, blue])),
  ),
  ...Array.from({ length: 24 }, (_, step): Rgb => [8 + 10 * step, 8 + 10 * step, 8 + 10 * step]),
];

/** Pieces are told apart by hue. By distance alone, J's blue would become a violet close to T's. */
const HUE_WEIGHT = 4;

/** An angle in radians. */
function hueOf([red, green, blue]: Rgb): number {
  return Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
}

function nearestFixed(rgb565: number, except = -1): number {
  const colour = toRgb(rgb565);
  const hue = hueOf(colour);
  const chroma = Math.max(...colour) - Math.min(...colour);
  let [best, least] = [0, Infinity];
  FIXED_COLOURS.forEach((fixed, index) => {
    const plain = distance(fixed, colour);
    if (plain >= least || index === except) return;
    const isGrey = fixed[0] === fixed[1] && fixed[1] === fixed[2];
    const turn = isGrey ? 0 : 2 * Math.sin((hueOf(fixed) - hue) / 2);
    const cost = plain + HUE_WEIGHT * (chroma * turn) ** 2;
    if (cost < least) [best, least] = [index, cost];
  });
  return best;
}

/** The ratio of two RGB565 colours' luminances, from 1 to 21, much as WCAG reckons it. */
export function contrast(first: number, second: number): number {
  const luminance = (rgb565: number): number => {
    const [red = 0, green = 0, blue = 0] = toRgb(rgb565).map((level) => (level / 255) ** 2.2);
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  };
  const ratio = luminance(first) / luminance(second);
  return Math.max(ratio, 1 / ratio);
}

export function trueColours(foreground: number, background: number): Colours {
  return {
    foreground: `38;2;${toRgb(foreground).join(';')}`,
    background: `48;2;${toRgb(background).join(';')}`,
  };
}

/** Two colours that differ still differ afterwards, so that nothing faint vanishes. */
export function indexedColours(foreground: number, background: number): Colours {
  const behind = nearestFixed(background);
  const front = nearestFixed(foreground, foreground === background ? -1 : behind);
  return {
    foreground: `38;5;${FIRST_FIXED_COLOUR + front}`,
    background: `48;5;${FIRST_FIXED_COLOUR + behind}`,
  };
}

/** From two of a terminal's 16 numbers. */
export function basicColours(foreground: number, background: number): Colours {
  const code = (colour: number): number => (colour < 8 ? 30 + colour : 82 + colour);
  return { foreground: `${code(foreground)}`, background: `${code(background) + 10}` };
}

export function noColours(reversed: boolean): Colours {
  return { foreground: '', background: reversed ? '7' : '27' };
}

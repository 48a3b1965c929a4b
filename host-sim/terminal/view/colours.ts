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
const CUBE_SIZE = CUBE_LEVELS.length ** 3;
const GREY_LEVELS = Array.from({ length: 24 }, (_, step) => 8 + 10 * step);

/** Pieces are told apart by hue. By distance alone, J's blue would become a violet close to T's. */
const HUE_WEIGHT = 4;

/** An angle in radians. */
function hueOf([red, green, blue]: Rgb): number {
  return Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
}

/** The places of the two levels on either side of a value. */
function around(levels: readonly number[], value: number): number[] {
  const above = levels.findIndex((level, index) => index > 0 && level >= value);
  const upper = above < 0 ? levels.length - 1 : above;
  return [upper - 1, upper];
}

/** The corners of a colour's cell in the cube, and two greys, by their numbers from the first fixed one. */
function neighboursOf(colour: Rgb): [index: number, rgb: Rgb][] {
  const level = (place: number): number => CUBE_LEVELS[place] ?? 0;
  const found: [number, Rgb][] = [];
  for (const red of around(CUBE_LEVELS, colour[0])) {
    for (const green of around(CUBE_LEVELS, colour[1])) {
      for (const blue of around(CUBE_LEVELS, colour[2])) {
        found.push([36 * red + 6 * green + blue, [level(red), level(green), level(blue)]]);
      }
    }
  }
  for (const step of around(GREY_LEVELS, (colour[0] + colour[1] + colour[2]) / 3)) {
    const grey = GREY_LEVELS[step] ?? 0;
    found.push([CUBE_SIZE + step, [grey, grey, grey]]);
  }
  return found;
}

const closestByColour = new Map<number, number[]>();

/** The numbers of the fixed colours near an RGB565 one, the closest first. */
function closestTo(rgb565: number): number[] {
  const known = closestByColour.get(rgb565);
  if (known) return known;
  const colour = toRgb(rgb565);
  const chroma = Math.max(...colour) - Math.min(...colour);
  const costs = neighboursOf(colour).map(([index, fixed]) => {
    const isGrey = fixed[0] === fixed[1] && fixed[1] === fixed[2];
    const turn = isGrey ? 0 : 2 * Math.sin((hueOf(fixed) - hueOf(colour)) / 2);
    return { index, cost: distance(fixed, colour) + HUE_WEIGHT * (chroma * turn) ** 2 };
  });
  const closest = costs.sort((a, b) => a.cost - b.cost).map(({ index }) => index);
  closestByColour.set(rgb565, closest);
  return closest;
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
  const [behind = 0] = closestTo(background);
  const front =
    closestTo(foreground).find((each) => each !== behind || foreground === background) ?? 0;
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

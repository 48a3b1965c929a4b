// Colours as the parameters of a "select graphic rendition" sequence.
import { type Rgb, nearest } from '../../module/palette.js';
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

export function trueColours(foreground: number, background: number): Colours {
  return {
    foreground: `38;2;${toRgb(foreground).join(';')}`,
    background: `48;2;${toRgb(background).join(';')}`,
  };
}

/** Two colours that differ still differ afterwards, so that nothing faint vanishes. */
export function indexedColours(foreground: number, background: number): Colours {
  const behind = nearest(FIXED_COLOURS, toRgb(background));
  const front = nearest(FIXED_COLOURS, toRgb(foreground), foreground === background ? -1 : behind);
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

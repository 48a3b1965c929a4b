// What a terminal can do, learned by asking it.
import { CSI, MODE_MOUSE_IN_PIXELS, MODE_SYNCHRONIZED, kittyGraphics, moveTo } from './codes.js';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Abilities {
  readonly keyReleases?: boolean;
  readonly kittyGraphics?: boolean;
  readonly sixel?: boolean;
  readonly sixelColours?: number;
  readonly sixelLimit?: Size;
  readonly cellPixels?: Size;
  readonly windowPixels?: Size;
  readonly trueColour?: boolean;
  readonly synchronized?: boolean;
  readonly pixelMouse?: boolean;
  /** Whether a block character took exactly one column. */
  readonly unicode?: boolean;
}

/** Every terminal answers this, and in order: so its answer says that all before it was taken in. */
export const ROLL_CALL = `${CSI}c`;

/** The answers change with the window and its font. */
export const SIZE_QUESTIONS = `${CSI}16t${CSI}14t${CSI}?2;1;0S`;

const KITTY_GRAPHICS_QUESTION = kittyGraphics('i=31,s=1,v=1,a=q,t=d,f=24', 'AAAA');
/** Sets a colour and asks for it back. */
const TRUE_COLOUR_QUESTION = `${CSI}38;2;1;2;3m\x1bP$qm\x1b\\`;

const KITTY_EVENT_TYPES = 0b10;
const SIXEL_ATTRIBUTE = 4;

/** tmux, screen and Zellij answer for themselves, whether or not the terminal outside shows pictures. */
export function isMultiplexer(env: NodeJS.ProcessEnv): boolean {
  return Boolean(env.TMUX) || env.ZELLIJ !== undefined || /^(tmux|screen)/.test(env.TERM ?? '');
}

/** A terminal may print what it does not understand, so clear the screen afterwards. */
export function questions(env: NodeJS.ProcessEnv): string {
  return [
    `${moveTo(0, 0)}\u2588${CSI}6n`,
    `${CSI}?u`,
    `${CSI}?${MODE_SYNCHRONIZED}$p`,
    `${CSI}?${MODE_MOUSE_IN_PIXELS}$p`,
    `${CSI}?1;1;0S`,
    SIZE_QUESTIONS,
    // A multiplexer would take these for a new window title, or for its own terminal's.
    isMultiplexer(env) ? '' : KITTY_GRAPHICS_QUESTION + TRUE_COLOUR_QUESTION,
  ].join('');
}

export function answersRollCall(reply: string): boolean {
  return /^\[\?[\d;]*c$/.test(reply);
}

function size(width = 0, height = 0): Size | undefined {
  return width > 0 && height > 0 ? { width, height } : undefined;
}

const ANSWERS: [RegExp, (numbers: number[]) => Abilities][] = [
  [/^\[\?[\d;]*c$/, (numbers) => ({ sixel: numbers.includes(SIXEL_ATTRIBUTE, 1) })],
  [/^\[\?\d+u$/, ([flags = 0]) => ({ keyReleases: (flags & KITTY_EVENT_TYPES) !== 0 })],
  [/^P1\$r.*38[:;]2[:;].*1[:;]2[:;]3m$/, () => ({ trueColour: true })],
  [/^_Gi=31;OK$/, () => ({ kittyGraphics: true })],
  [/^\[\?2026;[12]\$y$/, () => ({ synchronized: true })],
  [/^\[\?1016;[12]\$y$/, () => ({ pixelMouse: true })],
  [/^\[\?1;0;\d+S$/, ([, , sixelColours]) => ({ sixelColours })],
  [/^\[\?2;0;\d+;\d+S$/, ([, , width, height]) => ({ sixelLimit: size(width, height) })],
  [/^\[6;\d+;\d+t$/, ([, height, width]) => ({ cellPixels: size(width, height) })],
  [/^\[4;\d+;\d+t$/, ([, height, width]) => ({ windowPixels: size(width, height) })],
];

/** Adds what one reply tells. */
export function learn(known: Abilities, reply: string): Abilities {
  const numbers = (reply.match(/\d+/g) ?? []).map(Number);
  // F3 with a modifier looks the same as a cursor position, so only the first one counts.
  if (/^\[1;\d+R$/.test(reply)) return { unicode: numbers[1] === 2, ...known };
  return { ...known, ...ANSWERS.find(([pattern]) => pattern.test(reply))?.[1](numbers) };
}

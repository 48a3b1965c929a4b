// Loading the full parser of options takes a third of the time to the first screen. This reads the
// plain ways to ask for a game, and leaves all else to that parser, each mistake included.
import { GRADE_COUNT } from '../../assembly/interface.js';
import { MAX_SEED } from '../module/records.js';
import { wholeNumberIn } from '../module/words.js';
import { COLOUR_DEPTHS, VIEW_NAMES } from '../terminal/view/view.js';
import type { PlayOptions } from './open-game.js';

/** Each mode has its own range within this. */
export const MAX_LEVEL = 999;

type Read = (text: string) => string | number | undefined;

const anyText: Read = (text) => text;
const oneOf =
  (choices: readonly string[]): Read =>
  (text) =>
    choices.find((each) => each === text);
const between =
  (least: number, most: number): Read =>
  (text) =>
    wholeNumberIn(text, least, most);

const OPTIONS = new Map<string, [name: keyof PlayOptions, read: Read]>([
  ['--mode', ['mode', anyText]],
  ['--level', ['level', between(0, MAX_LEVEL)]],
  ['--seed', ['seed', between(0, MAX_SEED)]],
  // A bot's command starts another program, beside which the full parser costs nothing.
  ['--opponent', ['opponent', between(1, GRADE_COUNT)]],
  ['--scenario', ['scenario', anyText]],
  ['--module', ['module', anyText]],
  ['--view', ['view', oneOf(VIEW_NAMES)]],
  ['--colour', ['colour', oneOf(COLOUR_DEPTHS)]],
  ['--color', ['colour', oneOf(COLOUR_DEPTHS)]],
]);

export function quickPlayOptions(args: readonly string[]): PlayOptions | undefined {
  const options: Record<string, string | number> = { view: 'auto', colour: 'auto' };
  for (let at = 0; at < args.length; at++) {
    const [, flag = '', joined] = /^([^=]*)(?:=([^]*))?$/.exec(args[at] ?? '') ?? [];
    const [name, read] = OPTIONS.get(flag) ?? [];
    const text = joined ?? args[++at];
    const value = text === undefined ? undefined : read?.(text);
    if (name === undefined || value === undefined) return undefined;
    options[name] = value;
  }
  const isClash = 'scenario' in options && 'opponent' in options;
  return isClash ? undefined : (options as unknown as PlayOptions);
}

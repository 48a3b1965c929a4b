// What the commands' options have in common.
import { type Command, InvalidArgumentError, Option } from 'commander';
import { parseTimeMs } from '../text/time.js';
import { COLOUR_DEPTHS, VIEW_NAMES } from '../../terminal/view/view.js';

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

export function decimal(least: number, most: number): (text: string) => number {
  return (text) => {
    if (Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a number from ${least} to ${most}.`);
  };
}

export function timeMs(text: string): number {
  const ms = parseTimeMs(text);
  if (ms === undefined) throw new InvalidArgumentError('Give seconds or m:ss, as in 12.5 or 1:30.');
  return ms;
}

export function withViewOptions(command: Command): Command {
  const choice = (flags: string, description: string, choices: readonly string[]): Option =>
    new Option(flags, description).choices(choices).default('auto');
  return command
    .addOption(choice('--view <view>', 'how to draw the screen', VIEW_NAMES))
    .addOption(choice('--color, --colour <depth>', 'colours to use for text', COLOUR_DEPTHS));
}

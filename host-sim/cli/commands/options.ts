// What the commands' options have in common.
import { type Command, InvalidArgumentError, Option } from 'commander';
import { GRADE_COUNT } from '../../../assembly/interface.js';
import { MAX_SEED } from '../../module/records.js';
import { wholeNumberIn } from '../../module/words.js';
import { parseTimeMs } from '../text/time.js';
import { COLOUR_DEPTHS, VIEW_NAMES } from '../../terminal/view/view.js';

/** Each mode has its own range within this. */
const MAX_LEVEL = 999;

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = wholeNumberIn(text, least, most);
    if (value !== undefined) return value;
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

/** One of our grades, or a shell command. */
export function gradeOrCommand(text: string): number | string {
  if (/[^\d\s.,+-]/.test(text)) return text;
  const grade = Number(text);
  if (Number.isInteger(grade) && grade >= 1 && grade <= GRADE_COUNT) return grade;
  throw new InvalidArgumentError(`Give a grade from 1 to ${GRADE_COUNT}, or a TBP bot's command.`);
}

export function withViewOptions(command: Command): Command {
  const choice = (flags: string, description: string, choices: readonly string[]): Option =>
    new Option(flags, description).choices(choices).default('auto');
  return command
    .addOption(choice('--view <view>', 'how to draw the screen', VIEW_NAMES))
    .addOption(choice('--color, --colour <depth>', 'colours to use for text', COLOUR_DEPTHS));
}

export function moduleOption(): Option {
  return new Option('--module <wasm>', 'another game, or another build of this one');
}

export function withPlayOptions(command: Command): Command {
  const scenario = new Option(
    '--scenario <file>',
    'play a puzzle or practise a position: a scenario file, or a fumen string or link',
  );
  return withViewOptions(command)
    .option('--mode <name>', 'start a game of this mode at once, ending any that is suspended')
    .option('--rules <words>', "the same, in custom: as in 'rubble=9 dig=100'")
    .option('--level <number>', 'the same, from this level', wholeNumber(0, MAX_LEVEL))
    .option('--seed <number>', 'the same, with the pieces of this seed', wholeNumber(0, MAX_SEED))
    .option(
      '--opponent <bot>',
      "the same, in versus: a grade, or a TBP bot's command",
      gradeOrCommand,
    )
    .addOption(scenario.conflicts('opponent'));
}

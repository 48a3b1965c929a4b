// A scenario's title, hint, outline and solution, as the module reads them.
import * as abi from '../../../assembly/interface.js';
import { CELL_LETTERS } from '../records.js';
import type { Step } from './keys.js';
import type { Lesson } from './puzzle.js';

const MAX_TITLE_LENGTH = 24;
const MAX_HINT_LENGTH = 200;
const LONGEST_RUN = (1 << abi.RUN_KIND_SHIFT) - 1;
const LONGEST_WAIT_MS = abi.STEP_WAIT - 1;
const STEP_CODES = { tap: abi.STEP_TAP, press: abi.STEP_PRESS, release: abi.STEP_RELEASE };

/** Letters lose their accents, and what the screen has no letter for becomes a "?". */
function asciiBytes(text: string, most: number): number[] {
  const ascii = text
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/[^ -~]/gu, '?');
  const shown = ascii.length > most ? `${ascii.slice(0, most - 3)}...` : ascii;
  return Array.from(shown, (letter) => letter.charCodeAt(0));
}

export function rowBytes(rows: readonly string[]): number[] {
  const cells = rows.toReversed().join('').replace(/\.+$/, '');
  return [...cells.matchAll(new RegExp(`(.)\\1{0,${LONGEST_RUN - 1}}`, 'g'))].map(
    ([run]) => (CELL_LETTERS.indexOf(run.charAt(0)) << abi.RUN_KIND_SHIFT) | run.length,
  );
}

function keyOf(action: number): number {
  return action === abi.ACTION_UNDO ? abi.KEY_UNDO : Math.log2(action / abi.ACTION_LEFT);
}

/** Gives up once there are more than `most`. */
function solutionBytes(steps: readonly Step[], most: number): number[] {
  const bytes: number[] = [];
  for (const step of steps) {
    if (step.kind === 'sink') bytes.push(abi.STEP_SINK);
    else if (step.kind !== 'wait') bytes.push(STEP_CODES[step.kind] + keyOf(step.action));
    else {
      for (let ms = step.ms; ms > 0 && bytes.length <= most; ms -= LONGEST_WAIT_MS) {
        bytes.push(abi.STEP_WAIT + Math.min(ms, LONGEST_WAIT_MS));
      }
    }
    if (bytes.length > most) break;
  }
  return bytes;
}

/** A solution that is too long to fit is left out. */
export function lessonBytes(
  lesson: Lesson,
  steps: readonly Step[],
): { bytes: number[]; isWhole: boolean } {
  const told = [
    asciiBytes(lesson.title, MAX_TITLE_LENGTH),
    asciiBytes(lesson.hint, MAX_HINT_LENGTH),
    rowBytes(lesson.outline),
  ].flatMap((run) => [...run, 0]);
  const room = abi.LESSON_CAPACITY - told.length - 1;
  const solution = solutionBytes(steps, room);
  const isWhole = solution.length <= room;
  return { bytes: [...told, ...(isWhole ? solution : []), 0], isWhole };
}

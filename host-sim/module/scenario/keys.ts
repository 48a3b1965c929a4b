// The "keys:" section.
import * as abi from '../../../assembly/interface.js';
import { quote } from '../words.js';
import { type Line, ScenarioError, type Section, wholeNumber, wordsOf } from './sections.js';

export const MAX_GAME_MS = 24 * 60 * 60 * 1000;
export const TOO_LONG = 'the keys take more than the limit of 24 hours';

export type Step = { readonly line: number } & (
  | { readonly kind: 'tap' | 'press' | 'release'; readonly action: number }
  | { readonly kind: 'wait'; readonly ms: number }
  | { readonly kind: 'sink' }
);

const ACTIONS = new Map([
  ['left', abi.ACTION_LEFT],
  ['right', abi.ACTION_RIGHT],
  ['down', abi.ACTION_SOFT_DROP],
  ['cw', abi.ACTION_TURN_CW],
  ['ccw', abi.ACTION_TURN_CCW],
  ['half', abi.ACTION_TURN_HALF],
  ['hold', abi.ACTION_HOLD],
  ['drop', abi.ACTION_HARD_DROP],
  ['undo', abi.ACTION_UNDO],
]);

function parseKey({ number: line, text }: Line): Step {
  const [, sign, name = ''] = /^([+-]?)([^]*)$/.exec(text.toLowerCase()) ?? [];
  if (!sign && name === 'sink') return { line, kind: 'sink' };
  const action = ACTIONS.get(name);
  if (action === undefined) {
    const names = [...ACTIONS.keys(), 'sink', 'wait'].join(', ');
    throw new ScenarioError(line, `the key ${quote(text)} is none of ${names}`);
  }
  return { line, action, kind: sign === '+' ? 'press' : sign === '-' ? 'release' : 'tap' };
}

export function parseKeys(section: Section | undefined): Step[] {
  const words = wordsOf(section).values();
  const steps: Step[] = [];
  let leastMs = 0;
  for (const word of words) {
    if (word.text.toLowerCase() === 'wait') {
      const time: Line = words.next().value ?? { ...word, text: '' };
      if (Number(time.text) > MAX_GAME_MS) throw new ScenarioError(time.number, TOO_LONG);
      const ms = wholeNumber(time, 'the milliseconds after "wait"', 0, MAX_GAME_MS);
      steps.push({ line: word.number, kind: 'wait', ms });
      leastMs += ms;
    } else {
      const step = parseKey(word);
      steps.push(step);
      if (step.kind === 'tap') leastMs += 2 * abi.TAP_HALF_MS;
    }
    if (leastMs > MAX_GAME_MS) throw new ScenarioError(word.number, TOO_LONG);
  }
  return steps;
}

import * as abi from '../../../assembly/interface.js';
import { CELL_LETTERS, type Mode, type StartRequest } from '../records.js';
import {
  type Line,
  ScenarioError,
  type Section,
  quote,
  splitSections,
  wordsOf,
} from './sections.js';

export const TAP_HALF_MS = 30;
export const MAX_GAME_MS = 24 * 60 * 60 * 1000;
export const TOO_LONG = 'the keys take more than the limit of 24 hours';

export const RESULT_KEYS = [
  'score',
  'lines',
  'level',
  'pieces',
  'over',
  'field',
  'piece',
  'hold',
  'lastLock',
] as const;
export type ResultKey = (typeof RESULT_KEYS)[number];

export type Step = { readonly line: number } & (
  | { readonly kind: 'tap' | 'press' | 'release'; readonly action: number }
  | { readonly kind: 'wait'; readonly ms: number }
  | { readonly kind: 'sink' }
);

export interface Scenario {
  readonly request: StartRequest;
  readonly steps: readonly Step[];
  /** In lower case throughout, as letter case means nothing in a scenario. */
  readonly expected: ReadonlyMap<ResultKey, unknown>;
}

const ACTIONS = new Map([
  ['left', abi.ACTION_LEFT],
  ['right', abi.ACTION_RIGHT],
  ['down', abi.ACTION_SOFT_DROP],
  ['cw', abi.ACTION_TURN_CW],
  ['ccw', abi.ACTION_TURN_CCW],
  ['hold', abi.ACTION_HOLD],
  ['drop', abi.ACTION_HARD_DROP],
]);
const PIECE_LETTERS = CELL_LETTERS.slice(1, -1);

function onlyWord(section: Section, what: string): Line {
  const [first, second] = section.lines;
  if (!first) throw new ScenarioError(section.line, `the ${what} is missing`);
  if (second) throw new ScenarioError(second.number, `${quote(second.text)} has no heading`);
  return first;
}

function wholeNumber({ number, text }: Line, what: string, least: number, most: number): number {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  const range = `a whole number from ${least} to ${most}`;
  throw new ScenarioError(number, `${what} must be ${range}, not ${quote(text)}`);
}

function parseOption(
  section: Section | undefined,
  what: string,
  least: number,
  most: number,
): number {
  return section ? wholeNumber(onlyWord(section, what), `the ${what}`, least, most) : 1;
}

function parseMode(section: Section | undefined, modes: readonly Mode[]): Mode {
  if (!section) throw new ScenarioError(1, 'there is no "mode:" line');
  const { number, text } = onlyWord(section, 'mode');
  const mode = modes.find(({ name }) => name === text.toLowerCase());
  if (mode) return mode;
  const names = modes.map(({ name }) => name).join(', ');
  throw new ScenarioError(number, `the mode ${quote(text)} is none of ${names}`);
}

/** In upper case. */
function lettersOf({ number, text }: Line, allowed: string): string {
  const wrong = [...text].find((letter) => !(allowed + allowed.toLowerCase()).includes(letter));
  if (wrong === undefined) return text.toUpperCase();
  throw new ScenarioError(number, `${quote(wrong)} is none of ${[...allowed].join(' ')}`);
}

function parseQueue(section: Section | undefined): string {
  let queue = '';
  for (const word of wordsOf(section)) {
    queue += lettersOf(word, PIECE_LETTERS);
    if (queue.length > abi.QUEUE_CAPACITY) {
      throw new ScenarioError(word.number, `a queue is ${abi.QUEUE_CAPACITY} pieces at most`);
    }
  }
  return queue;
}

function parseField(section: Section, mode: Mode): string[] {
  return section.lines.map((line, index) => {
    const row = lettersOf(line, CELL_LETTERS);
    const refuse = (cause: string): never => {
      throw new ScenarioError(line.number, cause);
    };
    if (index >= mode.height) refuse(`the field of ${mode.name} has ${mode.height} rows at most`);
    if (row.length !== mode.width) {
      refuse(`this row has ${row.length} cells, and ${mode.name} is ${mode.width} wide`);
    }
    if (!row.includes('.')) refuse('this row is full, so it would already have cleared');
    return row;
  });
}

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

function parseKeys(section: Section | undefined): Step[] {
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
      if (step.kind === 'tap') leastMs += 2 * TAP_HALF_MS;
    }
    if (leastMs > MAX_GAME_MS) throw new ScenarioError(word.number, TOO_LONG);
  }
  return steps;
}

function parseExpected(section: Section | undefined): Map<ResultKey, unknown> {
  if (!section) return new Map();
  let json: unknown;
  try {
    json = JSON.parse(section.lines.map(({ text }) => text.toLowerCase()).join('\n'));
  } catch (error) {
    throw new ScenarioError(section.line, `"expect:" is not JSON: ${(error as Error).message}`);
  }
  if (typeof json !== 'object' || json === null || Array.isArray(json)) {
    throw new ScenarioError(section.line, '"expect:" must be a JSON object');
  }
  return new Map(
    Object.entries(json).map(([name, value]) => {
      const key = RESULT_KEYS.find((known) => known.toLowerCase() === name);
      if (key) return [key, value];
      throw new ScenarioError(section.line, `${quote(name)} is none of ${RESULT_KEYS.join(', ')}`);
    }),
  );
}

/** Throws a ScenarioError. */
export function parseScenario(text: string, modes: readonly Mode[]): Scenario {
  const sections = splitSections(text);
  const mode = parseMode(sections.get('mode'), modes);
  const field = sections.get('field');
  return {
    request: {
      mode: mode.name,
      seed: parseOption(sections.get('seed'), 'seed', 0, 0xffffffff),
      level: parseOption(sections.get('level'), 'level', 1, abi.MAX_START_LEVEL),
      queue: parseQueue(sections.get('queue')),
      field: field && parseField(field, mode),
      practice: true,
    },
    steps: parseKeys(sections.get('keys')),
    expected: parseExpected(sections.get('expect')),
  };
}

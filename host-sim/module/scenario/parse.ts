import * as abi from '../../../assembly/interface.js';
import { hasFumen } from '../fumen/link.js';
import { FUMEN_WIDTH, type Position, readFumen } from '../fumen/read.js';
import { CELL_LETTERS, type Mode, type StartRequest } from '../records.js';
import { type Expectations, parseExpectations } from './expect.js';
import { type Step, parseKeys } from './keys.js';
import { parseRows } from './rows.js';
import {
  ScenarioError,
  type Section,
  type Sections,
  hasHeading,
  lettersOf,
  onlyLine,
  quote,
  splitSections,
  wholeNumber,
  wordsOf,
} from './sections.js';

export interface Scenario extends Expectations {
  readonly request: StartRequest;
  readonly steps: readonly Step[];
}

const PIECE_LETTERS = CELL_LETTERS.slice(1, -1);
const FUMEN_MODE = 'zen';

function parseOption(
  section: Section | undefined,
  what: string,
  least: number,
  most: number,
): number {
  return section ? wholeNumber(onlyLine(section, what), `the ${what}`, least, most) : 1;
}

function parseMode(sections: Sections, modes: readonly Mode[]): Mode {
  const section = sections.get('mode');
  if (!section && !sections.has('fumen')) throw new ScenarioError(1, 'there is no "mode:" line');
  const { number, text } = section ? onlyLine(section, 'mode') : { number: 1, text: FUMEN_MODE };
  const mode = modes.find(({ name }) => name === text.toLowerCase());
  if (mode) return mode;
  const names = modes.map(({ name }) => name).join(', ');
  throw new ScenarioError(number, `the mode ${quote(text)} is none of ${names}`);
}

function parseQueue(section: Section): string {
  let queue = '';
  for (const word of wordsOf(section)) {
    queue += lettersOf(word, PIECE_LETTERS);
    if (queue.length > abi.QUEUE_CAPACITY) {
      throw new ScenarioError(word.number, `a queue is ${abi.QUEUE_CAPACITY} pieces at most`);
    }
  }
  return queue;
}

function fumenIn(text: string, mode: Mode): Position {
  const position = readFumen(text);
  if (mode.width !== FUMEN_WIDTH) {
    throw new Error(`a fumen is ${FUMEN_WIDTH} wide, and ${mode.name} is ${mode.width} wide`);
  }
  if (position.field.length > mode.height) {
    const rows = `${position.field.length} rows`;
    throw new Error(`the fumen has ${rows}, and the field of ${mode.name} has ${mode.height}`);
  }
  return position;
}

function parseFumen(section: Section, mode: Mode): Position {
  try {
    return fumenIn(section.lines.map(({ text }) => text).join('\n'), mode);
  } catch (error) {
    throw new ScenarioError(section.line, (error as Error).message);
  }
}

function parsePosition(sections: Sections, mode: Mode): Partial<Position> {
  const [field, fumen, queue] = [
    sections.get('field'),
    sections.get('fumen'),
    sections.get('queue'),
  ];
  if (field && fumen) {
    const line = Math.max(field.line, fumen.line);
    throw new ScenarioError(line, '"fumen:" and "field:" both give the field: keep one');
  }
  const shown = fumen && parseFumen(fumen, mode);
  return {
    field: field ? parseRows(field, mode) : shown?.field,
    queue: queue ? parseQueue(queue) : (shown?.queue ?? ''),
  };
}

function scenarioOf(sections: Sections, modes: readonly Mode[]): Scenario {
  const mode = parseMode(sections, modes);
  return {
    request: {
      mode: mode.name,
      seed: parseOption(sections.get('seed'), 'seed', 0, 0xffffffff),
      level: parseOption(sections.get('level'), 'level', 1, abi.MAX_START_LEVEL),
      ...parsePosition(sections, mode),
      practice: true,
    },
    steps: parseKeys(sections.get('keys')),
    ...parseExpectations(sections.get('expect')),
  };
}

/** The scenario that a fumen string, or a link or a message with one in it, stands for. */
export function fumenScenario(
  text: string,
  modes: readonly Mode[],
  modeName = FUMEN_MODE,
): Scenario {
  const named: Sections = new Map([['mode', { line: 1, lines: [{ number: 1, text: modeName }] }]]);
  const plain = scenarioOf(named, modes);
  return { ...plain, request: { ...plain.request, ...fumenIn(text, parseMode(named, modes)) } };
}

/** Reads a scenario, or text that is only a fumen. Throws an Error with the line and the cause. */
export function parseScenario(text: string, modes: readonly Mode[]): Scenario {
  if (!hasHeading(text) && hasFumen(text)) return fumenScenario(text, modes);
  return scenarioOf(splitSections(text), modes);
}

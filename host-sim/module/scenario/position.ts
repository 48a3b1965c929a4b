// The lines that set up a position: field or fumen, queue, hold and garbage.
import { ATTACK_CAPACITY, QUEUE_CAPACITY } from '../../../assembly/interface.js';
import { FUMEN_WIDTH, type Position, readFumen } from '../fumen/read.js';
import { CELL_LETTERS, type Mode, type StartRequest } from '../records.js';
import { quote } from '../words.js';
import { parseRows } from './rows.js';
import {
  ScenarioError,
  type Section,
  type Sections,
  lettersOf,
  onlyLine,
  wholeNumber,
  wordsOf,
} from './sections.js';

const PIECE_LETTERS = CELL_LETTERS.slice(1, -1);

function parseQueue(section: Section): string {
  let queue = '';
  for (const word of wordsOf(section)) {
    queue += lettersOf(word, PIECE_LETTERS);
    if (queue.length > QUEUE_CAPACITY) {
      throw new ScenarioError(word.number, `a queue is ${QUEUE_CAPACITY} pieces at most`);
    }
  }
  return queue;
}

function parseHold(section: Section, mode: Mode): string | undefined {
  if (section.lines.length === 0) return undefined;
  const line = onlyLine(section, 'held piece');
  if (!mode.hasHold) throw new ScenarioError(line.number, `${mode.name} has no hold`);
  if (line.text.length === 1) return lettersOf(line, PIECE_LETTERS);
  throw new ScenarioError(
    line.number,
    `the held piece must be one letter, not ${quote(line.text)}`,
  );
}

function parseGarbage(section: Section, mode: Mode): StartRequest['garbage'] {
  if (!mode.hasAttacks) throw new ScenarioError(section.line, `no garbage comes in ${mode.name}`);
  const lines = section.lines.map((line) => ({ ...line, text: line.text.replace(/ ?@ ?/g, '@') }));
  return wordsOf({ ...section, lines }).map(({ number, text }, index) => {
    const [rows, hole, extra] = text.split('@');
    if (index >= ATTACK_CAPACITY) {
      throw new ScenarioError(number, `${ATTACK_CAPACITY} attacks can wait at most`);
    }
    if (rows === undefined || hole === undefined || extra !== undefined) {
      throw new ScenarioError(number, `an attack is rows@hole, as in 3@4, not ${quote(text)}`);
    }
    return {
      rows: wholeNumber({ number, text: rows }, 'the rows of an attack', 1, mode.height),
      hole: wholeNumber({ number, text: hole }, 'the column of its hole', 0, mode.width - 1),
    };
  });
}

function parseFumen(section: Section, mode: Mode): Position {
  try {
    const position = readFumen(section.lines.map(({ text }) => text).join('\n'));
    if (mode.width !== FUMEN_WIDTH) {
      throw new Error(`a fumen is ${FUMEN_WIDTH} wide, and ${mode.name} is ${mode.width} wide`);
    }
    if (position.field.length <= mode.height) return position;
    const rows = `${position.field.length} rows`;
    throw new Error(`the fumen has ${rows}, and the field of ${mode.name} has ${mode.height}`);
  } catch (error) {
    throw new ScenarioError(section.line, (error as Error).message);
  }
}

export function parsePosition(
  sections: Sections,
  mode: Mode,
): Pick<StartRequest, 'field' | 'queue' | 'hold' | 'garbage'> {
  const [field, fumen, queue, hold, garbage] = (
    ['field', 'fumen', 'queue', 'hold', 'garbage'] as const
  ).map((heading) => sections.get(heading));
  if (field && fumen) {
    const line = Math.max(field.line, fumen.line);
    throw new ScenarioError(line, '"fumen:" and "field:" both give the field: keep one');
  }
  const shown = fumen && parseFumen(fumen, mode);
  const pieces = queue ? { queue: parseQueue(queue), hold: undefined } : shown;
  if (fumen && pieces?.hold && !hold && !mode.hasHold) {
    throw new ScenarioError(fumen.line, `the fumen has a held piece, and ${mode.name} has no hold`);
  }
  return {
    field: field ? parseRows(field, mode) : shown?.field,
    queue: pieces?.queue ?? '',
    hold: hold ? parseHold(hold, mode) : pieces?.hold,
    garbage: garbage && parseGarbage(garbage, mode),
  };
}

// The lines that make a scenario a puzzle.
import { GOALS, type Mode, type StartRequest } from '../records.js';
import { quote } from '../words.js';
import { parseRows } from './rows.js';
import {
  ScenarioError,
  type Section,
  type Sections,
  wholeNumber,
  withoutComment,
  wordsOf,
} from './sections.js';

/** What a player is told and shown, beside the position. */
export interface Lesson {
  readonly title: string;
  readonly hint: string;
  /** Rows as a field's, to be built on until the first of them clears. */
  readonly outline: readonly string[];
}

/** A T clears three rows at most. The others are as far as a whole queue could go. */
const MOST_COUNTS = { lines: 99, spin: 3, combo: 99 };

export function parseGoal(section: Section | undefined): StartRequest['goal'] {
  if (!section) return undefined;
  const words = wordsOf(section);
  const [name, count] = words;
  const kind = GOALS.find((known) => known === name?.text.toLowerCase());
  if (kind === 'empty' && !count) return { kind, count: 0 };
  if (kind && kind !== 'empty' && count && words.length === 2) {
    const least = kind === 'spin' ? 0 : 1;
    return {
      kind,
      count: wholeNumber(count, `the number after "${kind}"`, least, MOST_COUNTS[kind]),
    };
  }
  const goal = quote(words.map(({ text }) => text).join(' '));
  throw new ScenarioError(
    section.line,
    `the goal ${goal} is none of lines N, spin N, combo N, empty`,
  );
}

/** A "#" among words is one of them; only a line that starts with one is a comment. */
function parseWords(section: Section | undefined): string {
  return (section?.lines ?? [])
    .filter(({ number, text }) => number === section?.line || withoutComment(text) !== '')
    .map(({ text }) => text)
    .join(' ');
}

export function parseLesson(sections: Sections, mode: Mode): Lesson {
  const outline = sections.get('outline');
  return {
    title: parseWords(sections.get('title')),
    hint: parseWords(sections.get('hint')),
    outline: outline ? parseRows(outline, mode, { mayBeFull: true }) : [],
  };
}

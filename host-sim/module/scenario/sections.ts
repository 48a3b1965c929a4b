// Splits a scenario file into its headed sections.
import { quote, wholeNumberIn } from '../words.js';
import { plainText } from './text.js';

/** The line of what was given by itself, and not in a file. */
export const NO_LINE = 0;

export class ScenarioError extends Error {
  constructor(line: number, cause: string) {
    super(line === NO_LINE ? cause : `line ${line}: ${cause}`);
  }
}

export interface Line {
  readonly number: number;
  readonly text: string;
}

/** What follows a heading, up to the next: the rest of its line, and any lines below. */
export interface Section {
  readonly line: number;
  readonly lines: Line[];
}

// prettier-ignore
const HEADINGS = [
  'mode', 'seed', 'level', 'queue', 'hold', 'field', 'fumen', 'garbage',
  'title', 'hint', 'goal', 'outline', 'keys', 'expect', 'rules',
] as const;
export type Heading = (typeof HEADINGS)[number];
export type Sections = ReadonlyMap<Heading, Section>;

/** In rows a lone "#" may be a cell, and in words a word, so their readers look for the comments. */
const KEEP_COMMENTS: readonly Heading[] = ['field', 'outline', 'title', 'hint'];
/** A word and a colon, unless they begin a link. */
const HEADING = /^([a-z]+) *:(?!\/\/)/i;

/** A comment starts at a "#" that stands alone. */
export function withoutComment(line: string): string {
  return line.replace(/(^| )#( .*)?$/, '').trim();
}

export function hasHeading(text: string): boolean {
  return new RegExp(`^ *(${HEADINGS.join('|')}) *:`, 'im').test(plainText(text));
}

export function splitSections(text: string): Sections {
  const sections = new Map<Heading, Section>();
  let current: Section | undefined;
  let keepsComments = false;
  for (const [index, line] of plainText(text).split('\n').entries()) {
    const number = index + 1;
    let rest = line.trim();
    const [whole, name] = HEADING.exec(rest) ?? [];
    if (whole && name) {
      const heading = HEADINGS.find((known) => known === name.toLowerCase());
      if (!heading) {
        throw new ScenarioError(number, `${quote(name)} is none of ${HEADINGS.join(', ')}`);
      }
      const earlier = sections.get(heading);
      if (earlier && heading !== 'keys') {
        throw new ScenarioError(number, `"${heading}:" was already given on line ${earlier.line}`);
      }
      current = earlier ?? { line: number, lines: [] };
      sections.set(heading, current);
      keepsComments = KEEP_COMMENTS.includes(heading);
      rest = rest.slice(whole.length).trim();
    }
    if (!keepsComments) rest = withoutComment(rest);
    if (rest === '') continue;
    if (!current) {
      throw new ScenarioError(number, `expected a heading such as "mode:", not ${quote(rest)}`);
    }
    current.lines.push({ number, text: rest });
  }
  return sections;
}

/** The words of a section, between spaces or commas, each with its line. */
export function wordsOf(section: Section | undefined): Line[] {
  return (section?.lines ?? []).flatMap(({ number, text }) =>
    text
      .split(/[ ,]+/)
      .filter(Boolean)
      .map((word) => ({ number, text: word })),
  );
}

export function onlyLine(section: Section, what: string): Line {
  const [first, second] = section.lines;
  if (!first) throw new ScenarioError(section.line, `the ${what} is missing`);
  if (second) throw new ScenarioError(second.number, `${quote(second.text)} has no heading`);
  return first;
}

export function wholeNumber(word: Line, what: string, least: number, most: number): number {
  const { number, text } = word;
  const value = wholeNumberIn(text, least, most);
  if (value !== undefined) return value;
  const range = `a whole number from ${least} to ${most}`;
  throw new ScenarioError(number, `${what} must be ${range}, not ${quote(text)}`);
}

/** In upper case. */
export function lettersOf({ number, text }: Line, allowed: string): string {
  const wrong = [...text].find((letter) => !(allowed + allowed.toLowerCase()).includes(letter));
  if (wrong === undefined) return text.toUpperCase();
  throw new ScenarioError(number, `${quote(wrong)} is none of ${[...allowed].join(' ')}`);
}

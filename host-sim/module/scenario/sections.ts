// Splits a scenario file into its headed sections, however an editor saved it.

export class ScenarioError extends Error {
  constructor(line: number, cause: string) {
    super(`line ${line}: ${cause}`);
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

const HEADINGS = ['mode', 'seed', 'level', 'queue', 'field', 'keys', 'expect'] as const;
export type Heading = (typeof HEADINGS)[number];
const QUOTED_LENGTH = 40;

export function quote(text: string): string {
  return JSON.stringify(text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}...` : text);
}

/** UTF-16 shows itself by its mark or, since the format is ASCII, by its zero bytes. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) {
    return new TextDecoder('utf-16be').decode(bytes);
  }
  const isUtf16 = (first === 0xff && second === 0xfe) || (first !== 0 && second === 0);
  return new TextDecoder(isUtf16 ? 'utf-16le' : 'utf-8').decode(bytes);
}

/** A comment is a "#" that stands alone, which no row of a field has. */
function withoutComment(line: string): string {
  return line.replace(/(^|\s)#(\s[^]*)?$/, '').trim();
}

export function splitSections(text: string): Map<Heading, Section> {
  const sections = new Map<Heading, Section>();
  let current: Section | undefined;
  text.split(/\r\n?|\n/).forEach((raw, index) => {
    const number = index + 1;
    let rest = withoutComment(raw);
    const [whole, name] = /^([a-z]+)\s*:/i.exec(rest) ?? [];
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
      rest = rest.slice(whole.length).trim();
    }
    if (rest === '') return;
    if (!current) {
      throw new ScenarioError(number, `expected a heading such as "mode:", not ${quote(rest)}`);
    }
    current.lines.push({ number, text: rest });
  });
  return sections;
}

/** The words of a section, between spaces or commas, each with its line. */
export function wordsOf(section: Section | undefined): Line[] {
  return (section?.lines ?? []).flatMap(({ number, text }) =>
    text
      .split(/[\s,]+/)
      .filter(Boolean)
      .map((word) => ({ number, text: word })),
  );
}

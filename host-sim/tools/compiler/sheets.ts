import { readFileSync } from 'node:fs';

/** The paragraphs of an art file, as lines. Lines that begin with ";" are comments. */
export function readParagraphs(path: URL): string[][] {
  return readFileSync(path, 'utf8')
    .replace(/^\uFEFF/, '')
    .replace(/^;.*$/gm, '')
    .split(/\r?\n\s*\n/)
    .map((paragraph) => paragraph.split(/\r?\n/).filter((line) => line.trim() !== ''))
    .filter((lines) => lines.length > 0);
}

export function wordsOf(line: string): string[] {
  return line.trim().split(/\s+/);
}

/** Reads strips of pictures that stand side by side. A picture is its own lines, headings first. */
export function readStrips(path: URL): string[][][] {
  return readParagraphs(path).map((lines) => {
    const [names = [], ...rest] = lines.map(wordsOf);
    if (rest.some((words) => words.length !== names.length)) {
      throw new Error(`${path.pathname}: the rows under "${names.join(' ')}" are uneven`);
    }
    return names.map((name, index) => [name, ...rest.map((words) => words[index] ?? '')]);
  });
}

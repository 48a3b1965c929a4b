// Rows of a field. They may have spaces between cells, and then a lone "#" is no comment.
import { CELL_LETTERS, type Mode } from '../records.js';
import { ScenarioError, type Section, lettersOf, withoutComment } from './sections.js';

function isCells(word: string): boolean {
  return [...word.toUpperCase()].every((letter) => CELL_LETTERS.includes(letter));
}

/** The first words, if they are just `width` cells and only a comment in words follows. */
function wholeRow(words: string[], width: number): string | undefined {
  let row = '';
  let count = 0;
  while (row.length < width && count < words.length) row += words[count++];
  const rest = words.slice(count);
  const endsThere =
    rest.length === 0 || (/^# (?![#.] )/.test(rest.join(' ')) && !rest.every(isCells));
  return row.length === width && isCells(row) && endsThere ? row : undefined;
}

/** Whether single characters were meant as a row, though one is wrong or their count is. */
function looksLikeRow(singles: string[], width: number): boolean {
  const cells = singles.filter(isCells).length;
  if (singles.length === width) return cells >= 2;
  return singles.includes('.') && cells >= 3 && 2 * cells > singles.length;
}

/** A line's cells with no spaces between them; none if it is a comment. */
function cellsOf(line: string, width: number): string {
  const words = line.split(/[ ,]+/).filter(Boolean);
  const row = wholeRow(words, width);
  const firstLong = words.findIndex((word) => word.length > 1);
  const singles = firstLong < 0 ? words : words.slice(0, firstLong);
  // Words can be spelt in piece letters ("# is lost too"), but have no empty cell.
  if (row !== undefined && (row.includes('.') || singles.length >= width)) return row;
  if (!looksLikeRow(singles, width)) return withoutComment(line).replace(/[ ,]/g, '');
  return firstLong < 0 ? singles.join('') : singles.join('').replace(/#$/, '');
}

/** Top first, in upper case. */
export function parseRows(section: Section, mode: Mode, { mayBeFull = false } = {}): string[] {
  const rows: string[] = [];
  for (const { number, text } of section.lines) {
    const row = lettersOf({ number, text: cellsOf(text, mode.width) }, CELL_LETTERS);
    if (row === '') continue;
    const refuse = (cause: string): never => {
      throw new ScenarioError(number, cause);
    };
    if (rows.push(row) > mode.height) {
      refuse(`the field of ${mode.name} has ${mode.height} rows at most`);
    }
    if (row.length !== mode.width) {
      refuse(`this row has ${row.length} cells, and ${mode.name} is ${mode.width} wide`);
    }
    if (!mayBeFull && !row.includes('.'))
      refuse('this row is full, so it would already have cleared');
  }
  return rows;
}

// A wide letter takes two cells, and in a doubled picture any letter takes two rows and more columns.
// A terminal's letters have one size, so this finds the phrases on a screen and closes each one up.
import { SCREEN_COLUMNS } from '../../../assembly/interface.js';
import { type Art, lookUpCell } from '../../module/art.js';

/** How far above or below a phrase to look for narrow text that it lines up with. */
const NEAR_ROWS = 2;

export interface Phrase {
  readonly row: number;
  /** The columns that it covers, from `start` up to `end`. */
  readonly start: number;
  end: number;
  /** The cell to show for each character. */
  readonly letters: number[];
}

function isLetter(art: Art, cell: number): boolean {
  const { glyph } = lookUpCell(art, cell);
  return !glyph.marked && glyph.unicode > ' ' && glyph.unicode <= '~';
}

function isBlank(art: Art, cell: number | undefined): boolean {
  return cell === undefined || lookUpCell(art, cell).glyph.unicode === ' ';
}

function backgroundOf(art: Art, cell: number): number | undefined {
  const { glyph, ink } = lookUpCell(art, cell);
  return ink.colours[glyph.background];
}

/** Whether a letter goes on with a phrase, across the cells between them. */
function continues(
  art: Art,
  phrase: Phrase,
  gap: Uint16Array,
  letter: number,
  width: number,
): boolean {
  const last = phrase.letters.at(-1) ?? 0;
  const isAlike = (cell: number): boolean => backgroundOf(art, cell) === backgroundOf(art, last);
  if (!isAlike(letter) || !gap.every((cell) => isBlank(art, cell) && isAlike(cell))) return false;
  if (gap.length <= 1) return true;
  // Two figures that are a wide space apart are columns of a table.
  const isDigit = (cell: number): boolean => /\d/.test(lookUpCell(art, cell).glyph.unicode);
  const isSameInk = letter >> 8 === last >> 8;
  return gap.length === width && isSameInk && !(isDigit(last) && isDigit(letter));
}

function phrasesIn(art: Art, cells: Uint16Array, row: number): Phrase[] {
  const phrases: Phrase[] = [];
  for (let column = 0; column < cells.length; column++) {
    const cell = cells[column] ?? 0;
    if (!isLetter(art, cell)) continue;
    const width = cells[column + 1] === cell + 1 && isBlank(art, cell + 1) ? 2 : 1;
    let phrase = phrases.at(-1);
    const gap = cells.subarray(phrase?.end, column);
    if (!phrase || !continues(art, phrase, gap, cell, width)) {
      phrases.push((phrase = { row, start: column, end: column, letters: [] }));
    } else {
      phrase.letters.push(...gap.subarray(0, 1));
    }
    phrase.letters.push(cell);
    phrase.end = column + width;
  }
  return phrases;
}

export function phrasesOf(art: Art, screen: Uint16Array): Phrase[] {
  return Array.from({ length: screen.length / SCREEN_COLUMNS }, (_, row) =>
    phrasesIn(art, screen.subarray(row * SCREEN_COLUMNS, (row + 1) * SCREEN_COLUMNS), row),
  ).flat();
}

function isWide({ start, end, letters }: Phrase): boolean {
  return end - start > letters.length;
}

/**
 * The share of its spare room that goes before a phrase. The screen does not say how text was
 * aligned, but the lines of a list share one edge and not the other, as centred lines cannot.
 */
export function alignmentOf(phrase: Phrase, all: readonly Phrase[]): 0 | 0.5 | 1 {
  const peers = all.filter(
    (other) => (isWide(other) && isWide(phrase)) || Math.abs(other.row - phrase.row) <= NEAR_ROWS,
  );
  const count = (same: 'start' | 'end', different: 'start' | 'end'): number =>
    peers.filter(
      (other) => other[same] === phrase[same] && Math.abs(other[different] - phrase[different]) > 1,
    ).length;
  const [left, right] = [count('start', 'end'), count('end', 'start')];
  if (left + right === 0) return 0.5;
  return left >= right ? 0 : 1;
}

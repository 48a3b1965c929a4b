// A wide letter takes two cells, and in a doubled picture any letter takes two rows and more columns.
// A terminal's letters have one size, so this finds the phrases on a screen and closes each one up.
// The module notes how it set each. An emulated panel and other modules do not, and there it is guessed.
import * as abi from '../../../assembly/interface.js';
import { type Art, lookUpCell } from '../../module/art.js';

const { SCREEN_COLUMNS } = abi;
/** How far above or below a phrase to look for narrow text that it lines up with. */
const NEAR_ROWS = 2;

export interface Phrase {
  readonly row: number;
  /** The columns that it covers, from `start` up to `end`. */
  readonly start: number;
  end: number;
  /** The cell to show for each character. */
  readonly letters: number[];
  /** Its LETTERING_ bits, or 0 if they are not known. */
  readonly note: number;
}

interface Row {
  readonly cells: Uint16Array;
  readonly notes: Uint8Array;
}

/** A picture may be shown by a sign, as a puzzle's outline is. Unlike text, it has another in ASCII. */
function isLetter(art: Art, cell: number): boolean {
  const { glyph } = lookUpCell(art, cell);
  return !glyph.marked && glyph.unicode > ' ' && glyph.unicode === glyph.ascii;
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

/** The blanks that stand for a gap in a phrase, or undefined if the letter after it begins another. */
function spacesBefore(
  art: Art,
  phrase: Phrase,
  { cells, notes }: Row,
  column: number,
  width: number,
): number[] | undefined {
  const gap = cells.subarray(phrase.end, column);
  const isAlike = (note: number): boolean => note === phrase.note;
  if (!notes.subarray(phrase.note === 0 ? column : phrase.end, column + 1).every(isAlike)) return;
  if (phrase.note === 0) {
    return continues(art, phrase, gap, cells[column] ?? 0, width)
      ? [...gap].slice(0, 1)
      : undefined;
  }
  const spaceWidth = phrase.note & abi.LETTERING_WIDE ? 2 : 1;
  const isSpaces = gap.every((cell) => isBlank(art, cell));
  return isSpaces ? [...gap].slice(0, gap.length / spaceWidth) : undefined;
}

function phrasesIn(art: Art, line: Row, row: number): Phrase[] {
  const { cells, notes } = line;
  const phrases: Phrase[] = [];
  for (let column = 0; column < cells.length; column++) {
    const cell = cells[column] ?? 0;
    if (!isLetter(art, cell)) continue;
    const width = cells[column + 1] === cell + 1 && isBlank(art, cell + 1) ? 2 : 1;
    let phrase = phrases.at(-1);
    const spaces = phrase && spacesBefore(art, phrase, line, column, width);
    if (!phrase || !spaces) {
      const note = (notes[column] ?? 0) & ~abi.LETTERING_BEGINS;
      phrases.push((phrase = { row, start: column, end: column, letters: [], note }));
    }
    phrase.letters.push(...(spaces ?? []), cell);
    phrase.end = column + width;
  }
  return phrases;
}

export function phrasesOf(
  art: Art,
  screen: Uint16Array,
  lettering: Uint8Array = new Uint8Array(screen.length),
): Phrase[] {
  return Array.from({ length: screen.length / SCREEN_COLUMNS }, (_, row) => {
    const span = [row * SCREEN_COLUMNS, (row + 1) * SCREEN_COLUMNS];
    return phrasesIn(
      art,
      { cells: screen.subarray(...span), notes: lettering.subarray(...span) },
      row,
    );
  }).flat();
}

function isWide({ start, end, letters }: Phrase): boolean {
  return end - start > letters.length;
}

/**
 * The share of its spare room that goes before a phrase. Where no note says, it is guessed:
 * the lines of a list share one edge and not the other, as centred lines cannot.
 */
export function alignmentOf(phrase: Phrase, all: readonly Phrase[]): 0 | 0.5 | 1 {
  if (phrase.note & abi.LETTERING_CENTRED) return 0.5;
  if (phrase.note !== 0) return phrase.note & abi.LETTERING_RIGHT_ALIGNED ? 1 : 0;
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

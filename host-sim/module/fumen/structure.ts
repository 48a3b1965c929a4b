// Finds where the pages of fumen data end. tetris-fumen reads what is in them, but it cannot tell
// data from the words after it, and takes much that is cut short or spoilt for whole.

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
/** Cells in a field, with the row under the floor. */
const FIELD_CELLS = { '115': 240, '110': 220 };
export type Version = keyof typeof FIELD_CELLS;

/** A run of cells holds their change from the page before, plus this. */
const UNCHANGED = 8;
/** An action is a piece, its rotation, its cell, and five flags of which the fourth is "comment". */
const PIECES_AND_ROTATIONS = 32;
const FLAG_VALUES = 32;
const COMMENT_FLAG = 8;

export interface Structure {
  /** Offsets at which the data could end: after a page, with no more pages promised. */
  readonly ends: number[];
  /** Whether reading stopped for want of data, and not at an impossible value. */
  readonly ranOut: boolean;
}

export function structureOf(data: string, version: Version): Structure {
  const cells = FIELD_CELLS[version];
  const ends: number[] = [];
  let offset = 0;

  /** Base 64, lowest digit first. Past the end it gives 0, and `offset` tells. */
  function take(digits: number): number {
    let value = 0;
    for (let place = 0; place < digits; place++) {
      value += DIGITS.indexOf(data[offset++] ?? 'A') * DIGITS.length ** place;
    }
    return value;
  }

  /** Returns how many pages share the field, or 0 if it is impossible. */
  function takeField(): number {
    for (let filled = 0; filled < cells;) {
      const run = take(2);
      const change = Math.floor(run / cells);
      const length = (run % cells) + 1;
      if (change === UNCHANGED && length === cells && filled === 0) return 1 + take(1);
      filled += length;
      if (change > 2 * UNCHANGED || filled > cells) return 0;
    }
    return 1;
  }

  function takeAction(): boolean {
    const flags = Math.floor(take(3) / (PIECES_AND_ROTATIONS * cells));
    if (flags & COMMENT_FLAG) {
      const characters = take(2);
      offset += 5 * Math.ceil(characters / 4);
    }
    return flags < FLAG_VALUES;
  }

  while (offset < data.length) {
    let pages = takeField();
    if (pages === 0) break;
    while (pages > 0 && takeAction()) pages--;
    if (pages > 0 || offset > data.length) break;
    ends.push(offset);
  }
  return { ends, ranOut: offset > data.length || data === '' };
}

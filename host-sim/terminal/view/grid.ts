import { CSI, NEXT_ROW, moveTo } from '../codes.js';
import type { Colours } from './colours.js';
import type { Placement } from './view.js';

/** Any more, and a move to a named place is as short. */
const MAX_BACKSPACES = 4;

/** How one character cell looks. */
export interface Look extends Colours {
  readonly character: string;
}

/** A rectangle of character cells that sends only what has changed. */
export class Grid {
  private readonly shown: (Look | undefined)[];
  private readonly looksByKey = new Map<number, Look>();
  /** One object for each look, so that looks can be compared as references. */
  private readonly looksByText = new Map<string, Look>();

  constructor(
    private readonly placement: Placement,
    private readonly lookOf: (key: number) => Look,
  ) {
    this.shown = new Array<Look | undefined>(placement.width * placement.height);
  }

  /** `keys` holds a number for each cell, row by row, that `lookOf` understands. */
  draw(keys: ArrayLike<number>): string {
    // Colours cost more bytes than moves, so all the cells of one style go out together.
    const styles = new Map<string, { style: Look; cells: number[] }>();
    for (let cell = 0; cell < keys.length; cell++) {
      const look = this.lookUp(keys[cell] ?? 0);
      if (look === this.shown[cell]) continue;
      this.shown[cell] = look;
      // A space has no colour of its own, so it can go out with its neighbour.
      const next = look.character === ' ' ? this.lookUp(keys[cell + 1] ?? 0) : look;
      const style = next.background === look.background ? next : look;
      const name = `${style.background} ${style.foreground}`;
      const group = styles.get(name) ?? { style, cells: [] };
      styles.set(name, group);
      group.cells.push(cell);
    }

    let output = '';
    let [foreground, background, cursor] = ['', '', -1];
    for (const [, { style, cells }] of [...styles].sort(([a], [b]) => (a < b ? -1 : 1))) {
      const changes = [
        style.foreground === foreground ? '' : style.foreground,
        style.background === background ? '' : style.background,
      ].filter((change) => change !== '');
      if (changes.length > 0) output += `${CSI}${changes.join(';')}m`;
      foreground = style.foreground || foreground;
      background = style.background;
      for (const cell of cells) {
        output += this.move(cursor, cell) + (this.shown[cell]?.character ?? '');
        // After the last column the cursor may or may not have moved on.
        cursor = (cell + 1) % this.placement.width === 0 ? -1 : cell + 1;
      }
    }
    return output;
  }

  private lookUp(key: number): Look {
    const known = this.looksByKey.get(key);
    if (known) return known;
    const wanted = this.lookOf(key);
    const look = wanted.character === ' ' ? { ...wanted, foreground: '' } : wanted;
    const text = `${look.character} ${look.foreground} ${look.background}`;
    const shared = this.looksByText.get(text) ?? look;
    this.looksByText.set(text, shared);
    this.looksByKey.set(key, shared);
    return shared;
  }

  private move(from: number, to: number): string {
    if (from === to) return '';
    const { left, top, width } = this.placement;
    const row = Math.floor(to / width);
    const down = from < 0 ? NaN : row - Math.floor(from / width);
    const back = (from % width) - (to % width);
    if (down === 0 && back < 0) return `${CSI}${-back}C`;
    if (down === 1 && back >= 0 && back <= MAX_BACKSPACES) return NEXT_ROW + '\b'.repeat(back);
    return moveTo(left + (to % width), top + row);
  }
}

// A row of big characters to be set: left and right choose one, and up and down turn it.
import { BUTTON_A, BUTTON_B, BUTTON_DOWN, BUTTON_UP } from '../interface';
import { Table, Text, cycle } from '../memory/table';
import { sayCharacter } from '../video/phrase';
import { ROW } from '../video/screen';
import { BIG_ROWS, CENTRED, WIDE, show, showBig } from '../video/writing';
import { menu } from './menu';
import { SIDEWAYS, UPRIGHT, directionOf } from './menu-keys';
import { FOOT_PLACE, drawArrow, drawHeading } from './menu-page';
import { showParagraph } from './paragraph';

const TOP_ROW = 10;
const HEADING_ROWS = 4;
const SUBJECT_PLACE = 6 * ROW;
const HINT_PLACE = 17 * ROW + 1;

@unmanaged
export class Dials {
  /** What a dial shows as it is turned up. */
  signs: Text;
  signCount: i32;
  /** For each dial, a place in `signs`. */
  values: Table<u8>;
  count: i32;
  /** Cells from one dial to the next. */
  pitch: i32;
  cursor: i32 = 0;

  /** Takes menu keys, and heeds the directions among them. */
  steer(keys: i32): void {
    if (keys & SIDEWAYS) {
      this.cursor = cycle(this.cursor, directionOf(keys & SIDEWAYS), this.count);
    } else if (keys & UPRIGHT) {
      const sign = this.values[this.cursor];
      this.values[this.cursor] = <u8>cycle(sign, -directionOf(keys), this.signCount);
    }
  }

  /** A click above or below a dial turns it that way. One on the heading is B, and on the foot A. */
  keysOfClick(place: i32): i32 {
    const row = place / ROW;
    if (row < HEADING_ROWS) return BUTTON_B;
    if (place >= FOOT_PLACE) return BUTTON_A;
    const dial = <u32>((place % ROW) - this.firstColumn) / this.pitch;
    if (dial >= <u32>this.count) return 0;
    this.cursor = dial;
    return row < TOP_ROW + BIG_ROWS ? BUTTON_UP : BUTTON_DOWN;
  }

  /** Draws the page but for its foot. What has been said stands above the dials. */
  drawPage(hint: Text): void {
    show(SUBJECT_PLACE, ROW, ink('accent') | CENTRED | WIDE);
    drawHeading(menu.facts.heading);
    showParagraph(hint, HINT_PLACE, ROW - 2, 2, ink('label') | WIDE);
    for (let dial = 0; dial < this.count; dial++) {
      const place = TOP_ROW * ROW + this.firstColumn + dial * this.pitch;
      sayCharacter(load<u8>(this.signs + this.values[dial]));
      showBig(place, this.pitch, (dial == this.cursor ? ink('accent') : 0) | CENTRED);
      if (dial != this.cursor) continue;
      const middle = place + (this.pitch >> 1) - 1;
      drawArrow(middle - ROW, glyph('more-above'));
      drawArrow(middle + (BIG_ROWS + 1) * ROW, glyph('more-below'));
    }
  }

  private get firstColumn(): i32 {
    return (ROW - this.count * this.pitch + 1) >> 1;
  }
}

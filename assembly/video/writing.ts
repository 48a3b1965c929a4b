// Puts what has been said on the screen, in one of three fonts.
// Styles, ORed with an ink.
import * as abi from '../interface';
import { Port } from '../memory/ports';
import { Table, Text } from '../memory/table';
import { characters, phrase, say } from './phrase';
import { ROW, cells, clearBox, fillCells, theme } from './screen';

export const CENTRED = abi.LETTERING_CENTRED;
export const RIGHT_ALIGNED = abi.LETTERING_RIGHT_ALIGNED;
/** In the wide font if there is room, else in the narrow one. */
export const WIDE = abi.LETTERING_WIDE;
const STYLE_MASK = 0xff;

export const BIG_ROWS = 3;
const BIG_LETTERS = changetype<Table<u32>>(art('big-font'));
const BIG_WIDTH_BITS = 3;
const BIG_WIDTH_MASK = (1 << BIG_WIDTH_BITS) - 1;
const BIG_COLUMN_BITS = 5;

const SPACE = 0x20;
const ZERO = 0x30;
const QUESTION_MARK = 0x3f;
const UPPER_Z = 0x5a;
const LOWER_Z = 0x7a;

/** For each character from the space on, its wide form. Signs have none, which keeps a time together. */
const WIDE_FORMS = changetype<Table<u8>>(
  text(
    ' ...............0123456789.....?.ABCDEFGHIJKLMNOPQRSTUVWXYZ......ABCDEFGHIJKLMNOPQRSTUVWXYZ.',
  ),
);
const NO_FORM = 0x2e;

@unmanaged
class Character {
  @inline
  static wideForm(character: i32): i32 {
    return WIDE_FORMS[min<u32>(character - SPACE, LOWER_Z + 1 - SPACE)];
  }
}

function wideWidth(): i32 {
  let width = phrase.length;
  for (let index = width; index-- != 0;) {
    width += i32(Character.wideForm(characters[index]) != NO_FORM);
  }
  return width;
}

/** Whether what has been said fits so many cells in the wide font. */
export function fitsWide(width: i32): bool {
  return wideWidth() <= width;
}

function indent(spare: i32, look: i32): i32 {
  return look & CENTRED ? spare >> 1 : look & RIGHT_ALIGNED ? spare : 0;
}

/** For a box whose phrase leaves so many cells before it, and uses so many. */
function noteLettering(box: usize, width: i32, before: i32, used: i32, look: i32): void {
  const note = <u8>(look | abi.LETTERING_PHRASE);
  memory.fill(box, 0, width);
  memory.fill(box + before, note, used);
  if (used != 0) store<u8>(box + before, note | abi.LETTERING_BEGINS);
}

/** Fills a box one row high with what has been said. `look` is an ink and any styles. */
export function show(place: i32, width: i32, look: i32): void {
  const paint = theme.of(look & ~STYLE_MASK);
  const length = min(phrase.length, width);
  const widened = look & WIDE ? wideWidth() : i32.MAX_VALUE;
  const isWide = widened <= width;
  phrase.length = 0;
  // Only the inks from this one on have a background of their own.
  if (look < ink('news')) clearBox(place, width, 1);
  else fillCells(place, width, 1, look & ~STYLE_MASK);

  const used = isWide ? widened : length;
  const before = indent(width - used, look);
  const notes = Port.read(abi.PORT_LETTERING);
  if (notes != 0) noteLettering(notes + place, width, before, used, isWide ? look : look & ~WIDE);

  let cell = cells.from(place + before);
  for (let index = 0; index < length; index++, cell = cell.from(1)) {
    const character = <i32>characters[index];
    const form = isWide ? Character.wideForm(character) : NO_FORM;
    if (form == NO_FORM) {
      cell[0] = <u16>(paint | character);
      continue;
    }
    if (form != SPACE) {
      const left = paint + 2 * form + (glyph('wide-font') - 2 * ZERO);
      cell[0] = <u16>left;
      cell[1] = <u16>(left + 1);
    }
    cell = cell.from(1);
  }
}

export function print(words: Text, place: i32, width: i32, look: i32): void {
  say(words);
  show(place, width, look);
}

function bigLetter(character: i32): u32 {
  const form = Character.wideForm(character);
  const capital = form == NO_FORM ? character : form;
  return BIG_LETTERS[capital > UPPER_Z ? QUESTION_MARK - SPACE : capital - SPACE];
}

/**
 * Writes what has been said in letters BIG_ROWS high, over what is there. If they do not fit, it
 * draws nothing, keeps the words, and returns false.
 */
export function tryBig(place: i32, width: i32, look: i32): bool {
  let needed = -1;
  for (let index = 0; index < phrase.length; index++) {
    needed += (bigLetter(characters[index]) & BIG_WIDTH_MASK) + 1;
  }
  if (needed > width || Port.read(abi.PORT_HOST_FLAGS) & abi.HOST_LACKS_BLOCKS) return false;
  const blank = theme.of(look & ~STYLE_MASK) | glyph('none');
  let column = cells.from(place + indent(width - needed, look));
  for (let index = 0; index < phrase.length; index++) {
    const letter = bigLetter(characters[index]);
    let dots = letter >> BIG_WIDTH_BITS;
    const gap = i32(index + 1 < phrase.length);
    for (let count = (letter & BIG_WIDTH_MASK) + gap; count > 0; count--) {
      // The letter stands in the lower five of the six halves.
      column[0] = <u16>(blank | ((dots << 1) & 2));
      column[ROW] = <u16>(blank | ((dots >> 1) & 3));
      column[2 * ROW] = <u16>(blank | ((dots >> 3) & 3));
      column = column.from(1);
      dots >>= BIG_COLUMN_BITS;
    }
  }
  phrase.length = 0;
  return true;
}

/** In big letters if there is room, else in the middle row of the three. */
export function showBig(place: i32, width: i32, look: i32): void {
  if (!tryBig(place, width, look)) show(place + ROW, width, look | WIDE);
}

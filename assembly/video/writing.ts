// Text is gathered with the `say` functions, then put on the screen with `show`.
import { Table, Text } from '../memory/table';
import { ROW, cells, fillCells, tileOf, tilesAt } from './screen';

// Styles, ORed with an ink.
export const CENTRED = 0x01;
export const RIGHT_ALIGNED = 0x02;
/** In the wide font if there is room, else in the narrow one. */
export const WIDE = 0x04;
const STYLE_MASK = 0xff;

const SPACE = 0x20;
const NUMBER_SIGN = 0x23;
const FIRST_WIDE = 0x2d;
const FULL_STOP = 0x2e;
const ZERO = 0x30;
const COLON = 0x3a;
const LOWER_A = 0x61;
const UPPER_A = 0x41;
const CHOICE_SIGN = 0x7c;

/** Words are cut at the screen's width. Numbers are not, so there is room for a few more. */
const CAPACITY = 2 * ROW;
const characters = changetype<Table<u8>>(memory.data(CAPACITY));

@unmanaged
class Phrase {
  length: i32;
}
const phrase = changetype<Phrase>(memory.data(offsetof<Phrase>(), 4));

function sayCharacter(character: i32): void {
  if (phrase.length < ROW) characters[phrase.length++] = <u8>character;
}

/** At least `digits` digits. */
export function sayNumber(value: u32, digits: i32): void {
  let count = 1;
  for (let rest = value; rest >= 10 || count < digits; rest /= 10) count++;
  const start = phrase.length;
  phrase.length += count;
  for (; count > 0; value /= 10) characters[start + --count] = <u8>(ZERO + (value % 10));
}

/** `thousandths` as a whole number and 0 to 3 decimals, cut and not rounded. */
export function sayDecimal(thousandths: u32, digits: i32, decimals: i32): void {
  sayNumber(thousandths / 1000, digits);
  if (decimals == 0) return;
  sayCharacter(FULL_STOP);
  sayNumber(thousandths % 1000, 3);
  phrase.length -= 3 - decimals;
}

export function sayTime(ms: u32, decimals: i32): void {
  sayNumber(ms / 60_000, 1);
  sayCharacter(COLON);
  sayDecimal(ms % 60_000, 2, decimals);
}

/**
 * Of the choices between "|" signs, says the one that `value` numbers, or else the last.
 * A "#" in it stands for the value: 'Instant|# ms'.
 */
export function sayValue(choices: Text, value: i32): void {
  let rest = changetype<Table<u8>>(choices);
  for (let index = 0, skip = value; skip > 0 && rest[index] != 0;) {
    if (rest[index++] != CHOICE_SIGN) continue;
    rest = rest.from(index);
    index = 0;
    skip--;
  }
  for (let character: i32; (character = rest[0]) != 0 && character != CHOICE_SIGN;) {
    if (character == NUMBER_SIGN) sayNumber(value, 1);
    else sayCharacter(character);
    rest = rest.from(1);
  }
}

export function say(words: Text): void {
  sayValue(words, 0);
}

/** Fills a box one row high with what has been said. `look` is an ink and any styles. */
export function show(place: i32, width: i32, look: i32): void {
  const paint = look & ~STYLE_MASK;
  const length = min(phrase.length, width);
  const isWide = (look & WIDE) != 0 && 2 * length <= width;
  const spare = width - (length << i32(isWide));
  phrase.length = 0;
  if (paint == 0) cells.from(place).clear(width);
  else fillCells(place, width, 1, paint);

  if (look & CENTRED) place += spare >> 1;
  if (look & RIGHT_ALIGNED) place += spare;
  for (let index = 0; index < length; index++) {
    let character = <i32>characters[index];
    if (!isWide) {
      cells[place + index] = <u16>(paint | character);
    } else if (character != SPACE) {
      if (character >= LOWER_A) character -= LOWER_A - UPPER_A;
      tilesAt(place)[index] = tileOf(paint | (glyph('wide-font') + 2 * (character - FIRST_WIDE)));
    }
  }
}

export function print(words: Text, place: i32, width: i32, look: i32): void {
  say(words);
  show(place, width, look);
}

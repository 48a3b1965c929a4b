// Text is gathered with the `say` functions, then put on the screen by writing.ts.
import { SCREEN_COLUMNS } from '../interface';
import { Table, Text } from '../memory/table';

const NUMBER_SIGN = 0x23;
const FULL_STOP = 0x2e;
const ZERO = 0x30;
const COLON = 0x3a;
const CHOICE_SIGN = 0x7c;

/** Words are cut at the screen's width. Numbers are not, so there is room for a few more. */
const CAPACITY = 2 * SCREEN_COLUMNS;
export const characters = changetype<Table<u8>>(memory.data(CAPACITY));

@unmanaged
class Phrase {
  length: i32;
}
export const phrase = changetype<Phrase>(memory.data(offsetof<Phrase>(), 4));

/** Takes back what has been said since the phrase had this length. */
export function unsay(length: i32 = 0): void {
  phrase.length = length;
}

export function sayCharacter(character: i32): void {
  if (phrase.length < SCREEN_COLUMNS) characters[phrase.length++] = <u8>character;
}

/** At least `digits` digits. */
export function sayNumber(value: u32, digits: i32 = 1): void {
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
  sayNumber(ms / 60_000);
  sayCharacter(COLON);
  sayDecimal(ms % 60_000, 2, decimals);
}

/**
 * Of the choices between "|" signs, says the one that `value` numbers, or else the last.
 * A "#" in it stands for the value: 'Instant|# ms'.
 */
export function sayValue(choices: Text, value: i32): void {
  let rest = changetype<Table<u8>>(choices);
  for (let skip = value, at = rest; skip > 0; skip--) {
    let passed: i32;
    do {
      passed = at[0];
      at = at.from(1);
    } while (passed != CHOICE_SIGN && passed != 0);
    if (passed == 0) break;
    rest = at;
  }
  for (let character: i32; (character = rest[0]) != 0 && character != CHOICE_SIGN;) {
    if (character == NUMBER_SIGN) sayNumber(value);
    else sayCharacter(character);
    rest = rest.from(1);
  }
}

/** Says the words as they are, signs and all. */
export function say(words: Text): void {
  for (let rest = changetype<Table<u8>>(words); rest[0] != 0; rest = rest.from(1)) {
    sayCharacter(rest[0]);
  }
}

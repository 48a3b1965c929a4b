// What a new game needs first: a screen of 24x24 tiles with blocks, words and numbers, presses,
// chance, and one saved number. The font and the inks are the game's own, from assembly/art/.
import * as abi from '../../interface';

export const COLUMNS = abi.SCREEN_COLUMNS / 2;
export const ROWS = abi.SCREEN_ROWS;

export const WHITE = ink('text');
export const GREY = ink('rubble');
export const RED = ink('Z');
export const ORANGE = ink('L');
export const YELLOW = ink('O');
export const GREEN = ink('S');
export const CYAN = ink('I');
export const BLUE = ink('J');
export const PURPLE = ink('T');
/** What `blockAt` gives where there is no block. */
export const NOTHING = -1;

const GLYPH_MASK = 0xff;
const FULL_BACKLIGHT = 255;
const SAVE_BYTES = 4;
const SPACE = 0x20;
const ZERO = 0x30;
const QUESTION_MARK = 0x3f;
const UPPER_A = 0x41;
const LOWER_A = 0x61;
const TILDE = 0x7e;
const LETTER_COUNT = 26;

let wasHeld: u32 = 0;
let chance: u32 = 0;

/** Call it first in `boot`. */
export function begin(entropy: u32): void {
  store<u32>(abi.PORT_INTERFACE_VERSION, abi.INTERFACE_VERSION);
  store<u32>(abi.PORT_MEMORY_END, <u32>__heap_base);
  store<u32>(abi.PORT_GLYPHS, <u32>art('glyphs'));
  store<u32>(abi.PORT_GLYPH_TEXT, <u32>art('glyph-text'));
  store<u32>(abi.PORT_INKS, <u32>art('inks'));
  store<u32>(abi.PORT_INK_COUNT, artCount('inks'));
  store<u32>(abi.PORT_BACKLIGHT, FULL_BACKLIGHT);
  if (load<u32>(abi.PORT_INBOX_LENGTH) == SAVE_BYTES) store<i32>(abi.SAVE, load<i32>(abi.INBOX));
  chance = entropy;
}

/** A game may refuse every command. Export this one as it is. */
// eslint-disable-next-line @typescript-eslint/no-unused-vars -- the Pico checks the signature
export function command(nowMs: u32, id: i32, argument: i32): i32 {
  return abi.RESULT_REFUSED;
}

/** The BUTTON_ bits that have gone down since the last call. */
export function pressedIn(held: u32): u32 {
  const pressed = held & ~wasHeld;
  wasHeld = held;
  return pressed;
}

/** From 0 to `limit` - 1, for a limit up to 65,536. */
export function random(limit: i32): i32 {
  chance = chance * 1664525 + 1013904223;
  return <i32>(((chance >>> 16) * <u32>limit) >>> 16);
}

/** What `save` was last given, in this run or an earlier one. At first it is 0. */
export function saved(): i32 {
  return load<i32>(abi.SAVE);
}

export function save(value: i32): void {
  store<i32>(abi.SAVE, value);
  store<u32>(abi.PORT_SAVE_LENGTH, SAVE_BYTES);
  store<u32>(abi.PORT_SAVE_COUNT, load<u32>(abi.PORT_SAVE_COUNT) + 1);
}

/** While it is true, a Pico may stall to make room for saves. */
export function setStill(isStill: bool): void {
  store<u32>(abi.PORT_STALL_IS_HARMLESS, <u32>isStill);
}

function isWithin(value: i32, first: i32, count: i32): bool {
  return value >= first && value < first + count;
}

function isOnScreen(x: i32, y: i32): bool {
  return isWithin(x, 0, COLUMNS) && isWithin(y, 0, ROWS);
}

function addressOf(x: i32, y: i32): usize {
  return abi.SCREEN + (y * COLUMNS + x) * sizeof<u32>();
}

/** A tile is two cells, and a cell is an ink with a glyph. What is off the screen is left out. */
function putTile(x: i32, y: i32, leftCell: i32, rightCell: i32): void {
  if (isOnScreen(x, y)) store<u32>(addressOf(x, y), leftCell | (rightCell << 16));
}

export function clear(): void {
  memory.fill(abi.SCREEN, 0, COLUMNS * ROWS * sizeof<u32>());
}

export function erase(x: i32, y: i32): void {
  putTile(x, y, glyph('blank'), glyph('blank'));
}

export function block(x: i32, y: i32, colour: i32): void {
  putTile(x, y, colour | glyph('block'), colour | (glyph('block') + 1));
}

/** The colour of the block there, or NOTHING. */
export function blockAt(x: i32, y: i32): i32 {
  const cell = isOnScreen(x, y) ? <i32>load<u16>(addressOf(x, y)) : 0;
  return (cell & GLYPH_MASK) == glyph('block') ? cell & ~GLYPH_MASK : NOTHING;
}

/** Letters and digits fill their tile. A sign is the narrow font's, whose glyphs are in ASCII order. */
function putCharacter(x: i32, y: i32, character: i32, colour: i32): void {
  if (isWithin(character, LOWER_A, LETTER_COUNT)) character += UPPER_A - LOWER_A;
  if (isWithin(character, ZERO, 10) || isWithin(character, UPPER_A, LETTER_COUNT)) {
    const left = colour | (glyph('wide-font') + 2 * (character - ZERO));
    return putTile(x, y, left, left + 1);
  }
  const isAscii = character >= SPACE && character <= TILDE;
  putTile(x, y, colour | (isAscii ? character : QUESTION_MARK), glyph('blank'));
}

/** Writes in capitals, a tile for each character. Returns the next column. */
export function print(x: i32, y: i32, words: string, colour: i32 = WHITE): i32 {
  for (let index = 0; index < words.length; index++) {
    putCharacter(x + index, y, words.charCodeAt(index), colour);
  }
  return x + words.length;
}

function printDigits(x: i32, y: i32, value: u32, colour: i32): i32 {
  if (value >= 10) x = printDigits(x, y, value / 10, colour);
  putCharacter(x, y, ZERO + <i32>(value % 10), colour);
  return x + 1;
}

/** Returns the next column. There is no heap, so use this and not `toString` or `+`. */
export function printNumber(x: i32, y: i32, value: i32, colour: i32 = WHITE): i32 {
  if (value < 0) x = print(x, y, '-', colour);
  return printDigits(x, y, <u32>abs(value), colour);
}

// A whole game for Picomino's hosts, which needs only the interface's constants. `make examples` builds it.
import * as abi from '../interface';

// The screen, in tiles of two cells. The top row has bars for the score and the best score.
const COLUMNS = abi.SCREEN_COLUMNS / 2;
const TILES = COLUMNS * abi.SCREEN_ROWS;
const STEP_MS = 150;

// A cell is a glyph's number plus 256 times an ink's. Glyph 0 is blank, and glyph 1 a block.
const EMPTY = 0x000;
const BODY = 0x101;
const FOOD = 0x201;
const WALL = 0x301;

const GLYPHS = memory.data(abi.GLYPH_COUNT * abi.GLYPH_BYTES, 2);
const GLYPH_TEXT = memory.data(abi.GLYPH_COUNT * abi.GLYPH_TEXT_BYTES, 2);
const INKS = memory.data(4 * abi.INK_BYTES, 4);
/** For each tile of the snake, the next one towards its head. */
const LINKS = memory.data(TILES * 2, 2);

let head = 0;
let tail = 0;
let heading = 0; // The step from tile to tile, or 0 while the snake waits for a button.
let score = 0;
let isOver = false;
let dueMs: u32 = 0;
let wasHeld: u32 = 0;
let random: u32 = 0;

function makeInk(ink: i32, rgb565: i32, terminalColour: i32, mark: i32): void {
  store<u16>(INKS + ink * abi.INK_BYTES + abi.INK_COLOURS + 2, rgb565);
  store<u8>(INKS + ink * abi.INK_BYTES + abi.INK_BASIC_MAIN, terminalColour);
  store<u8>(INKS + ink * abi.INK_BYTES + abi.INK_MARK, mark);
}

function cellAt(tile: i32): i32 {
  return load<u16>(abi.SCREEN + 4 * tile);
}

function paint(tile: i32, cell: i32): void {
  store<u32>(abi.SCREEN + 4 * tile, cell | (cell << 16));
}

function placeFood(): void {
  random = random * 1664525 + 1013904223;
  let tile = <i32>(random >>> 16) % TILES;
  for (let left = TILES; left > 0; left--, tile = (tile + 1) % TILES) {
    if (tile >= COLUMNS && cellAt(tile) == EMPTY) return paint(tile, FOOD);
  }
}

function newGame(): void {
  for (let tile = 0; tile < TILES; tile++) {
    const isEdge = tile < 2 * COLUMNS || tile >= TILES - COLUMNS || (tile + 1) % COLUMNS < 2;
    paint(tile, tile >= COLUMNS && isEdge ? WALL : EMPTY);
  }
  head = tail = TILES / 2 + COLUMNS / 2;
  heading = score = 0;
  isOver = false;
  paint(head, BODY);
  placeFood();
}

function step(): void {
  const ahead = cellAt(head + heading);
  isOver = ahead == WALL || ahead == BODY;
  if (isOver) return endGame();
  store<u16>(LINKS + 2 * head, head + heading);
  paint((head += heading), BODY);
  if (ahead == FOOD) {
    score++;
    return placeFood();
  }
  paint(tail, EMPTY);
  tail = load<u16>(LINKS + 2 * tail);
}

function endGame(): void {
  paint(head, WALL);
  if (score <= load<i32>(abi.SAVE)) return;
  // The save is one word, the best score. The host stores it when the count changes.
  store<i32>(abi.SAVE, score);
  store<u32>(abi.PORT_SAVE_LENGTH, 4);
  store<u32>(abi.PORT_SAVE_COUNT, load<u32>(abi.PORT_SAVE_COUNT) + 1);
}

function steer(pressed: u32): void {
  const across = <i32>((pressed & abi.BUTTON_RIGHT) != 0) - <i32>((pressed & abi.BUTTON_LEFT) != 0);
  const down = <i32>((pressed & abi.BUTTON_DOWN) != 0) - <i32>((pressed & abi.BUTTON_UP) != 0);
  const wanted = across != 0 ? across : down * COLUMNS;
  const isNeck = cellAt(head + wanted) == BODY && load<u16>(LINKS + 2 * (head + wanted)) == head;
  if (wanted != 0 && !isNeck) heading = wanted;
}

export function boot(_nowMs: u32, entropy: u32): void {
  store<u32>(abi.PORT_INTERFACE_VERSION, abi.INTERFACE_VERSION);
  store<u32>(abi.PORT_MEMORY_END, <u32>__heap_base);
  store<u32>(abi.PORT_GLYPHS, <u32>GLYPHS);
  store<u32>(abi.PORT_GLYPH_TEXT, <u32>GLYPH_TEXT);
  store<u32>(abi.PORT_INKS, <u32>INKS);
  store<u32>(abi.PORT_INK_COUNT, 4);
  store<u32>(abi.PORT_BACKLIGHT, 255);
  // The block: five pixels of the ink's main colour in each row, and a character for terminals.
  for (let y = 0; y < abi.CELL_HEIGHT; y++) store<u16>(GLYPHS + abi.GLYPH_BYTES + 2 * y, 0x155);
  store<u16>(GLYPH_TEXT + abi.GLYPH_TEXT_BYTES + abi.GLYPH_TEXT_UNICODE, 0x2588);
  store<u8>(GLYPH_TEXT + abi.GLYPH_TEXT_BYTES + abi.GLYPH_TEXT_ASCII, 0x23);
  store<u8>(GLYPH_TEXT + abi.GLYPH_TEXT_BYTES + abi.GLYPH_TEXT_STYLE, 1 | abi.STYLE_MARKED);
  makeInk(BODY >> 8, 0x47e8, 10, 0x6f);
  makeInk(FOOD >> 8, 0xf9a6, 9, 0x2a);
  makeInk(WALL >> 8, 0x3a4f, 8, 0x23);
  if (load<u32>(abi.PORT_INBOX_LENGTH) == 4) store<i32>(abi.SAVE, load<i32>(abi.INBOX));
  random = entropy;
  newGame();
}

/** Called when a button changes, and when the time that it last returned has passed. */
export function update(nowMs: u32, held: u32): i32 {
  const pressed = held & ~wasHeld;
  wasHeld = held;
  if (heading == 0) dueMs = nowMs + STEP_MS;
  for (; !isOver && <i32>(nowMs - dueMs) >= 0; dueMs += STEP_MS) step();
  if (!isOver) steer(pressed);
  else if (pressed & abi.BUTTON_A) newGame();
  for (let at = 0; at < abi.SCREEN_COLUMNS; at++) {
    store<u16>(abi.SCREEN + 2 * at, at < score ? BODY : at < load<i32>(abi.SAVE) ? FOOD : EMPTY);
  }
  const isStill = isOver || heading == 0;
  store<u32>(abi.PORT_STALL_IS_HARMLESS, <u32>isStill);
  return isStill ? abi.NO_DEADLINE : <i32>(dueMs - nowMs);
}

/** A game may refuse every command. */
// eslint-disable-next-line @typescript-eslint/no-unused-vars -- the Pico checks the signature
export function command(nowMs: u32, id: i32, argument: i32): i32 {
  return abi.RESULT_REFUSED;
}

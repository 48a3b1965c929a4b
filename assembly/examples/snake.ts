// A whole game for Picomino's hosts, made with the kit. `make dev GAME=snake` plays it.
import * as abi from '../interface';
import * as kit from './kit';

export { command } from './kit';

const STEP_MS = 150;
const BODY = kit.GREEN;
const FOOD = kit.RED;
const WALL = kit.GREY;
/** The row above it has the score. */
const TOP_WALL = 1;

// A tile is known by one number, y * COLUMNS + x.
const TILES = kit.COLUMNS * kit.ROWS;
/** For each tile of the snake, the next one towards its head. */
const LINKS = memory.data(TILES * sizeof<u16>(), 2);

let head = 0;
let tail = 0;
/** The step from tile to tile, or 0 while the snake waits for a button. */
let heading = 0;
let score = 0;
let isOver = false;
let dueMs: u32 = 0;

function blockAt(tile: i32): i32 {
  return kit.blockAt(tile % kit.COLUMNS, tile / kit.COLUMNS);
}

function paint(tile: i32, colour: i32): void {
  kit.block(tile % kit.COLUMNS, tile / kit.COLUMNS, colour);
}

function tileAfter(tile: i32): i32 {
  return load<u16>(LINKS + tile * sizeof<u16>());
}

function showScore(): void {
  kit.printNumber(kit.print(0, 0, 'Score '), 0, score, kit.YELLOW);
  kit.printNumber(kit.print(16, 0, 'Best '), 0, max(score, kit.saved()), kit.YELLOW);
}

function placeFood(): void {
  const first = kit.random(TILES);
  for (let tries = 0; tries < TILES; tries++) {
    const tile = (first + tries) % TILES;
    if (tile / kit.COLUMNS > TOP_WALL && blockAt(tile) == kit.NOTHING) return paint(tile, FOOD);
  }
}

function newGame(): void {
  kit.clear();
  for (let y = TOP_WALL; y < kit.ROWS; y++) {
    for (let x = 0; x < kit.COLUMNS; x++) {
      const isEdge = y == TOP_WALL || y == kit.ROWS - 1 || x == 0 || x == kit.COLUMNS - 1;
      if (isEdge) kit.block(x, y, WALL);
    }
  }
  head = tail = TILES / 2 + kit.COLUMNS / 2;
  heading = score = 0;
  isOver = false;
  paint(head, BODY);
  placeFood();
  showScore();
}

function endGame(): void {
  isOver = true;
  kit.print(7, 10, 'Game over!', kit.RED);
  kit.print(4, 13, 'Press A to retry');
  if (score > kit.saved()) kit.save(score);
}

function step(): void {
  const ahead = blockAt(head + heading);
  if (ahead == WALL || ahead == BODY) return endGame();
  store<u16>(LINKS + head * sizeof<u16>(), head + heading);
  head += heading;
  paint(head, BODY);
  if (ahead == FOOD) {
    score++;
    showScore();
    return placeFood();
  }
  kit.erase(tail % kit.COLUMNS, tail / kit.COLUMNS);
  tail = tileAfter(tail);
}

function steer(pressed: u32): void {
  let wanted = 0;
  if (pressed & abi.BUTTON_UP) wanted = -kit.COLUMNS;
  if (pressed & abi.BUTTON_DOWN) wanted = kit.COLUMNS;
  if (pressed & abi.BUTTON_LEFT) wanted = -1;
  if (pressed & abi.BUTTON_RIGHT) wanted = 1;
  const isNeck = blockAt(head + wanted) == BODY && tileAfter(head + wanted) == head;
  if (wanted != 0 && !isNeck) heading = wanted;
}

export function boot(_nowMs: u32, entropy: u32): void {
  kit.begin(entropy);
  newGame();
}

/** Called when a button changes, and when the time that it last returned has passed. */
export function update(nowMs: u32, held: u32): i32 {
  const pressed = kit.pressedIn(held);
  if (heading == 0) dueMs = nowMs + STEP_MS;
  for (; !isOver && <i32>(nowMs - dueMs) >= 0; dueMs += STEP_MS) step();
  if (!isOver) steer(pressed);
  else if (pressed & abi.BUTTON_A) newGame();
  const isStill = isOver || heading == 0;
  kit.setStill(isStill);
  return isStill ? abi.NO_DEADLINE : <i32>(dueMs - nowMs);
}

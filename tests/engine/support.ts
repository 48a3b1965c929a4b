// Specs draw fields as rows of text, top first, with the last on the floor.
import { CELL_KIND_MASK, FIELD_ROWS, PHASE_CLEARING } from '../../assembly/interface';
import { setActions } from '../../assembly/engine/controls';
import { GAME_BYTES, Game, SOFT_DROP } from '../../assembly/engine/game';
import { MODES } from '../../assembly/engine/modes';
import { measurePiece } from '../../assembly/engine/piece';
import { enqueue } from '../../assembly/engine/queue';
import { addRubble, begin, prepare } from '../../assembly/engine/setup';
import { KIND_MASK, Shape, deriveShapes, turned } from '../../assembly/engine/shapes';
import { runFor, untilNextTimer } from '../../assembly/engine/timers';

const LETTERS = '.TLJZSOI#';
const game = changetype<Game>(memory.data(GAME_BYTES, 4));

export function kindOf(letter: string): i32 {
  return LETTERS.indexOf(letter);
}

export function letterOf(piece: i32): string {
  return LETTERS.charAt(piece & KIND_MASK);
}

function modeNumber(name: string): i32 {
  let number = 0;
  while (String.UTF8.decodeUnsafe(MODES[number].name, 16, true) != name) number++;
  return number;
}

/** A game with an empty field and no piece yet. Each call reuses the same memory. */
export function blankGame(mode: string, level: i32 = 1, seed: u32 = 1): Game {
  deriveShapes();
  game.clear();
  game.modeNumber = modeNumber(mode);
  game.startLevel = level;
  game.seed = seed;
  game.shiftDelayMs = 167;
  game.shiftRateMs = 33;
  game.softDropFactor = 20;
  prepare(game);
  return game;
}

export function seededGame(mode: string, seed: u32): Game {
  addRubble(blankGame(mode, 1, seed));
  begin(game);
  return game;
}

export function newGame(mode: string, queue: string, rows: string[] = [], level: i32 = 1): Game {
  blankGame(mode, level);
  for (let row = 0; row < rows.length; row++) {
    for (let x = 0; x < rows[row].length; x++) {
      const kind = kindOf(rows[row].charAt(x));
      if (kind != 0) game.field.fill(x, FIELD_ROWS - rows.length + row, kind);
    }
  }
  for (let index = 0; index < queue.length; index++) enqueue(game, kindOf(queue.charAt(index)));
  begin(game);
  return game;
}

export function repeated(row: string, count: i32): string[] {
  return new Array<string>(count).fill(row);
}

/** Puts the piece in play somewhere, turned from how it was dealt. */
export function putPiece(game: Game, quarters: i32, x: i32, y: i32): void {
  game.piece = turned(game.dealtPiece, quarters);
  game.x = x;
  game.lowestY = game.y = y;
  measurePiece(game);
}

/** The settled rows from the highest that is not empty, joined by spaces. */
export function fieldText(game: Game): string {
  const rows: string[] = [];
  for (let y = 0; y < FIELD_ROWS; y++) {
    let row = '';
    for (let x = 0; x < game.field.width; x++) {
      row += LETTERS.charAt(game.field.row(y)[x] & CELL_KIND_MASK);
    }
    if (rows.length > 0 || row != '.'.repeat(row.length)) rows.push(row);
  }
  return rows.join(' ');
}

export function shapeText(shape: Shape): string {
  const cells = repeated('.', 16);
  for (let cell = 0; cell < 4; cell++) cells[4 * shape.row(cell) + shape.column(cell)] = '#';
  const all = cells.join('');
  return [all.slice(0, 4), all.slice(4, 8), all.slice(8, 12), all.slice(12)].join(' ');
}

/** A press and a release in no time. */
export function flick(game: Game, action: i32): void {
  setActions(game, game.actions | action);
  setActions(game, game.actions & ~action);
}

/** Each action is a tap of 60 ms, after which any row clear is waited out. */
export function tap(game: Game, actions: i32[]): void {
  for (let index = 0; index < actions.length; index++) {
    flick(game, actions[index]);
    runFor(game, 60);
    while (game.phase == PHASE_CLEARING) runFor(game, untilNextTimer(game));
  }
}

export function sink(game: Game): void {
  setActions(game, game.actions | SOFT_DROP);
  while (game.clearance > 0) runFor(game, untilNextTimer(game));
  setActions(game, game.actions & ~SOFT_DROP);
}

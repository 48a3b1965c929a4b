// Specs draw fields as rows of text, top first, with the last on the floor.
import { CELL_KIND_MASK, FIELD_ROWS } from '../../assembly/interface';
import { setActions } from '../../assembly/engine/controls';
import { Action, GAME_BYTES, Game, Phase } from '../../assembly/engine/game';
import { Revision } from '../../assembly/engine/options';
import { Spin } from '../../assembly/engine/position';
import { MODES, Mode } from '../../assembly/engine/modes';
import { measurePiece } from '../../assembly/engine/piece';
import { dequeue, enqueue } from '../../assembly/engine/queue';
import { addRubble } from '../../assembly/engine/rubble';
import { scoreLock } from '../../assembly/engine/scoring';
import { begin, prepare } from '../../assembly/engine/setup';
import { KIND_MASK, Shape, turned } from '../../assembly/engine/shapes';
import { advance, untilNextTimer } from '../../assembly/engine/timers';

const LETTERS = '.TLJZSOI#';
const game = changetype<Game>(memory.data(GAME_BYTES, 4));

export function kindOf(letter: string): i32 {
  return LETTERS.indexOf(letter);
}

export function letterOf(piece: i32): string {
  return LETTERS.charAt(piece & KIND_MASK);
}

function modeNamed(name: string): Mode {
  let place = 0;
  while (String.UTF8.decodeUnsafe(MODES[place].name, 16, true) != name) place++;
  return MODES[place];
}

/** A game with an empty field and no piece yet. Each call reuses the same memory. */
export function blankGame(
  mode: string,
  level: i32 = 1,
  seed: u32 = 1,
  revision: Revision = Revision.Latest,
): Game {
  game.clear();
  game.options.revision = revision;
  game.options.startLevel = level;
  game.options.seed = seed;
  game.handling.shiftDelayMs = 167;
  game.handling.shiftRateMs = 33;
  game.handling.softDropFactor = 20;
  game.handling.clearMs = 200;
  game.customRules.reset();
  prepare(game, modeNamed(mode));
  return game;
}

export function seededGame(mode: string, seed: u32): Game {
  addRubble(blankGame(mode, 1, seed));
  begin(game);
  return game;
}

export function newGame(mode: string, queue: string, rows: string[] = [], level: i32 = 1): Game {
  return setUp(blankGame(mode, level), queue, rows);
}

/** Gives a blank game its field and its first pieces, and starts it. */
export function setUp(game: Game, queue: string, rows: string[]): Game {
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
  game.piece = turned(game.position.dealtPiece, quarters);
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

/** Each action is a tap of 60 ms, after which the next piece is waited for. */
export function tap(game: Game, actions: i32[]): void {
  for (let index = 0; index < actions.length; index++) {
    flick(game, actions[index]);
    runFor(game, 60);
    awaitPiece(game);
  }
}

export function awaitPiece(game: Game): void {
  while (game.phase == Phase.Waiting) runFor(game, untilNextTimer(game));
}

/** Scores a lock that fills the bottom rows, and returns its points. */
export function scoreRows(
  game: Game,
  lines: i32,
  spin: Spin = Spin.None,
  leavesEmpty: bool = false,
): i32 {
  game.fullRows = ((1 << lines) - 1) << (FIELD_ROWS - lines);
  game.occupiedRows = game.fullRows | (leavesEmpty ? 0 : 1 << 10);
  scoreLock(game, spin);
  return game.position.lockPoints;
}

/** The next pieces that the game would deal, as letters. */
export function deal(game: Game, count: i32): string {
  let letters = '';
  while (count-- > 0) letters += letterOf(dequeue(game));
  return letters;
}

export function sink(game: Game): void {
  setActions(game, game.actions | Action.SoftDrop);
  while (game.clearance > 0) runFor(game, untilNextTimer(game));
  setActions(game, game.actions & ~Action.SoftDrop);
}

/** Lets any length of time pass. */
export function runFor(game: Game, ms: u32): void {
  for (let wait: u32; (wait = untilNextTimer(game)) <= ms; ms -= wait) advance(game, wait);
  if (ms != 0) advance(game, ms);
}

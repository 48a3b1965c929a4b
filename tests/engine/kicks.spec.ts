import { CELL_RUBBLE, FIELD_ROWS } from '../../assembly/interface';
import { NO_FIT } from '../../assembly/engine/field';
import { Action, Game } from '../../assembly/engine/game';
import { tryTurn } from '../../assembly/engine/piece';
import { LAST_SRS_KICK, Turn } from '../../assembly/engine/rotation';
import { Shape, turned } from '../../assembly/engine/shapes';
import { fieldText, newGame, putPiece, sink, tap } from './support';

const X = 3;
const Y = 10;

function covers(shape: Shape, boxX: i32, boxY: i32, x: i32, y: i32): bool {
  for (let cell = 0; cell < 4; cell++) {
    if (boxX + shape.column(cell) == x && boxY + shape.row(cell) == y) return true;
  }
  return false;
}

/** Leaves room only for the piece, and for the turned piece at one offset. */
function carve(game: Game, after: Shape, right: i32, up: i32): void {
  for (let y = 0; y < FIELD_ROWS; y++) {
    for (let x = 0; x < game.field.width; x++) {
      if (covers(game.shape, X, Y, x, y) || covers(after, X + right, Y - up, x, y)) continue;
      game.field.fill(x, y, CELL_RUBBLE);
    }
  }
}

/** `kicks` is x, y for each test in order, with y up. Every test must be reached by some piece. */
function expectKicks(mode: string, letters: string, from: i32, direction: i32, kicks: i32[]): void {
  for (let test = 0; test < kicks.length / 2; test++) {
    let reached = 0;
    for (let index = 0; index < letters.length; index++) {
      const game = newGame(mode, letters.charAt(index));
      putPiece(game, from, X, Y);
      const after = turned(game.piece, direction);
      const shape = game.shapeOf(after);
      carve(game, shape, kicks[2 * test], kicks[2 * test + 1]);
      let first = 0;
      while (
        game.field.clearance(shape, X + kicks[2 * first], Y - kicks[2 * first + 1]) == NO_FIT
      ) {
        first++;
      }
      if (first == test) reached++;

      tryTurn(game, direction & 3);
      const what = `${letters.charAt(index)} from ${from} by ${direction}, test ${first + 1}`;
      expect(game.piece).toBe(after, what);
      expect(game.x - X).toBe(kicks[2 * first], what);
      expect(Y - game.y).toBe(kicks[2 * first + 1], what);
      if (direction != Turn.Half) expect(game.lastKick).toBe(first + 1, what);
      else expect(game.lastKick > 0 && game.lastKick < LAST_SRS_KICK).toBe(true, what);
    }
    expect(reached).toBeGreaterThan(0, `from ${from} by ${direction}, test ${test + 1}`);
  }
}

const NO_TURN = 9;

/** Turns right with one cell of the box filled. Returns how far right that kicked the piece. */
function kickPast(mode: string, letter: string, from: i32, column: i32, row: i32): i32 {
  const game = newGame(mode, letter);
  game.field.fill(X + column, Y + row, CELL_RUBBLE);
  putPiece(game, from, X, Y);
  expect(game.clearance).not.toBe(NO_FIT);
  const before = game.piece;
  tryTurn(game, Turn.Right);
  return game.piece == before ? NO_TURN : game.x - X;
}

describe('kicks', () => {
  it('take each test of each turn of J, L, S, T and Z', () => {
    expectKicks('marathon', 'JLSTZ', 0, 1, [0, 0, -1, 0, -1, 1, 0, -2, -1, -2]);
    expectKicks('marathon', 'JLSTZ', 1, -1, [0, 0, 1, 0, 1, -1, 0, 2, 1, 2]);
    expectKicks('marathon', 'JLSTZ', 1, 1, [0, 0, 1, 0, 1, -1, 0, 2, 1, 2]);
    expectKicks('marathon', 'JLSTZ', 2, -1, [0, 0, -1, 0, -1, 1, 0, -2, -1, -2]);
    expectKicks('marathon', 'JLSTZ', 2, 1, [0, 0, 1, 0, 1, 1, 0, -2, 1, -2]);
    expectKicks('marathon', 'JLSTZ', 3, -1, [0, 0, -1, 0, -1, -1, 0, 2, -1, 2]);
    expectKicks('marathon', 'JLSTZ', 3, 1, [0, 0, -1, 0, -1, -1, 0, 2, -1, 2]);
    expectKicks('marathon', 'JLSTZ', 0, -1, [0, 0, 1, 0, 1, 1, 0, -2, 1, -2]);
  });

  it('take each test of each turn of the I', () => {
    expectKicks('marathon', 'I', 0, 1, [0, 0, -2, 0, 1, 0, -2, -1, 1, 2]);
    expectKicks('marathon', 'I', 1, -1, [0, 0, 2, 0, -1, 0, 2, 1, -1, -2]);
    expectKicks('marathon', 'I', 1, 1, [0, 0, -1, 0, 2, 0, -1, 2, 2, -1]);
    expectKicks('marathon', 'I', 2, -1, [0, 0, 1, 0, -2, 0, 1, -2, -2, 1]);
    expectKicks('marathon', 'I', 2, 1, [0, 0, 2, 0, -1, 0, 2, 1, -1, -2]);
    expectKicks('marathon', 'I', 3, -1, [0, 0, -2, 0, 1, 0, -2, -1, 1, 2]);
    expectKicks('marathon', 'I', 3, 1, [0, 0, 1, 0, -2, 0, 1, -2, -2, 1]);
    expectKicks('marathon', 'I', 0, -1, [0, 0, -1, 0, 2, 0, -1, 2, 2, -1]);
  });

  it('take each of the six classic tests, for every turn', () => {
    for (let from = 0; from < 4; from++) {
      expectKicks('pico', 'TLJZSI', from, 1, [0, 0, -1, 0, 1, 0, -2, 0, 2, 0, 0, 1]);
      expectKicks('pico', 'TLJZSI', from, -1, [0, 0, -1, 0, 1, 0, -2, 0, 2, 0, 0, 1]);
    }
  });

  it('take each test of each half turn', () => {
    expectKicks('marathon', 'JLSTZ', 0, 2, [0, 0, 0, 1, 1, 1, -1, 1, 1, 0, -1, 0]);
    expectKicks('marathon', 'JLSTZ', 2, 2, [0, 0, 0, -1, -1, -1, 1, -1, -1, 0, 1, 0]);
    expectKicks('marathon', 'JLSTZ', 1, 2, [0, 0, 1, 0, 1, 2, 1, 1, 0, 2, 0, 1]);
    expectKicks('marathon', 'JLSTZ', 3, 2, [0, 0, -1, 0, -1, 2, -1, 1, 0, 2, 0, 1]);
    expectKicks('marathon', 'I', 0, 2, [0, 0, 0, 1]);
    expectKicks('marathon', 'I', 2, 2, [0, 0, 0, -1]);
    expectKicks('marathon', 'I', 1, 2, [0, 0, 1, 0]);
    expectKicks('marathon', 'I', 3, 2, [0, 0, -1, 0]);
    expectKicks('pico', 'TLJZSI', 0, 2, [0, 0, -1, 0, 1, 0, -2, 0, 2, 0, 0, 1]);
  });

  it('go right and then left in the arcade', () => {
    expectKicks('master', 'SZ', 1, 1, [0, 0, 1, 0, -1, 0]);
  });

  it("are refused to the arcade's J, L and T when the first cell in the way is in the centre", () => {
    expect(kickPast('master', 'T', 0, 1, 0)).toBe(NO_TURN);
    expect(kickPast('master', 'J', 0, 1, 0)).toBe(NO_TURN);
    expect(kickPast('master', 'L', 0, 1, 2)).toBe(NO_TURN);
    expect(kickPast('master', 'L', 0, 0, 0)).toBe(1);
    expect(kickPast('master', 'T', 1, 2, 2)).toBe(-1);
  });

  it("do not exist for the arcade's I, or on the console", () => {
    expect(kickPast('master', 'I', 0, 2, 3)).toBe(NO_TURN);
    expect(kickPast('retro', 'T', 0, 2, 1)).toBe(NO_TURN);
    expect(kickPast('retro', 'S', 0, 2, 1)).toBe(NO_TURN);
    expect(kickPast('retro', 'I', 0, 2, 0)).toBe(NO_TURN);
  });

  it('never move an O', () => {
    expectKicks('marathon', 'O', 0, 1, [0, 0]);
  });

  it('leave a piece alone when none fits', () => {
    const game = newGame('marathon', 'T');
    putPiece(game, 0, X, Y);
    carve(game, game.shape, 0, 0);
    tryTurn(game, 1);
    expect(game.piece).toBe(game.position.dealtPiece);
    expect(game.lastKick).toBe(0);
  });

  it('do not stand a flat classic I up through the floor', () => {
    const game = newGame('pico', 'I');
    tap(game, [Action.TurnRight]);
    sink(game);
    tap(game, [Action.TurnRight, Action.TurnLeft, Action.HardDrop]);
    expect(fieldText(game)).toBe('......IIII......');
  });
});

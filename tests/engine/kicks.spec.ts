import { CELL_RUBBLE, FIELD_ROWS } from '../../assembly/interface';
import { NO_FIT } from '../../assembly/engine/field';
import { Game, HARD_DROP, TURN_CCW, TURN_CW } from '../../assembly/engine/game';
import { tryTurn } from '../../assembly/engine/piece';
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

      tryTurn(game, direction);
      const what = `${letters.charAt(index)} from ${from} by ${direction}, test ${first + 1}`;
      expect(game.piece).toBe(after, what);
      expect(game.x - X).toBe(kicks[2 * first], what);
      expect(Y - game.y).toBe(kicks[2 * first + 1], what);
      expect(game.lastKick).toBe(first + 1, what);
    }
    expect(reached).toBeGreaterThan(0, `from ${from} by ${direction}, test ${test + 1}`);
  }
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

  it('never move an O', () => {
    expectKicks('marathon', 'O', 0, 1, [0, 0]);
  });

  it('leave a piece alone when none fits', () => {
    const game = newGame('marathon', 'T');
    putPiece(game, 0, X, Y);
    carve(game, game.shape, 0, 0);
    tryTurn(game, 1);
    expect(game.piece).toBe(game.dealtPiece);
    expect(game.lastKick).toBe(0);
  });

  it('do not stand a flat classic I up through the floor', () => {
    const game = newGame('pico', 'I');
    tap(game, [TURN_CW]);
    sink(game);
    tap(game, [TURN_CW, TURN_CCW, HARD_DROP]);
    expect(fieldText(game)).toBe('......IIII......');
  });
});

import { CELL_RUBBLE, FIELD_COLUMNS, FIELD_ROWS } from '../../assembly/interface';
import { FIELD_BYTES, FIELD_CELLS, Field, NO_FIT } from '../../assembly/engine/field';
import { Game } from '../../assembly/engine/game';
import { addCells } from '../../assembly/engine/setup';
import { Shape } from '../../assembly/engine/shapes';
import { Table } from '../../assembly/memory/table';
import { blankGame, fieldText, kindOf, newGame } from './support';

/** The slow, plain way, from the array of cells. */
function fitsByCells(game: Game, shape: Shape, x: i32, y: i32): bool {
  for (let cell = 0; cell < 4; cell++) {
    const column = x + shape.column(cell);
    const row = y + shape.row(cell);
    if (!game.field.contains(column, row) || game.field.row(row)[column] != 0) return false;
  }
  return true;
}

/** Tries every shape at every place that a box or its kick can reach. */
function countWrongClearances(game: Game): i32 {
  let wrong = 0;
  for (let piece = 0; piece < 32; piece++) {
    if ((piece & 7) == 0) continue;
    const shape = game.shapeOf(piece);
    for (let x = -4; x <= game.field.width; x++) {
      for (let y = -4; y <= FIELD_ROWS; y++) {
        let rows = NO_FIT;
        while (fitsByCells(game, shape, x, y + rows + 1)) rows++;
        if (game.field.clearance(shape, x, y) != rows) wrong++;
      }
    }
  }
  return wrong;
}

function acceptsCell(x: i32, y: i32, cell: i32): bool {
  const cells = changetype<Table<u8>>(memory.data(FIELD_CELLS));
  cells.clear(FIELD_CELLS);
  cells[y * FIELD_COLUMNS + x] = <u8>cell;
  return addCells(blankGame('fifty'), cells);
}

describe('collision', () => {
  it('stops a piece at the left wall, the right wall, the ceiling and the floor', () => {
    const game = blankGame('pico');
    const square = game.shapeOf(kindOf('O'));
    expect(game.field.clearance(square, -1, 5)).toBe(15);
    expect(game.field.clearance(square, -2, 5)).toBe(NO_FIT);
    expect(game.field.clearance(square, 13, 5)).toBe(15);
    expect(game.field.clearance(square, 14, 5)).toBe(NO_FIT);
    expect(game.field.clearance(square, 5, -1)).toBe(21);
    expect(game.field.clearance(square, 5, -2)).toBe(NO_FIT);
    expect(game.field.clearance(square, 5, 20)).toBe(0);
    expect(game.field.clearance(square, 5, 21)).toBe(NO_FIT);
  });

  it('stops a piece on the stack, and lets one under a roof fall on', () => {
    const game = newGame('marathon', 'O', ['##........', '..........', '..........', '..........']);
    expect(game.field.clearance(game.shape, -1, 0)).toBe(17);
    expect(game.field.clearance(game.shape, -1, 18)).toBe(NO_FIT);
    expect(game.field.clearance(game.shape, -1, 20)).toBe(1);
  });

  it('agrees with the array for every shape and place, in wide, narrow and short fields', () => {
    const rows = ['....#.....', '#...##...#', '#........#', '##.#..#.##'];
    expect(countWrongClearances(newGame('pico', 'T', rows))).toBe(0);
    expect(countWrongClearances(newGame('marathon', 'T', rows))).toBe(0);
    expect(countWrongClearances(newGame('fifty', 'T', rows))).toBe(0);
  });

  it('counts everything outside the field as solid', () => {
    const field = blankGame('fifty').field;
    expect(field.isSolid(0, 5)).toBe(false);
    expect(field.isSolid(0, 4)).toBe(true);
    expect(field.isSolid(-1, 9)).toBe(true);
    expect(field.isSolid(10, 9)).toBe(true);
    expect(field.isSolid(3, 23)).toBe(true);
  });
});

describe('the field', () => {
  it('takes out rows that are not adjacent, from the array and the masks alike', () => {
    const game = newGame('marathon', 'T', [
      'T.........',
      '##########',
      '.L........',
      '##########',
      '..#.......',
    ]);
    game.field.removeRows(game.field.fullRows());
    expect(fieldText(game)).toBe('T......... .L........ ..#.......');
    expect(game.field.rubbleRows).toBe(1 << 22);
    expect(countWrongClearances(game)).toBe(0);
  });

  it('lends its outline to another field', () => {
    const field = newGame('marathon', 'T', ['#.........']).field;
    const other = changetype<Field>(memory.data(FIELD_BYTES, 4));
    other.copyOutline(field);
    expect(other.occupiedRows()).toBe(1 << 22);
  });

  it('refuses cells of no kind, and cells outside its part of the array', () => {
    expect(acceptsCell(9, 5, CELL_RUBBLE)).toBe(true);
    expect(acceptsCell(10, 5, CELL_RUBBLE)).toBe(false);
    expect(acceptsCell(9, 4, CELL_RUBBLE)).toBe(false);
    expect(acceptsCell(9, 5, CELL_RUBBLE + 1)).toBe(false);
    expect(acceptsCell(9, 5, 0x20)).toBe(false);
  });
});

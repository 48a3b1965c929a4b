// The opponent's field in half-size blocks. Two rows share a cell, and so the ink of one of them.
import { CELL_KIND_MASK, CELL_RUBBLE, FIELD_COLUMNS, FIELD_ROWS } from '../interface';
import { Game, Phase } from '../engine/game';
import { CELLS_IN_PIECE, KIND_MASK } from '../engine/shapes';
import { Table } from '../memory/table';
import { INK_MASK, ROW, cells, fillCells, theme, touchRows } from '../video/screen';
import { inkOfKind } from './palette';

/** The field has an odd number of rows, so its top one is left out. */
const FIRST_ROW = 1;
const HEIGHT = (FIELD_ROWS - FIRST_ROW) / 2;
const TOP = 23 - HEIGHT;
export const SMALL_WELL_PLACE = TOP * ROW + 2;
const METER_COLUMN = -2;

/** By a cell's kind, in the chosen theme. */
const inks = changetype<Table<u16>>(memory.data((CELL_RUBBLE + 1) * sizeof<u16>(), 2));
/** Where the piece was last drawn, as the line * FIELD_COLUMNS + the column. */
const pieceCells = changetype<Table<u8>>(memory.data(CELLS_IN_PIECE));

/** Shows what has settled in one cell of the screen. */
function drawCell(game: Game, line: i32, x: i32): void {
  const pair = game.field.row(FIRST_ROW + 2 * line).from(x);
  const upper = <i32>pair[0];
  const lower = <i32>pair[FIELD_COLUMNS];
  const halves = (upper != 0 ? glyph('upper') : 0) | (lower != 0 ? glyph('lower') : 0);
  const paint = <i32>inks[(upper != 0 ? upper : lower) & CELL_KIND_MASK];
  cells[SMALL_WELL_PLACE + line * ROW + x] = <u16>(paint | halves);
}

function drawRows(game: Game, rows: i32): void {
  rows >>= FIRST_ROW;
  for (let line = 0; rows != 0; line++, rows >>= 2) {
    if (!(rows & 3)) continue;
    for (let x = game.field.width - 1; x >= 0; x--) drawCell(game, line, x);
    touchRows(1 << (TOP + line));
  }
}

function erasePiece(game: Game): void {
  for (let cell = 0; cell < CELLS_IN_PIECE; cell++) {
    const line = <i32>pieceCells[cell] / FIELD_COLUMNS;
    drawCell(game, line, <i32>pieceCells[cell] % FIELD_COLUMNS);
    touchRows(1 << (TOP + line));
  }
}

function drawPiece(game: Game): void {
  const paint = <i32>inks[game.piece & KIND_MASK];
  for (let cell = 0; cell < CELLS_IN_PIECE; cell++) {
    const x = game.x + game.shape.column(cell);
    const y = game.y + game.shape.row(cell) - FIRST_ROW;
    if (y < 0) continue;
    const half = cells.from(SMALL_WELL_PLACE + (y >> 1) * ROW + x);
    half[0] = <u16>((half[0] & ~INK_MASK) | paint | (glyph('upper') << (y & 1)));
    pieceCells[cell] = <u8>((y >> 1) * FIELD_COLUMNS + x);
    touchRows(1 << (TOP + (y >> 1)));
  }
}

/** The walls end at the skyline. */
export function drawSmallWalls(game: Game): void {
  const line = (game.skyline - FIRST_ROW) >> 1;
  const left = SMALL_WELL_PLACE + line * ROW - 1;
  const paint = game.stackIsHigh ? ink('danger') : ink('wall');
  fillCells(left, HEIGHT - line, ROW, paint | glyph('left-wall'));
  fillCells(left + game.field.width + 1, HEIGHT - line, ROW, paint | glyph('right-wall'));
  touchRows(((1 << HEIGHT) - 1) << TOP);
}

/** The rows that wait, beside the left wall. */
export function drawSmallMeter(rows: i32): void {
  for (let line = HEIGHT - 1; line >= 0; line--, rows -= 2) {
    const halves = rows > 1 ? glyph('both') : rows == 1 ? glyph('lower') : 0;
    cells[SMALL_WELL_PLACE + line * ROW + METER_COLUMN] = <u16>theme.of(ink('danger') | halves);
  }
  touchRows(((1 << HEIGHT) - 1) << TOP);
}

/** Call before a picture is drawn afresh. A lost game turns grey. */
export function openSmallWell(game: Game): void {
  inks[0] = <u16>theme.of(0);
  for (let kind = 1; kind <= CELL_RUBBLE; kind++) {
    inks[kind] = <u16>theme.of(inkOfKind(game.phase == Phase.Lost ? CELL_RUBBLE : kind));
  }
}

/** Draws the rows of a mask, and the piece where it now is. */
export function drawSmallWell(game: Game, rows: i32): void {
  erasePiece(game);
  if (rows != 0) drawRows(game, rows);
  if (game.phase == Phase.Falling) drawPiece(game);
}

import { CELL_KIND_MASK, CELL_RUBBLE, FIELD_COLUMNS, FIELD_ROWS } from '../interface';
import { Table } from '../memory/table';
import { nextPiece } from './cycle';
import { FIELD_CELLS } from './field';
import { Game } from './game';
import { MODES } from './modes';
import { PIECE_STREAM, RUBBLE_STREAM, TINT_STREAM } from './random';
import { updateLevel } from './scoring';

/** Gives a cleared game its mode and an empty field, once its options are set. */
export function prepare(game: Game): void {
  const mode = MODES[game.modeNumber];
  game.mode = mode;
  game.field.reset(mode.width, mode.height);
  game.pieceRandom.seed(game.seed, PIECE_STREAM);
  game.tintRandom.seed(game.seed, TINT_STREAM);
}

/** The mode's rows of rubble. No hole is straight above the last. */
export function addRubble(game: Game): void {
  const field = game.field;
  // No piece has been dealt yet, so the pieces' generator is free to be lent.
  const random = game.pieceRandom;
  random.seed(game.seed, RUBBLE_STREAM);
  let hole = random.below(field.width);
  for (let y = FIELD_ROWS - game.mode.rubbleRows; y < FIELD_ROWS; y++) {
    for (let x = 0; x < field.width; x++) if (x != hole) field.fill(x, y, CELL_RUBBLE);
    hole = (hole + 1 + random.below(field.width - 1)) % field.width;
  }
  random.seed(game.seed, PIECE_STREAM);
}

/** Fills the field from a whole array. False if a cell is of no kind, or outside the mode's part. */
export function addCells(game: Game, cells: Table<u8>): bool {
  for (let index = 0; index < FIELD_CELLS; index++) {
    const cell = <i32>cells[index];
    if (cell == 0) continue;
    const x = index % FIELD_COLUMNS;
    const y = index / FIELD_COLUMNS;
    const kind = cell & CELL_KIND_MASK;
    if (kind == 0 || kind > CELL_RUBBLE || !game.field.contains(x, y)) return false;
    game.field.fill(x, y, cell);
  }
  return true;
}

/** Works out what follows from the lines and the field. */
export function derive(game: Game): void {
  updateLevel(game);
  game.fullRows = game.field.fullRows();
  game.occupiedRows = game.field.occupiedRows();
}

/** Brings in the first piece. */
export function begin(game: Game): void {
  derive(game);
  nextPiece(game);
}

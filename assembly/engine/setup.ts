import { CELL_KIND_MASK, CELL_RUBBLE, FIELD_COLUMNS } from '../interface';
import { Table } from '../memory/table';
import { nextPiece } from './cycle';
import { FIELD_CELLS } from './field';
import { Game } from './game';
import { updateLevel } from './levels';
import { Rule } from './mode';
import { Mode } from './modes';
import { Draws } from './random';
import { deriveShapes } from './rotation';
import { FIRST_RISE_MS } from './rubble';

/** Call after a change of handling. A mode that has its own overrides the player's. */
export function imposeTiming(game: Game): void {
  const timing = game.timing;
  game.shiftIsBlocked = 0;
  if (timing.shiftDelayMs == 0) return;
  game.shiftDelayMs = timing.shiftDelayMs;
  game.shiftRateMs = timing.shiftRateMs;
  game.clearMs = timing.clearMs;
}

/** Gives a cleared game its mode and an empty field, once its other options are set. */
export function prepare(game: Game, mode: Mode): void {
  deriveShapes(mode.rotation);
  game.mode = mode;
  game.modeId = mode.id;
  game.timing = mode.timing;
  game.shapes = mode.rotation.shapes;
  imposeTiming(game);
  game.field.reset(mode.width, mode.height);
  reseed(game, game.seed);
  if (mode.has(Rule.Rising)) game.riseLeftMs = FIRST_RISE_MS;
}

/** Later rounds of a match draw from a seed other than the game's own. */
export function reseed(game: Game, seed: u32): void {
  game.pieceRandom.seed(seed, Draws.Pieces);
  game.tintRandom.seed(seed, Draws.Tints);
  game.rubbleRandom.seed(seed, Draws.Rubble);
  game.hole = game.rubbleRandom.below(game.field.width);
}

/** False if the cell is of no kind, or outside the mode's part of the field. */
export function addCell(game: Game, x: i32, y: i32, cell: i32): bool {
  if (cell == 0) return true;
  const kind = cell & CELL_KIND_MASK;
  if (kind == 0 || kind > CELL_RUBBLE || !game.field.contains(x, y)) return false;
  game.field.fill(x, y, cell);
  return true;
}

/** Fills the field from a whole array, as far as `addCell` allows. */
export function addCells(game: Game, cells: Table<u8>): bool {
  for (let index = 0; index < FIELD_CELLS; index++) {
    const cell = <i32>cells[index];
    if (cell != 0 && !addCell(game, index % FIELD_COLUMNS, index / FIELD_COLUMNS, cell))
      return false;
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

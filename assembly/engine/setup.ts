import { CELL_KIND_MASK, CELL_RUBBLE, FIELD_COLUMNS } from '../interface';
import { Table } from '../memory/table';
import { nextPiece } from './cycle';
import { Event } from './events';
import { FIELD_CELLS } from './field';
import { Game, Phase } from './game';
import { updateLevel } from './levels';
import { Rule } from './mode';
import { Mode } from './modes';
import { keepGrounded, spawn } from './piece';
import { Position } from './position';
import { Draws } from './random';
import { deriveShapes } from './rotation';
import { FIRST_RISE_MS } from './rubble';

/** Call after a change of handling. A mode that has its own overrides the player's. */
export function imposeTiming(game: Game): void {
  const timing = game.timing;
  game.shiftIsBlocked = 0;
  if (timing.shiftDelayMs == 0) return;
  game.handling.shiftDelayMs = timing.shiftDelayMs;
  game.handling.shiftRateMs = timing.shiftRateMs;
  game.handling.clearMs = timing.clearMs;
}

/** Gives a cleared game its mode and an empty field, once its other options are set. */
export function prepare(game: Game, mode: Mode): void {
  deriveShapes(mode.rotation);
  game.mode = mode;
  game.options.modeId = mode.id;
  game.timing = mode.timing;
  game.shapes = mode.rotation.shapes;
  imposeTiming(game);
  game.field.reset(mode.width, mode.height);
  reseed(game, game.options.seed);
  if (mode.has(Rule.Rising)) game.position.riseLeftMs = FIRST_RISE_MS;
}

/** Later rounds of a match draw from a seed other than the game's own. */
export function reseed(game: Game, seed: u32): void {
  game.position.pieceRandom.seed(seed, Draws.Pieces);
  game.position.tintRandom.seed(seed, Draws.Tints);
  game.position.rubbleRandom.seed(seed, Draws.Rubble);
  game.position.hole = game.position.rubbleRandom.below(game.field.width);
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

/** Goes back to an earlier position, with its piece at the top again. The clock goes on. */
export function returnTo(game: Game, position: Position): void {
  game.position.copy(position);
  derive(game);
  game.phase = Phase.Falling;
  game.earlyHold = game.earlyTurns = game.earlyHalfTurn = game.earlyMoves = game.dropGuardMs = 0;
  spawn(game, position.dealtPiece);
  keepGrounded(game);
  game.events.note(Event.Replaced);
}

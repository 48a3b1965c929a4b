import { CELL_KIND_MASK, CELL_RUBBLE, FIELD_COLUMNS } from '../interface';
import { Table, copyRecord } from '../memory/table';
import { tailor } from './custom';
import { nextPiece } from './cycle';
import { Event } from './events';
import { FIELD_CELLS } from './field';
import { Game, Phase } from './game';
import { updateLevel } from './levels';
import { Rule } from './mode';
import { Mode, modeAt, placeOfMode } from './modes';
import { Revision } from './options';
import { keepGrounded, spawn } from './piece';
import { Position } from './position';
import { Draws } from './random';
import { deriveShapes } from './rotation';
import { FIRST_RISE_MS } from './rubble';

/** Call after a change of handling. A mode that has its own overrides the player's. */
export function imposeTiming(game: Game): void {
  const timing = game.timing;
  const handling = game.handling;
  game.shiftIsBlocked = false;
  if (!timing.imposesHandling) return;
  handling.shiftDelayMs = timing.shiftDelayMs;
  handling.shiftRateMs = timing.shiftRateMs;
  handling.softDropFactor = max(handling.softDropFactor, 1);
  handling.clearMs = timing.clearMs;
  handling.shiftCutMs = 0;
}

/** Gives a cleared game its mode and an empty field, once its options and custom rules are set. */
export function prepare(game: Game, row: Mode): void {
  assert(game.options.revision >= Revision.First && game.position.pieces == 0);
  const mode = game.mode;
  copyRecord(mode, row);
  if (mode.has(Rule.Custom)) tailor(mode, game.customRules);
  if (game.options.revision < Revision.OldRulesCorrected) mode.rules &= ~Rule.Corrections;
  deriveShapes(mode.rotation);
  game.options.modeId = mode.id;
  game.shapes = mode.rotation.shapes;
  imposeTiming(game);
  game.field.reset(mode.width, mode.height);
  reseed(game, game.options.seed);
  if (mode.has(Rule.Rising)) game.position.riseLeftMs = FIRST_RISE_MS;
  if (mode.has(Rule.LastingCharge)) game.shiftLeftMs = game.handling.shiftDelayMs;
}

/** For a game of an earlier revision that is played on as a new one. */
export function useLatestRevision(game: Game): void {
  game.options.revision = Revision.Latest;
  game.mode.rules |= modeAt(placeOfMode(game.mode.id)).rules & Rule.Corrections;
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
  game.forgetEarlyPresses();
  game.dropGuardMs = 0;
  spawn(game, position.dealtPiece);
  keepGrounded(game);
  game.events.note(Event.Replaced);
}

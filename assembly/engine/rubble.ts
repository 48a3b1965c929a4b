// Rubble that a game starts with, and rubble that rises.
import { CELL_RUBBLE, FIELD_ROWS } from '../interface';
import { Event } from './events';
import { NO_FIT, highestOf, rowsBetween } from './field';
import { Game, Phase, addUpTo } from './game';
import { Rule, Scoring } from './mode';
import { measurePiece } from './piece';

export const FIRST_RISE_MS = 3000;
const RISE_SHORTENING_MS = 10;
const SHORTEST_RISE_MS = 1000;
const RESIDUE_CELLS = 3;

/** Any column but that of the last hole. */
function moveHole(game: Game): void {
  const width = game.field.width;
  game.position.hole =
    (game.position.hole + 1 + game.position.rubbleRandom.below(width - 1)) % width;
}

/** The mode's starting rubble. No hole is straight above the last. */
export function addRubble(game: Game): void {
  const field = game.field;
  for (let y = FIELD_ROWS - game.mode.rubbleRows; y < FIELD_ROWS; y++) {
    for (let x = 0; x < field.width; x++)
      if (x != game.position.hole) field.fill(x, y, CELL_RUBBLE);
    moveHole(game);
  }
  if (!game.mode.has(Rule.Residue)) return;
  for (let x = 0; x < RESIDUE_CELLS; x++) field.fill(x, FIELD_ROWS - 1, CELL_RUBBLE);
}

/** Pushes rows in from below. The game is lost if a block passes the top. */
export function raise(game: Game, rows: i32, hole: i32): void {
  const field = game.field;
  const overflows = highestOf(game.occupiedRows) - rows < field.top;
  field.raise(rows, hole);
  game.occupiedRows = field.occupiedRows();
  game.events.changedRows |= rowsBetween(highestOf(game.occupiedRows), FIELD_ROWS - 1);
  game.events.note(Event.Rose);
  if (overflows) game.end(Phase.Lost);
}

/** The piece in play goes up only if the stack has run into it. */
function pushPiece(game: Game): void {
  measurePiece(game);
  if (game.clearance != NO_FIT) return;
  if (game.y + game.shape.topRow == game.field.top) return game.end(Phase.Lost);
  game.y--;
  game.lowestY = max(game.lowestY - 1, game.y);
  measurePiece(game);
}

function raiseOwnRow(game: Game): void {
  raise(game, 1, game.position.hole);
  moveHole(game);
  game.position.rowsRisen = addUpTo(game.position.rowsRisen, 1);
}

/** Between pieces, in a game that is won by digging. With no starting rows, one comes at a time. */
export function refillRubble(game: Game): void {
  const wanted = min(max(game.mode.rubbleRows, 1), game.mode.goalRubble - game.position.rowsDug);
  while (popcnt(game.field.rubbleRows) < wanted && !game.isOver) raiseOwnRow(game);
}

/** The next row of a mode in which rubble rises. */
export function riseOneRow(game: Game): void {
  raiseOwnRow(game);
  if (game.mode.scoring == Scoring.RowsRisen) game.position.score = game.position.rowsRisen;
  const shortening = RISE_SHORTENING_MS * min(game.position.rowsRisen, FIRST_RISE_MS);
  game.position.riseLeftMs = max(FIRST_RISE_MS - shortening, SHORTEST_RISE_MS);
  if (game.phase == Phase.Falling) pushPiece(game);
}

import { Game } from './game';
import { Rule } from './mode';
import { Spin } from './position';
import { CELLS_IN_PIECE, Kind, kindOf } from './shapes';

/** Judges the piece where it is now, by the four cells at the corners of a T's centre. */
export function spinOf(game: Game): Spin {
  if (game.lastKick == 0 || kindOf(game.piece) != Kind.T || !game.mode.has(Rule.Spins)) {
    return Spin.None;
  }
  // Each rotation system has the T elsewhere in its box. Its cells add up to four times its
  // centre, and one step the way that it points.
  let columns = 0;
  let rows = 0;
  for (let cell = 0; cell < CELLS_IN_PIECE; cell++) {
    columns += game.shape.column(cell);
    rows += game.shape.row(cell);
  }
  const centreX = (columns + 1) >> 2;
  const centreY = (rows + 1) >> 2;
  const pointX = columns - 4 * centreX;
  const pointY = rows - 4 * centreY;

  let solid = 0;
  let solidInFront = 0;
  for (let y = -1; y <= 1; y += 2) {
    for (let x = -1; x <= 1; x += 2) {
      if (!game.field.isSolid(game.x + centreX + x, game.y + centreY + y)) continue;
      solid++;
      if (x == pointX || y == pointY) solidInFront++;
    }
  }
  if (solid < 3) return Spin.None;
  const isFull = solidInFront == 2 || game.lastKick == game.mode.rotation.fullSpinKick;
  return isFull ? Spin.Full : Spin.Mini;
}

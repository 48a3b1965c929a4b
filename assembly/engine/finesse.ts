// A rotation system's `fewestPresses` has a text for each kind of piece. For each rotation it gives
// one digit for each column of the box: the fewest presses that take a new piece there on an open
// 10-wide field, where holding a direction to the wall is one press.
import { Table } from '../memory/table';
import { Event } from './events';
import { Game, addUpTo } from './game';
import { CELLS_IN_PIECE, KIND_MASK, Kind, rotationOf } from './shapes';

export const LEFTMOST_BOX = -2;
const JUDGED_WIDTH = 10;
const BOX_PLACES = 11;
const DIGIT_ZERO = 0x30;

export function judgesFinesse(game: Game): bool {
  return (
    game.field.width == JUDGED_WIDTH && changetype<usize>(game.mode.rotation.fewestPresses) != 0
  );
}

export function fewestPresses(game: Game, piece: i32, x: i32): i32 {
  assert(judgesFinesse(game));
  const digits = game.mode.rotation.fewestPresses[(piece & KIND_MASK) - Kind.T];
  const place = rotationOf(piece) * BOX_PLACES + x - LEFTMOST_BOX;
  return <i32>changetype<Table<u8>>(digits)[place] - DIGIT_ZERO;
}

/** Tucks and spins take presses that no table knows of. */
function isUnderCover(game: Game): bool {
  let cover = 0;
  for (let cell = 0; cell < CELLS_IN_PIECE; cell++) {
    const above = (1 << (game.y + game.shape.row(cell))) - 1;
    cover |= game.field.columns[game.x + game.shape.column(cell)] & above;
  }
  return cover != 0;
}

/** Counts the presses wasted on the piece that is about to lock. */
export function judgeFinesse(game: Game): void {
  if (!judgesFinesse(game)) return;
  const wasted = game.presses - fewestPresses(game, game.piece, game.x);
  if (wasted <= 0 || isUnderCover(game)) return;
  game.position.finesseFaults = addUpTo(game.position.finesseFaults, wasted);
  game.events.note(Event.Faulted);
}

/** A repeat shows that the presses before it in the same direction were one key, held. */
export function countMove(game: Game, direction: i32, isRepeat: bool): void {
  const earlier = max(game.run * direction, 0);
  if (isRepeat) {
    if (earlier == 0) return;
    game.presses = max(game.presses - earlier + 1, 0);
    game.run = direction;
  } else {
    game.presses = addUpTo(game.presses, 1);
    game.run = direction * addUpTo(earlier, 1);
  }
}

export function countTurn(game: Game): void {
  game.presses = addUpTo(game.presses, 1);
}

// The shortest presses that take a new SRS piece to a place on an open field.
import { Game } from '../engine/game';
import { spawnColumn } from '../engine/piece';
import { Turn } from '../engine/rotation';
import { CELLS_IN_PIECE, KIND_MASK, Kind, Shape, rotationOf, turned } from '../engine/shapes';

export const enum Press {
  None,
  Left,
  Right,
  LeftToWall,
  RightToWall,
  TurnRight,
  TurnLeft,
}

/** Presses of PRESS_BITS each, the last lowest. So of two lists, the shorter is the smaller number. */
export type Presses = u32;
export const PRESS_BITS = 3;
export const PRESS_MASK = (1 << PRESS_BITS) - 1;

function followedBy(presses: Presses, press: Press, times: i32): Presses {
  for (; times > 0; times--) presses = (presses << PRESS_BITS) | press;
  return presses;
}

function withTurns(presses: Presses, rotation: i32): Presses {
  if (rotation == Turn.Left) return followedBy(presses, Press.TurnLeft, 1);
  return followedBy(presses, Press.TurnRight, rotation);
}

function withTaps(presses: Presses, columns: i32): Presses {
  return followedBy(presses, columns < 0 ? Press.Left : Press.Right, abs(columns));
}

/** The columns of its box that a shape covers, as a mask. */
function columnsOf(shape: Shape): i32 {
  let columns = 0;
  for (let cell = 0; cell < CELLS_IN_PIECE; cell++) columns |= 1 << shape.column(cell);
  return columns;
}

/** Where the box is when the piece is against a wall. */
function boxAtWall(game: Game, piece: i32, wall: Press): i32 {
  const columns = columnsOf(game.shapeOf(piece));
  return wall == Press.LeftToWall ? -ctz(columns) : game.field.width - 32 + clz(columns);
}

/** A piece goes to a wall before it turns, or after, or not at all. Taps do the rest. */
function shortestInRotation(game: Game, piece: i32, x: i32): Presses {
  const rotation = rotationOf(piece);
  const turns = withTurns(0, rotation);
  let best = withTaps(turns, x - spawnColumn(game));
  for (let wall = Press.LeftToWall; wall <= Press.RightToWall; wall++) {
    const before = withTaps(
      withTurns(wall, rotation),
      x - boxAtWall(game, piece & KIND_MASK, wall),
    );
    const after = withTaps(followedBy(turns, wall, 1), x - boxAtWall(game, piece, wall));
    best = min(best, min(before, after));
  }
  return best;
}

/** For a piece with its box in column `x`. Z, S and I cover the same cells turned over, and O any way. */
export function shortestPresses(game: Game, piece: i32, x: i32): Presses {
  const kind = piece & KIND_MASK;
  const step = kind == Kind.O ? Turn.Right : kind >= Kind.Z ? Turn.Half : 0;
  const leftmost = x + ctz(columnsOf(game.shapeOf(piece)));
  let best = u32.MAX_VALUE;
  let twin = piece;
  do {
    best = min(best, shortestInRotation(game, twin, leftmost - ctz(columnsOf(game.shapeOf(twin)))));
  } while ((twin = turned(twin, step)) != piece);
  return best;
}

export function goesToWall(presses: Presses): bool {
  for (; presses != 0; presses >>= PRESS_BITS) {
    const press = (<i32>presses) & PRESS_MASK;
    if (press == Press.LeftToWall || press == Press.RightToWall) return true;
  }
  return false;
}

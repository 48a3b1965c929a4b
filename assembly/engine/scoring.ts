import { Table } from '../memory/table';
import {
  FULL_SPIN,
  Game,
  LEVELLED_UP,
  MAX_COMBO,
  MAX_COUNT,
  MAX_LEVEL,
  MINI_SPIN,
  NO_SPIN,
} from './game';
import { SRS_TESTS } from './kicks';
import { MODERN, SPINS, rowMicroseconds } from './modes';
import { KIND_MASK, KIND_T, rotationOf } from './shapes';

export const MOST_LINES = 4;
const LINES_IN_LEVEL = 10;
const PLAIN_LINE_POINTS = 100;
const COMBO_POINTS = 50;

// prettier-ignore
const POINTS = changetype<Table<u16>>(memory.data<u16>([
  // 0 to 4 rows
  0,   100, 300,  500,  800,  // NO_SPIN
  100, 200, 400,  0,    0,    // MINI_SPIN
  400, 800, 1200, 1600, 0,    // FULL_SPIN
  0,   800, 1200, 1800, 2000, // added when the field is left empty
]));
const PERFECT = 3;

function pointsFor(kind: i32, lines: i32): i32 {
  return POINTS[kind * (MOST_LINES + 1) + lines];
}

export function addUpTo(count: i32, more: i32): i32 {
  return min(count + more, MAX_COUNT);
}

export function addDropPoints(game: Game, points: i32): void {
  if (game.mode.has(MODERN)) game.score = addUpTo(game.score, points);
}

/** Judges the piece where it is now. */
export function spinOf(game: Game): i32 {
  if (game.lastKick == 0 || (game.piece & KIND_MASK) != KIND_T || !game.mode.has(SPINS)) {
    return NO_SPIN;
  }
  let solid = 0;
  let solidInFront = 0;
  // Corners go clockwise from the top left, so in rotation r the T points between r and r + 1.
  for (let corner = 0; corner < 4; corner++) {
    if (!game.field.isSolid(game.x + ((corner + 1) & 2), game.y + (corner & 2))) continue;
    solid++;
    if (((corner - rotationOf(game.piece)) & 3) < 2) solidInFront++;
  }
  if (solid < 3) return NO_SPIN;
  return solidInFront == 2 || game.lastKick == SRS_TESTS ? FULL_SPIN : MINI_SPIN;
}

/** Derives the level and the speed from the lines. */
export function updateLevel(game: Game): void {
  const gained = game.levelIsFixed ? 0 : game.lines / LINES_IN_LEVEL;
  game.level = min(game.startLevel + gained, MAX_LEVEL);
  game.rowUs = rowMicroseconds(game.mode, game.level, game.lines);
}

function modernPoints(game: Game, lines: i32, spin: i32): i32 {
  let points = pointsFor(spin, lines);
  if (lines == 0) {
    game.combo = 0;
    return points;
  }
  const difficult = i32(lines == MOST_LINES || spin != NO_SPIN);
  game.lockWasBackToBack = difficult & game.chained;
  game.chained = difficult;
  if (game.lockWasBackToBack) points += points >> 1;
  if (game.lockWasPerfect) points += pointsFor(PERFECT, lines);
  points += COMBO_POINTS * game.combo;
  game.combo = min(game.combo + 1, MAX_COMBO);
  return points;
}

/** Counts a piece that has just been written into the field. */
export function scoreLock(game: Game, spin: i32): void {
  const lines = popcnt(game.fullRows);
  const level = game.level;
  game.lockLines = lines;
  game.lockSpin = spin;
  game.lockWasBackToBack = 0;
  game.lockWasPerfect = i32(game.occupiedRows == game.fullRows);
  game.lockPoints = game.mode.has(MODERN)
    ? modernPoints(game, lines, spin) * level
    : lines * PLAIN_LINE_POINTS;
  game.score = addUpTo(game.score, game.lockPoints);
  game.pieces = addUpTo(game.pieces, 1);
  if (lines == 0) return;
  game.lines = addUpTo(game.lines, lines);
  updateLevel(game);
  if (game.level != level) game.events |= LEVELLED_UP;
}

// How long a piece takes to fall one row.
import { List } from '../memory/table';
import { CONSOLE_FRAME_US } from './timing';

export const enum Gravity {
  /** The mode's own `rowMs`. */
  Steady,
  ByLines,
  /** A piece is always on the ground. */
  Grounded,
  Curve,
  Console,
  Arcade,
}

export function goesByLevel(gravity: Gravity): bool {
  return gravity == Gravity.Curve || gravity == Gravity.Console || gravity == Gravity.Arcade;
}

// In place of a time.
export const STILL = 0;
export const GROUNDED = -1;

/** (0.8 - 0.007 (L - 1)) ^ (L - 1) seconds for level L, in microseconds. */
// prettier-ignore
const LEVEL_CURVE = pack<List<i32>>([
  1000000, 793000, 617796, 472729, 355197, 262004, 189677, 134735, 93882, 64152,
  42976, 28218, 18153, 11439, 7059, 4264, 2520, 1457, 824, 455,
]);

/** Pairs of a level and the frames that a row takes from there on. */
// prettier-ignore
const CONSOLE_FRAMES = pack<List<u16>>([
  0,48,  1,43,  2,38,  3,33,  4,28,  5,23,  6,18,  7,13,  8,8,  9,6,  10,5,  13,4,  16,3,  19,2,  29,1,
]);

/** Pairs of a level and the 256ths of a row that a piece falls in a frame from there on. */
// prettier-ignore
const ARCADE_SPEEDS = pack<List<u16>>([
  0,4,  30,6,  35,8,  40,10,  50,12,  60,16,  70,32,  80,48,  90,64,  100,80,  120,96,  140,112,
  160,128,  170,144,  200,4,  220,32,  230,64,  233,96,  236,128,  239,160,  243,192,  247,224,
  251,256,  300,512,  330,768,  360,1024,  400,1280,  420,1024,  450,768,
]);
const GROUNDED_LEVEL = 500;
/** 256 frames of 1/60 s. */
const SLOWEST_ARCADE_US = 4_266_666;

const BY_LINES_SLOWEST_MS = 1800;
const BY_LINES_FASTEST_MS = 100;

/** Line n takes n ms off, times a factor that shrinks with each ten lines. */
function rowMsAfter(lines: i32): i32 {
  let rowMs = BY_LINES_SLOWEST_MS;
  for (let line = 1; line <= lines && rowMs > BY_LINES_FASTEST_MS; line++) {
    rowMs -= line * (line < 10 ? 5 : line < 20 ? 3 : line < 30 ? 2 : 1);
  }
  return max(rowMs, BY_LINES_FASTEST_MS);
}

function valueAt(pairs: List<u16>, level: i32): i32 {
  let index = pairs.count - 2;
  while (<i32>pairs[index] > level) index -= 2;
  return pairs[index + 1];
}

/** Microseconds for a row, or STILL or GROUNDED. */
export function rowMicroseconds(gravity: Gravity, steadyMs: i32, level: i32, lines: i32): i32 {
  switch (gravity) {
    case Gravity.Steady:
      return steadyMs * 1000;
    case Gravity.ByLines:
      return rowMsAfter(lines) * 1000;
    case Gravity.Grounded:
      return GROUNDED;
    case Gravity.Curve:
      return LEVEL_CURVE[max(min(level, LEVEL_CURVE.count), 1) - 1];
    case Gravity.Console:
      return valueAt(CONSOLE_FRAMES, level) * CONSOLE_FRAME_US;
    default:
      return level >= GROUNDED_LEVEL ? GROUNDED : SLOWEST_ARCADE_US / valueAt(ARCADE_SPEEDS, level);
  }
}

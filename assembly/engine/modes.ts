import { Records, Table, Text } from '../memory/table';
import { CLASSIC_SET, SRS_SET } from './shapes';

// How pieces are dealt.
export const ANY_ENTRY = 0;
export const ANY_KIND = 1;
export const BAG = 2;

// How fast they fall: one of these, or else microseconds for each row.
export const STILL = 0;
const CURVE = -1;
const BY_LINES = -2;
const SECOND = 1_000_000;

// Rules that a mode may have.
export const HOLD = 0x01;
/** Without it, a line is 100 points and nothing else scores. */
export const MODERN = 0x02;
export const SPINS = 0x04;
/** A new piece steps down one row at once. */
export const STEP = 0x08;
/** A top out empties the field, and play goes on. */
export const IMMORTAL = 0x10;
const STANDARD = HOLD | MODERN | SPINS | STEP;

/** The first four fields are the interface's MODE_ record. */
@unmanaged
export class Mode {
  name: Text;
  width: i32;
  height: i32;
  ranksByTime: i32;
  /** How many of the rows are above the skyline. */
  hiddenRows: i32;
  shapeSet: i32;
  dealer: i32;
  fall: i32;
  rules: i32;
  /** Each goal is 0 where the mode does not have it. */
  goalLines: i32;
  goalMs: i32;
  rubbleRows: i32;
  description: Text;

  @inline
  has(rule: i32): bool {
    return (this.rules & rule) != 0;
  }

  @inline
  get followsLevelCurve(): bool {
    return this.fall == CURVE;
  }
}

export const MODE_COUNT = 9;

/** Saves and replays name a mode by its row, so a new one goes at the end. */
// prettier-ignore
export const MODES = changetype<Records<Mode>>(memory.data<i32>([
  // name          width height timed hidden  set          dealer     fall      rules                lines ms       rubble
  text('pico'),     16,   23,    0,    0,     CLASSIC_SET, ANY_ENTRY, CURVE,    HOLD | MODERN,       0,    0,       0,
  text('A wide field, and pieces dealt any way up'),
  text('classic'),  10,   23,    0,    3,     CLASSIC_SET, ANY_KIND,  800_000,  0,                   0,    0,       0,
  text('One speed, no hold, 100 points a line'),
  text('fifty'),    10,   18,    0,    3,     SRS_SET,     BAG,       BY_LINES, STANDARD,            50,   0,       0,
  text('Fifty lines in a short well, ever faster'),
  text('marathon'), 10,   23,    0,    3,     SRS_SET,     BAG,       CURVE,    STANDARD,            150,  0,       0,
  text('150 lines, and a new level every ten'),
  text('endless'),  10,   23,    0,    3,     SRS_SET,     BAG,       CURVE,    STANDARD,            0,    0,       0,
  text('A marathon with no finish line'),
  text('sprint'),   10,   23,    1,    3,     SRS_SET,     BAG,       SECOND,   STANDARD,            40,   0,       0,
  text('40 lines against the clock'),
  text('ultra'),    10,   23,    0,    3,     SRS_SET,     BAG,       SECOND,   STANDARD,            0,    120_000, 0,
  text('Score all you can in two minutes'),
  text('dig'),      10,   23,    1,    3,     SRS_SET,     BAG,       SECOND,   STANDARD,            0,    0,       10,
  text('Dig through ten rows of rubble, fast'),
  text('zen'),      10,   23,    0,    3,     SRS_SET,     BAG,       STILL,    STANDARD | IMMORTAL, 0,    0,       0,
  text('Nothing falls and nobody loses'),
]));

export const FASTEST_LEVEL = 20;

/** (0.8 - 0.007 (L - 1)) ^ (L - 1) seconds for level L, in microseconds. */
// prettier-ignore
const LEVEL_CURVE = changetype<Table<i32>>(memory.data<i32>([
  1000000, 793000, 617796, 472729, 355197, 262004, 189677, 134735, 93882, 64152,
  42976, 28218, 18153, 11439, 7059, 4264, 2520, 1457, 824, 455,
]));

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

/** The time that a piece takes to fall one row, or STILL. */
export function rowMicroseconds(mode: Mode, level: i32, lines: i32): i32 {
  if (mode.fall == CURVE) return LEVEL_CURVE[min(level, FASTEST_LEVEL) - 1];
  return mode.fall == BY_LINES ? rowMsAfter(lines) * 1000 : mode.fall;
}

import { Records } from '../memory/table';
import { CLASSIC_SET, KIND_I, KIND_MASK, rotationOf } from './shapes';

/** One place to try a turned piece, with x to the right and y up. */
@unmanaged
export class Kick {
  x: i8;
  y: i8;
}

const CLASSIC_TESTS = 6;
export const SRS_TESTS = 5;

// prettier-ignore
const CLASSIC_KICKS = changetype<Records<Kick>>(memory.data<i8>([
  0,0,  -1,0,  1,0,  -2,0,  2,0,  0,1,
]));

// The O needs no table of its own: it always fits at the first test.
// prettier-ignore
const SRS_KICKS = changetype<Records<Kick>>(memory.data<i8>([
  0,0,  -1,0,  -1, 1,   0,-2,  -1,-2, // 0 to R
  0,0,   1,0,   1, 1,   0,-2,   1,-2, // 0 to L
  0,0,   1,0,   1,-1,   0, 2,   1, 2, // R to 2
  0,0,   1,0,   1,-1,   0, 2,   1, 2, // R to 0
  0,0,   1,0,   1, 1,   0,-2,   1,-2, // 2 to L
  0,0,  -1,0,  -1, 1,   0,-2,  -1,-2, // 2 to R
  0,0,  -1,0,  -1,-1,   0, 2,  -1, 2, // L to 0
  0,0,  -1,0,  -1,-1,   0, 2,  -1, 2, // L to 2
  // The same turns for the I.
  0,0,  -2,0,   1, 0,  -2,-1,   1, 2,
  0,0,  -1,0,   2, 0,  -1, 2,   2,-1,
  0,0,  -1,0,   2, 0,  -1, 2,   2,-1,
  0,0,   2,0,  -1, 0,   2, 1,  -1,-2,
  0,0,   2,0,  -1, 0,   2, 1,  -1,-2,
  0,0,   1,0,  -2, 0,   1,-2,  -2, 1,
  0,0,   1,0,  -2, 0,   1,-2,  -2, 1,
  0,0,  -2,0,   1, 0,  -2,-1,   1, 2,
]));
const FIRST_I_TURN = 8;

export function kickCount(set: i32): i32 {
  return set == CLASSIC_SET ? CLASSIC_TESTS : SRS_TESTS;
}

/** The kicks, in order, for a turn clockwise (1) or anticlockwise (-1). */
export function kicksOf(set: i32, piece: i32, direction: i32): Records<Kick> {
  if (set == CLASSIC_SET) return CLASSIC_KICKS;
  let turn = rotationOf(piece) * 2 + i32(direction < 0);
  if ((piece & KIND_MASK) == KIND_I) turn += FIRST_I_TURN;
  return changetype<Records<Kick>>(SRS_KICKS[turn * SRS_TESTS]);
}

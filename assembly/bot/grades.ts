import { Records } from '../memory/table';

export const TOP_GRADE = 7;
/** Not an opponent: the careful player who shows the other modes. */
export const PLAIN_GRADE = 0;

/** How well a bot plays. */
@unmanaged
export class Grade {
  /** The mean time for a piece, clears included. 0 is as fast as its fingers go. */
  paceMs: i32;
  /** How long a key is down, and then up. */
  tapMs: i32;
  /** How many lines it keeps in mind, and how many pieces long they are. */
  width: i32;
  depth: i32;
  /** From 0, which only keeps the stack low, to FULL_AMBITION. */
  ambition: i32;
  holds: i32;
  tucks: i32;
  seesSlots: i32;
  /** Pieces in a thousand at which a finger slips. It is twice as many when the stack is high. */
  slips: i32;
}

// prettier-ignore
export const GRADES = changetype<Records<Grade>>(memory.data<i32>([
  // pace tap width depth ambition holds tucks slots slips
  0,      30, 2,    2,    0,       0,    0,    0,    0,
  2000,   90, 1,    1,    0,       0,    0,    0,    60,
  1429,   70, 1,    1,    9,       1,    0,    0,    40,
  1000,   55, 2,    2,    12,      1,    0,    0,    25,
  800,    45, 2,    2,    14,      1,    1,    1,    18,
  667,    35, 3,    3,    16,      1,    1,    1,    10,
  500,    25, 5,    4,    16,      1,    1,    1,    4,
  400,    16, 16,   6,    16,      1,    1,    1,    0,
]));

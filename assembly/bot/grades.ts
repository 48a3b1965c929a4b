import { Rows } from '../memory/table';
import { BLEND_STEPS } from './weights';

/** Not an opponent: the careful player who shows the modes that have no attacks. */
export const PLAIN_GRADE = 0;

/** How well a bot plays. */
@unmanaged
export class Grade {
  /** The mean time for a piece, clears included. 0 is as fast as its fingers go. */
  paceMs: i32;
  /** How many lines it keeps in mind, and how many pieces long they are. */
  width: i32;
  depth: i32;
  /** The steps from Style.Plain, which only keeps the stack low, to Style.Attacking. */
  ambition: i32 = BLEND_STEPS;
  holds: i32 = true;
  /** Whether it thinks of sliding and spinning under a roof, and of building one to spin under. */
  tucks: i32 = true;
  seesSlots: i32 = true;
  /** Whether it goes instead from Style.Bold to Style.Digging as its stack grows. */
  digs: i32 = false;
  /** Pieces in a thousand at which a finger slips. It is twice as many when the stack is high. */
  slips: i32 = 0;
}

/**
 * PLAIN_GRADE, grades 1 to 7, and OPPONENT_HOST, which has hands but no mind. Each ambition is the
 * one that gives the grade its intended attack: see `make bench-bot`.
 */
// prettier-ignore
export const GRADES = pack<Rows<Grade>>([
  { paceMs: 0,    width: 2,  depth: 2, ambition: 0,  seesSlots: false, tucks: false, holds: false },
  { paceMs: 2000, width: 1,  depth: 1, ambition: 0,  slips: 50, seesSlots: false, tucks: false, holds: false },
  { paceMs: 1429, width: 1,  depth: 1, ambition: 11, slips: 40, seesSlots: false, tucks: false },
  { paceMs: 1000, width: 1,  depth: 1, ambition: 15, slips: 30, seesSlots: false },
  { paceMs: 800,  width: 1,  depth: 1, ambition: 11, slips: 20 },
  { paceMs: 667,  width: 2,  depth: 2, ambition: 12, slips: 15 },
  { paceMs: 500,  width: 3,  depth: 3, ambition: 12, slips: 10 },
  { paceMs: 400,  width: 16, depth: 6, digs: true },
  { paceMs: 667,  width: 0,  depth: 0 },
]);

import { GOAL_COMBO, GOAL_EMPTY, GOAL_LINES, GOAL_NONE, GOAL_SPIN } from '../interface';

export const enum Goal {
  None = GOAL_NONE,
  Lines = GOAL_LINES,
  Spin = GOAL_SPIN,
  Combo = GOAL_COMBO,
  Empty = GOAL_EMPTY,
}

/** A replay is played by the rules that it was recorded under. */
export const enum Revision {
  First = 1,
  /** Moves pressed while rows clear apply to the next piece. */
  EarlyMoves,
  /** `retro` and `master` are as their sources have them. */
  OldRulesCorrected,
  Latest = OldRulesCorrected,
}

/** What is chosen before a game starts, and stays so. */
@unmanaged
export class Options {
  modeId: i32;
  startLevel: i32;
  levelIsFixed: i32;
  seed: u32;
  revision: Revision;
  /** With a goal the game is a puzzle: its queue is all there is, and nothing falls. */
  goal: Goal;
  goalCount: i32;
  /** Added to the lock delay, for those who are learning. */
  extraLockMs: i32;
}

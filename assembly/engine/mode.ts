// The words in which modes.ts describes a mode.
import {
  MODE_RULE_ATTACKS,
  MODE_RULE_CUSTOM,
  MODE_RULE_DUEL,
  MODE_RULE_HALF_TURN,
  MODE_RULE_HARD_DROP,
  MODE_RULE_HOLD,
} from '../interface';

export const enum Dealer {
  /** Any piece, any way up. */
  AnyEntry,
  AnyKind,
  /** All seven, shuffled. */
  Bag,
  /** One more draw after a repeat. */
  Console,
  /** Up to four draws for a piece that is not among the last four. */
  Arcade,
}

export const enum Scoring {
  Modern,
  /** A line is 100 points. */
  Plain,
  Console,
  Arcade,
  /** A point for each row that has risen. */
  RowsRisen,
  /** A point for each clear in a row. */
  Combo,
}

export const enum Levels {
  EveryTenLines,
  Fixed,
  /** The higher the start, the longer until the first rise. */
  Console,
  /** One for each piece and each row, up to LAST_ARCADE_LEVEL, where the game is won. */
  Arcade,
}

/** Bits. */
export const enum Rule {
  Hold = MODE_RULE_HOLD,
  /** Clears send rows to the other side. */
  Attacks = MODE_RULE_ATTACKS,
  /** The other side is a person. */
  Duel = MODE_RULE_DUEL,
  Spins = 0x004,
  /** A new piece steps down one row at once. */
  Step = 0x008,
  /** A top out empties the field, and play goes on. */
  Immortal = 0x010,
  HardDrop = MODE_RULE_HARD_DROP,
  HalfTurn = MODE_RULE_HALF_TURN,
  /** What is pressed between pieces applies to the next one. */
  EarlyPresses = 0x080,
  /** A turn that is held as a piece appears applies to it. */
  HeldTurns = 0x100,
  /** Rubble rises, ever sooner. */
  Rising = 0x200,
  /** The game ends when a run of clears does. */
  OneCombo = 0x400,
  /** The field starts with three cells of rubble. */
  Residue = 0x800,
  /** The player sets its rules: see custom.ts. It enters no table of scores. */
  Custom = MODE_RULE_CUSTOM,

  /** The first piece of a game waits before it falls, or until soft drop is pressed. */
  FirstPieceHangs = 0x2000,
  /** Only a press that can move a piece starts auto-shift's wait again. */
  LastingCharge = 0x4000,
  /** Soft drop and a direction stop each other, and only a soft drop that ends in a lock scores. */
  OneWay = 0x8000,
  /** A held turn comes before the test for a block out, and never kicks. */
  TurnsOnEntry = 0x1_0000,
  /** A turn and a shift that is due both come before the fall. */
  ShiftsWithTurn = 0x2_0000,
  /** Locking a resting piece by soft drop counts as a row of it. */
  LockCountsAsRow = 0x4_0000,

  // These came with Revision.OldRulesCorrected, and an earlier game is played without them.
  ConsoleCorrections = FirstPieceHangs | LastingCharge | OneWay,
  ArcadeCorrections = TurnsOnEntry | ShiftsWithTurn | LockCountsAsRow,
  Corrections = ConsoleCorrections | ArcadeCorrections,

  Basic = HardDrop | HalfTurn | EarlyPresses,
  Standard = Basic | Hold | Spins | Step,
}

/** Where the picker lists a mode. */
export const enum Group {
  Endure,
  Race,
  Battle,
  Relax,
  OldRules,
}

/** How long things take in a mode. */
@unmanaged
export class Timing {
  /** Whether the next four stand in place of the player's handling. */
  imposesHandling: i32 = false;
  shiftDelayMs: i32 = 0;
  shiftRateMs: i32 = 0;
  softRowUs: i32 = 0;
  clearMs: i32 = 0;

  /** How often a move or a turn restarts the lock delay. */
  lockResets: i32 = 0;
  /** There is no lock delay: a piece locks when a fall is due and it cannot. */
  locksByFall: i32 = false;
  /** Soft drop locks a resting piece at once. */
  softDropLocks: i32 = false;
  /** Soft drop needs a new press for each piece. */
  spendsSoftDrop: i32 = false;
  /** A blocked shift stays fully charged, and the charge stands still between pieces. */
  keepsCharge: i32 = false;

  /** The wait for the next piece after a lock at the bottom, and what each four rows up add. */
  entryUs: i32 = 0;
  entryStepUs: i32 = 0;
}

export const CONSOLE_FRAME_US = 16_639;
export const FIRST_HANG_MS = (96 * CONSOLE_FRAME_US) / 1000;

export const MODERN_TIMING = pack<Timing>({ lockResets: 15 });

export const CONSOLE_TIMING = pack<Timing>({
  imposesHandling: true,
  shiftDelayMs: 266,
  shiftRateMs: 100,
  softRowUs: 2 * CONSOLE_FRAME_US,
  clearMs: 300,
  locksByFall: true,
  spendsSoftDrop: true,
  keepsCharge: true,
  entryUs: 10 * CONSOLE_FRAME_US,
  entryStepUs: 2 * CONSOLE_FRAME_US,
});

export const ARCADE_TIMING = pack<Timing>({
  imposesHandling: true,
  shiftDelayMs: 267,
  shiftRateMs: 17,
  softRowUs: 16_667,
  clearMs: 683,
  softDropLocks: true,
  entryUs: 500_000,
});

const MOST_ENTRY_STEPS = 4;

/** `height` is that of the locked piece's lowest cell: 0 on the floor. */
export function entryMs(timing: Timing, height: i32): i32 {
  const steps = min((height + 2) >> 2, MOST_ENTRY_STEPS);
  return (timing.entryUs + steps * timing.entryStepUs + 500) / 1000;
}

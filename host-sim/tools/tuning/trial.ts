// The bot alone in a versus game, under a steady rain of attacks. Tuning and the benchmark share it.
import * as abi from '../../../assembly/interface.js';
import { Noise } from '../../emulator/noise.js';
import type { Picomino } from '../../module/picomino.js';
import { VERSUS, chooseDemoBot } from '../../module/tbp/seats.js';

/** The rows in an attack, unless a trial says otherwise. */
export const BURST = 3;
/** About a piece's time at the top grade. */
const LOOK_EVERY_MS = 400;
const HIGH_STACK_ROWS = 15;

export interface Trial {
  readonly grade: number;
  readonly seed: number;
  readonly pieces: number;
  /** Rows sent to it for each piece, on average. Each piece has the same chance of bringing some. */
  readonly pressure?: number;
  /** The rows in each attack, which share a hole. */
  readonly burst?: number;
}

export interface Outcome {
  readonly survived: boolean;
  readonly pieces: number;
  /** Rows of attack, with those that cancelled. */
  readonly attack: number;
  readonly timeMs: number;
  /** The time that it spent with a high stack. */
  readonly highMs: number;
}

export function playAlone(game: Picomino, trial: Trial): Outcome {
  const { grade, seed, pieces, pressure = 0, burst = BURST } = trial;
  const noise = new Noise(seed);
  game.command(abi.COMMAND_STAY_AWAKE);
  chooseDemoBot(game, grade);
  game.start({ mode: VERSUS, seed, demo: true, practice: true });
  const highRowAt = abi.REPORT_FIELD + (abi.FIELD_ROWS - HIGH_STACK_ROWS) * abi.FIELD_COLUMNS;
  const highRow = game.memory.subarray(highRowAt, highRowAt + abi.FIELD_COLUMNS);
  let played = 0;
  let highMs = 0;
  while (played < pieces && game.port(abi.PORT_SCENE) === abi.SCENE_DEMO) {
    game.update(game.nowMs + LOOK_EVERY_MS);
    game.command(abi.COMMAND_REPORT);
    if (highRow.some((cell) => cell !== 0)) highMs += LOOK_EVERY_MS;
    for (; played < game.port(abi.REPORT_PIECES); played++) {
      if (noise.fraction() * burst < pressure) game.command(abi.COMMAND_SEND_ROWS, burst);
    }
  }
  const { phase, timeMs } = game.report();
  return {
    survived: phase !== 'lost',
    pieces: played,
    attack: game.details().attack,
    timeMs,
    highMs,
  };
}

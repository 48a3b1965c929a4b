// The top grade on the emulated Pico, against a player who moves and turns at any moment.
import assert from 'node:assert/strict';
import * as abi from '../../assembly/interface.js';
import { Noise } from '../../host-sim/emulator/noise.js';
import { TURN, setUpGame } from '../emulated/support/games.js';
import { seatOnPico } from '../emulated/support/seats.js';
import type { Figure } from './figure.js';
import { type Latency, latency, timeEdge } from './probes.js';

export const PRESSES = [abi.BUTTON_LEFT, TURN, abi.BUTTON_RIGHT, TURN];
/** Up and down for longer than a switch bounces. */
export const REST_MS = 30;
/** In any match: the median, and the 99th percentile. */
export const MOVE_TARGETS_MS = { median: 0.8, worst: 1.3 };
const PACE = 2.5;

/** A round lasts for 20 s at least, since the player's first piece takes that long to fall. */
export function measureThinking(rounds: number, seconds: number): Figure[] {
  const moves: Latency[] = [];
  const total = { pieces: 0, ms: 0 };
  for (let seed = 1; seed <= rounds; seed++) {
    const twins = setUpGame({ mode: 'versus', opponent: abi.GRADE_COUNT, seed });
    const noise = new Noise(seed);
    const startMs = twins.nowMs;
    for (let press = 0; twins.nowMs < startMs + 1000 * seconds; press++) {
      twins.runTo(Math.floor(twins.nowMs) + REST_MS + 0.05 + 0.8 * noise.fraction());
      const timed = timeEdge(twins, PRESSES[press % PRESSES.length]!);
      if (timed) moves.push(timed);
      twins.wait(REST_MS);
      twins.hold(0);
    }
    const before = twins.node.seat(1)!.pieces;
    for (let ms = 0; ms < 1000 && twins.node.seat(1)!.pieces === before; ms++) twins.wait(1);
    twins.assertSamePicture('after thinking');
    const rival = seatOnPico(twins, 1);
    assert.deepEqual(rival, twins.node.seat(1));
    total.pieces += rival.pieces;
    total.ms += twins.nowMs - startMs;
  }
  return [
    {
      name: "Grade 7's pieces a second, the same as in Node",
      unit: '',
      value: Number(((1000 * total.pieces) / total.ms).toFixed(1)),
      target: PACE,
      isHigherBetter: true,
    },
    latency('Move or turn as grade 7 thinks, median', moves, 50, MOVE_TARGETS_MS.median),
    latency('Move or turn as grade 7 thinks, 99th percentile', moves, 99, MOVE_TARGETS_MS.worst),
  ];
}

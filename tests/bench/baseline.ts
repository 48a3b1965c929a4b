// The same game in a firmware that sends the whole screen every frame: whole_frames.c.
import * as abi from '../../assembly/interface.js';
import { Noise } from '../../host-sim/emulator/noise.js';
import { TURN } from '../emulated/support/games.js';
import { Twins } from '../emulated/support/twins.js';
import { type Figure, percentile } from './figure.js';
import { percentAwake, timeEdge } from './probes.js';
import { variantFirmware } from './variants.js';
import { startFirstGame } from './workloads.js';

const PRESSES = 30;
const LONGEST_LATENCY_MS = 40;
const BUTTONS = [abi.BUTTON_LEFT, TURN, abi.BUTTON_RIGHT];

export function baselineFigures(): Figure[] {
  const firmware = variantFirmware('baseline');
  const twins = startFirstGame(new Twins(firmware.flash(), firmware));
  const noise = new Noise(1);
  const movesMs: number[] = [];
  const percent = percentAwake(twins, () => {
    for (let press = 0; press < PRESSES; press++) {
      twins.wait(40 + (noise.word() % 20));
      // This firmware's game runs up to a frame behind Node's, so a fall could hide a move.
      if (twins.node.deadlineMs < twins.nowMs + LONGEST_LATENCY_MS) twins.wait(100);
      const button = BUTTONS[press % BUTTONS.length]!;
      const timed = timeEdge(twins, button, { longestMs: LONGEST_LATENCY_MS });
      if (timed) movesMs.push(timed.ms);
      twins.wait(20);
      twins.hold(0);
    }
  });
  const [value, samples] = [percentile(movesMs, 50), movesMs.length];
  return [
    { name: 'Baseline, whole frames: move or turn, median', unit: 'ms', value, samples },
    { name: 'Baseline, whole frames: awake', unit: '%', value: percent },
  ];
}

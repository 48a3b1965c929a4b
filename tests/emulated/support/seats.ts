import { Picomino } from '../../../host-sim/module/picomino.js';
import { moduleIn } from './firmware.js';
import type { Twins } from './twins.js';

/** One side's game as the Pico has it, read from a copy of the module's memory. */
export function seatOnPico(twins: Twins, seat: number) {
  const copy = new Picomino(moduleIn(twins.pico), { ownTape: true, nowMs: twins.node.nowMs });
  copy.memory.set(twins.picoMemory);
  return copy.seat(seat)!;
}

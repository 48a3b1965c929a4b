// The games that the benchmark measures and the profile explains.
import * as abi from '../../assembly/interface.js';
import type { StartRequest } from '../../host-sim/module/records.js';
import { HARD_DROP, stackOf } from '../emulated/support/games.js';
import type { Twins } from '../emulated/support/twins.js';

const scatteredGap = (width: number) => (row: number) => (row * 7) % width;

/** Low and high stacks, in the wide field and the usual one. */
export function demoGames(seed: number): StartRequest[] {
  return [
    { mode: 'pico', seed },
    { mode: 'pico', seed, field: stackOf(16, 14, scatteredGap(16)) },
    { mode: 'marathon', seed },
    { mode: 'marathon', seed, field: stackOf(10, 12, scatteredGap(10)) },
  ];
}

/** The costliest lock: an upright I, which the classic table deals, clears four under a high stack. */
export const FOUR_ROW_CLEAR: StartRequest = {
  mode: 'pico',
  seed: 1,
  queue: 'IT',
  field: stackOf(16, 16, () => 7).map((row, index) => (index < 12 ? `.${row.slice(1)}` : row)),
};

export type EdgeKind = 'release' | 'move or turn' | 'hard drop' | 'hard drop that clears' | 'other';

/** What the buttons that have just been given to `hold` did. */
export function kindOfEdge(twins: Twins): EdgeKind {
  const { held } = twins.node;
  if (twins.scene !== abi.SCENE_PLAY) return 'other';
  if (held === 0) return 'release';
  if (held !== HARD_DROP) return 'move or turn';
  const { phase } = twins.node.report();
  if (phase === 'falling') return 'hard drop';
  return phase === 'clearing' ? 'hard drop that clears' : 'other';
}

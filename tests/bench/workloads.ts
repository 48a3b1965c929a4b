// The games that the benchmark measures and the profile explains.
import assert from 'node:assert/strict';
import * as abi from '../../assembly/interface.js';
import { Picomino } from '../../host-sim/module/picomino.js';
import type { StartRequest } from '../../host-sim/module/records.js';
import { moduleIn } from '../emulated/support/firmware.js';
import { HARD_DROP, setUpGame, stackOf, startGame } from '../emulated/support/games.js';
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

/** Runs to just before the timer that makes `isSo` true. */
function runUpTo(twins: Twins, isSo: (node: Picomino) => boolean): Brink {
  const scout = new Picomino(moduleIn(twins.pico), { ownTape: true });
  scout.memory.set(twins.node.memory);
  scout.update(twins.node.nowMs, twins.node.held);
  while (!isSo(scout)) scout.update(scout.deadlineMs);
  twins.runTo(scout.nowMs - 0.5);
  return { twins, atMs: scout.nowMs };
}

/** A Pico that is about to make a large repaint, and when it will. */
export interface Brink {
  readonly twins: Twins;
  readonly atMs: number;
}

export function beforeCollapse(): Brink {
  const twins = setUpGame(FOUR_ROW_CLEAR);
  twins.wait(100);
  twins.tap(HARD_DROP);
  assert.equal(twins.node.report().lastLock?.lines, 4);
  return runUpTo(twins, (node) => node.report().phase === 'falling');
}

/** A is held on a game that has a score to enter. */
export function beforeRestart(): Brink {
  const twins = startGame({ mode: 'pico', seed: 1 });
  for (let piece = 0; piece < 6; piece++) twins.tap(HARD_DROP);
  twins.hold(abi.BUTTON_A);
  return runUpTo(twins, (node) => node.port(abi.PORT_SCENE) === abi.SCENE_PLAY);
}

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

// The games that the benchmark measures and the profile explains.
import assert from 'node:assert/strict';
import * as abi from '../../assembly/interface.js';
import { Picomino } from '../../host-sim/module/picomino.js';
import type { StartRequest } from '../../host-sim/module/records.js';
import { moduleIn } from '../emulated/support/firmware.js';
import { HARD_DROP, demoScript, setUpGame, stackOf, startGame } from '../emulated/support/games.js';
import type { Twins } from '../emulated/support/twins.js';

/** A piece and its ghost, where they were and are, and a few digits of the clock. */
const MOST_CELLS_OF_A_FALL = 24;

const LONGEST_APPROACH_MS = 5000;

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

export const STRONGEST_OPPONENT: StartRequest = { mode: 'versus', seed: 1, opponent: 7 };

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
  while (!isSo(scout)) {
    assert.ok(scout.deadlineMs < twins.nowMs + LONGEST_APPROACH_MS, 'the moment never came');
    scout.update(scout.deadlineMs);
  }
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

/** The banner of a four-row clear is about to be taken off the field, with the next piece in play. */
export function beforeEffect(): Brink {
  const { twins } = beforeCollapse();
  twins.wait(100);
  let before = twins.node.screen.slice();
  return runUpTo(twins, ({ screen }) => {
    const changed = screen.filter((cell, at) => cell !== before[at]).length;
    before = screen.slice();
    return changed > MOST_CELLS_OF_A_FALL;
  });
}

/** From the title, by the pins. Returns in the first millisecond of play. */
export function startFirstGame(twins: Twins): Twins {
  twins.wait(500);
  twins.hold(abi.BUTTON_A);
  twins.wait(40);
  twins.hold(0);
  twins.waitForScene(abi.SCENE_PLAY);
  return twins;
}

/** Of a game that the demo player's presses keep going for so many pieces. */
export function replayOf(twins: Twins, pieces: number): Uint8Array {
  const request = { mode: 'endless', seed: 1, fixedLevel: true };
  const game = new Picomino(moduleIn(twins.pico));
  game.start(request);
  for (const { atMs, buttons } of demoScript(twins, request, pieces)) game.update(atMs, buttons);
  while (game.port(abi.PORT_REPLAY_COUNT) === 0)
    game.update(game.nowMs + 100, game.held ^ HARD_DROP);
  assert.ok(game.report().pieces > pieces);
  return game.lastReplay()!;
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

// What the tests of recording and of watching have in common.
import assert from 'node:assert/strict';
import * as abi from '../../assembly/interface.js';
import { Player, outcomeOf, seededRandom } from './support.js';

export function watchToEnd(replay: Uint8Array) {
  const viewer = new Player({ entropy: 99, ownTape: replay.length < 0x4000 });
  assert.equal(viewer.playReplay(replay), abi.RESULT_OK);
  viewer.command(abi.COMMAND_SEEK, 2 ** 31 - 1);
  return viewer;
}

export function expectFaithful(game: Player) {
  const viewer = watchToEnd(game.lastReplay()!);
  assert.equal(viewer.report().verdict, 'same');
  assert.deepEqual(outcomeOf(viewer), outcomeOf(game));
}

export function mash(game: Player, seed: number, edges: number) {
  const random = seededRandom(seed);
  while (edges-- > 0 && game.scene === abi.SCENE_PLAY) {
    game.update(game.nowMs + random(200), game.held ^ (1 << random(8)));
  }
  game.update(game.nowMs, 0);
}

/** Quits, unless the match has ended by itself. */
export function end(game: Player) {
  game.command(abi.COMMAND_PAUSE);
  if (game.scene === abi.SCENE_PAUSE) game.quit();
  game.wait(2000);
}

/** At the results of a game that the demo player has played, for so long at most. */
export function demoOf(mode: string, ms = 60_000) {
  const game = new Player();
  game.start({ mode, seed: 1, demo: true });
  game.wait(ms);
  end(game);
  return game;
}

import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { B, DOWN, Player } from './support.js';

test('a host that stays awake has no deadline in a menu or a pause, but still gets the demo', () => {
  const game = new Player();
  game.command(abi.COMMAND_STAY_AWAKE);
  const expectRest = () => {
    // A press's click, and the wait for its repeat, take this long to end.
    game.wait(500);
    assert.equal(game.deadlineMs, Infinity);
  };
  game.choose('SETTINGS');
  expectRest();
  game.wait(60_000);
  game.tap(B);
  game.wait(16_000);
  assert.equal(game.scene, abi.SCENE_DEMO);

  game.start({ mode: 'marathon' });
  game.command(abi.COMMAND_PAUSE);
  expectRest();
  game.tap(DOWN);
  expectRest();
  const restored = new Player({ save: game.save() });
  restored.command(abi.COMMAND_STAY_AWAKE);
  assert.deepEqual([restored.scene, restored.deadlineMs], [abi.SCENE_PAUSE, Infinity]);
});

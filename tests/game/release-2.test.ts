// The second release's interface, and its games of `retro` and `master`, whose rules have since been
// corrected. Those games hold Down, sides and turns in every mixture, and between pieces too.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { OUTCOMES, released, releasedJson } from '../fixtures/release-2/index.js';
import { Player, outcomeOf } from './support.js';
import { watchToEnd } from './watching.js';

test('every constant of revision 1 of the interface keeps its value', () => {
  const { INTERFACE_REVISION, ...constants } = releasedJson('interface.json');
  assert.ok(abi.INTERFACE_REVISION >= INTERFACE_REVISION);
  for (const [name, value] of Object.entries(constants)) assert.equal(abi[name], value, name);
});

for (const [name, outcome] of Object.entries(OUTCOMES.replays)) {
  test(`the second release's ${name}.pmr ends as it was recorded`, () => {
    const viewer = watchToEnd(released(`${name}.pmr`));
    assert.equal(viewer.report().verdict, 'same');
    assert.deepEqual(outcomeOf(viewer), outcome);
  });
}

for (const [mode, outcome] of Object.entries(OUTCOMES.suspended)) {
  test(`the second release's suspended ${mode} goes on, to a replay that verifies`, () => {
    const game = new Player({ save: released(`${mode}.sav`) });
    assert.deepEqual(outcomeOf(game), outcome);
    game.resume();
    for (let presses = 0; game.scene === abi.SCENE_PLAY; presses++) {
      assert.ok(presses < 1000, 'the game does not end');
      game.holdFor(abi.ACTION_SOFT_DROP | abi.ACTION_TURN_CW, 700);
    }
    assert.equal(watchToEnd(game.lastReplay()!).report().verdict, 'same');
  });
}

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { Player } from './support.js';

function saveOfLoss(seed: number): Uint8Array {
  const game = new Player();
  game.start({ mode: 'endless', seed });
  game.topOut();
  return game.save();
}

test('merging scores asks for a store only when it has taken something new', () => {
  const [own, other] = [saveOfLoss(1), saveOfLoss(2)];
  const released = readFileSync('tests/fixtures/release-1/save.bin');
  const game = new Player({ save: own });
  const steps = [own, other, other, released, released, saveOfLoss(3).subarray(0, -1)].map(
    (save) => [game.mergeScores(save), game.port(abi.PORT_SAVE_COUNT)],
  );
  const { RESULT_OK: OK, RESULT_DAMAGED: DAMAGED } = abi;
  assert.deepEqual(steps, [
    [OK, 0],
    [OK, 1],
    [OK, 1],
    [OK, 2],
    [OK, 2],
    [DAMAGED, 2],
  ]);

  const stored = new Player({ save: game.save() });
  assert.deepEqual(stored.best('pico'), new Player({ save: released }).best('pico'));
  assert.equal(stored.scene, abi.SCENE_TITLE, "the other save's suspended game stays where it is");
});

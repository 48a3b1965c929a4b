// Puzzles, the drill and undo under wasm3, beside Node.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { HARD_DROP, TURN, startGame } from './support/games.js';
import { Twins } from './support/twins.js';

test('a puzzle is solved, and the drill corrects a miss, with the same pictures', () => {
  const twins = new Twins();
  twins.wait(1);
  for (const label of ['LEARN', 'PUZZLES']) twins.choose(label);
  twins.tap(abi.BUTTON_A);
  twins.assertSamePicture('the first puzzle');
  for (let moves = 0; moves < 3; moves++) twins.tap(abi.BUTTON_RIGHT);
  twins.tap(HARD_DROP);
  twins.wait(1000);
  assert.ok(twins.shows('NEXT PUZZLE'));
  twins.assertSamePicture('solved');

  twins.choose('MENU');
  twins.tap(abi.BUTTON_B);
  twins.choose('FINESSE');
  for (const button of [TURN, TURN, TURN, TURN, HARD_DROP]) twins.tap(button);
  assert.ok(twins.shows('DROP'));
  twins.assertSamePicture('the correction');
});

test('undo from the pause menu gives the same pictures', () => {
  const twins = startGame({ mode: 'zen', seed: 1 });
  for (let pieces = 0; pieces < 4; pieces++) twins.tap(HARD_DROP, 60);
  for (const pieces of [3, 2]) {
    twins.tap(abi.BUTTON_A);
    twins.choose('UNDO');
    twins.waitForScene(abi.SCENE_PLAY);
    assert.equal(twins.node.report().pieces, pieces);
    twins.assertSamePicture(`back to ${pieces} pieces`);
  }
});

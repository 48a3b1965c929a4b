import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { A, B, LEFT, Player, RIGHT } from './support.js';

const PANEL = { scanHz: 60 };
const scanOf = (game: Player) => game.port(abi.PORT_SCAN_HZ);
const scanAfterRestart = (game: Player) => scanOf(new Player({ host: PANEL, save: game.save() }));

function inLooks(host = PANEL): Player {
  const game = new Player({ host });
  for (const label of ['SETTINGS', 'LOOKS']) game.choose(label);
  return game;
}

test('a faster scan goes back by itself, and no save holds it meanwhile', () => {
  const game = inLooks();
  game.choose('SCAN RATE', RIGHT);
  game.wait(9000);
  game.expect('GOING BACK IN 1');
  assert.deepEqual([scanOf(game), scanAfterRestart(game)], [90, 0]);
  game.wait(1000);
  assert.equal(scanOf(game), 0);
  game.expect('60 HZ');
});

test('blind presses of A or B keep nothing, nor does a game that the host starts', () => {
  for (const blindly of [A, B]) {
    const game = inLooks();
    game.choose('SCAN RATE', LEFT);
    for (let taps = 0; taps < 5; taps++) game.tap(blindly);
    assert.deepEqual([scanOf(game), scanAfterRestart(game)], [0, 0]);
  }
  const game = inLooks();
  game.choose('SCAN RATE', LEFT);
  game.start({ mode: 'zen' });
  game.wait(10_000);
  assert.deepEqual([scanOf(game), game.scene], [0, abi.SCENE_PLAY]);
});

test('a rate that is confirmed lasts, and the usual one comes back unasked', () => {
  const game = inLooks();
  game.choose('SCAN RATE', LEFT);
  game.choose('YES');
  game.wait(11_000);
  assert.deepEqual([scanOf(game), scanAfterRestart(game)], [119, 119]);
  game.tap(RIGHT);
  assert.deepEqual([scanOf(game), scanAfterRestart(game)], [0, 0]);
});

test('a host that cannot scan faster is not offered it', () => {
  for (const scanHz of [0, 119]) {
    const game = inLooks({ scanHz });
    game.tap(abi.BUTTON_UP);
    assert.ok(game.shows('BRIGHTNESS') && !game.shows('SCAN RATE'));
  }
});

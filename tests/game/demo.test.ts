import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { A, B, DOWN, Player, countCells } from './support.js';

/** Shorter than any piece's life, so that every one is seen. */
const LOOK_EVERY_MS = 60;

for (const mode of ['pico', 'endless']) {
  test(`the demo player clears 10,000 lines of ${mode}, and every cell is accounted for`, () => {
    const game = new Player();
    const { width } = game.modes.find(({ name }) => name === mode)!;
    game.start({ mode, seed: 1, demo: true, fixedLevel: true });
    for (let before = game.report(); before.lines < 10_000;) {
      game.wait(LOOK_EVERY_MS);
      const now = game.report();
      const fullRows = now.field.filter((row) => !row.includes('.')).length;
      assert.equal(now.phase, fullRows > 0 ? 'clearing' : 'falling');
      assert.equal(countCells(now.field), 4 * now.pieces - width * (now.lines - fullRows));
      assert.ok(now.level === 1 && now.score >= before.score && now.pieces - before.pieces <= 1);
      for (const [x, y] of now.piece?.cells ?? [])
        assert.equal(now.field.at(-1 - y)?.[x] ?? '.', '.');
      before = now;
    }
  });
}

for (const mode of ['fifty', 'sprint', 'dig']) {
  test(`the demo player wins ${mode}`, () => {
    for (let seed = 1; seed <= 10; seed++) {
      const game = new Player();
      game.start({ mode, seed, demo: true });
      game.wait(600_000);
      assert.equal(game.report().phase, 'won', `seed ${seed}`);
      assert.deepEqual(game.best(mode), []);
    }
  });
}

test('a title left alone starts a silent demo, which a press only ends', () => {
  const game = new Player();
  game.wait(14_999);
  assert.equal(game.scene, abi.SCENE_TITLE);
  while (game.nowMs < 25_000) {
    game.update(game.deadlineMs);
    assert.equal(game.port(abi.PORT_TONE_HZ), 0);
  }
  game.expect('DEMO');
  assert.ok(game.report().pieces > 10);
  game.tap(A);
  assert.equal(game.scene, abi.SCENE_TITLE);
  assert.equal(game.port(abi.PORT_SAVE_COUNT), 0);
  assert.equal(game.lastReplay(), null);
});

test('with nothing played the panel dims, then sleeps, and the waking press does no more', () => {
  const game = new Player();
  const backlight = () => game.port(abi.PORT_BACKLIGHT);
  const full = backlight();
  game.wait(135_000);
  assert.ok(backlight() > 0 && backlight() < full / 4);
  game.wait(30_000);
  assert.equal(backlight(), 0);
  assert.equal(game.deadlineMs, Infinity);
  game.holdFor(DOWN, 2000);
  assert.equal(backlight(), full);
  game.expect('►PLAY');
});

test('a falling game is never dimmed, but zen left alone pauses and sleeps', () => {
  const game = new Player();
  game.start({ mode: 'marathon' });
  game.wait(70_000);
  assert.equal(game.scene, abi.SCENE_PLAY);
  game.start({ mode: 'zen' });
  game.tap(B);
  game.wait(60_000);
  assert.equal(game.port(abi.PORT_BACKLIGHT), 0);
  assert.equal(new Player({ save: game.save() }).report().pieces, 1);
});

test('a host that stays awake loses no press', () => {
  const game = new Player();
  game.command(abi.COMMAND_STAY_AWAKE);
  game.wait(3_600_000);
  assert.equal(game.deadlineMs, Infinity);
  game.tap(A);
  assert.equal(game.scene, abi.SCENE_PLAY);
});

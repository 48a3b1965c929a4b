// The screens say what is going on.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { Naming } from '../../host-sim/web/naming.js';
import { A, B, DOWN, LEFT, Player, RIGHT, UP } from './support.js';
import { demoOf } from './watching.js';

test('an undo says that it makes a zen game practice, before and after, and the results agree', () => {
  const game = new Player();
  game.pick('zen');
  game.tap(A, B, B, A, DOWN);
  game.expect('UNDO MAKES IT PRACTICE');
  game.tap(UP);
  assert.ok(!game.shows('PRACTICE'));
  game.resume();
  game.tap(abi.ACTION_UNDO);
  game.expect('UNDO MADE IT PRACTICE');
  game.wait(4000);
  game.tap(abi.ACTION_UNDO);
  assert.ok(!game.shows('UNDO MADE'));
  game.quit();
  game.expect('ZEN - PRACTICE');
});

test('practice is named on every kind of field, and a ranked game is not', () => {
  for (const mode of ['pico', 'sprint100', 'versus']) {
    const game = new Player();
    game.start({ mode });
    assert.ok(!game.shows('PRACTICE'), mode);
    game.start({ mode, queue: 'T' });
    game.expect('PRACTICE');
    game.quit();
    game.expect('PRACTICE');
  }
});

test('the results show the three figures that matter, large', () => {
  const figures = {
    marathon: (game) => [game.score, game.lines, game.level],
    sprint: (game) => [`${game.lines}LINES`, game.finesseFaults, (game.pieces / 10).toFixed(2)],
    master: (game) => ['GRADE9', game.level, '0:10'],
  };
  for (const [mode, wanted] of Object.entries(figures)) {
    const game = demoOf(mode, 10_000);
    const shown = wanted(game.report()).map(String);
    assert.equal(game.bigText.length, 4);
    assert.deepEqual(game.bigText.slice(1, 1 + shown.length), shown);
  }
});

test('one row of survival is a row', () => {
  const game = new Player();
  game.start({ mode: 'survival' });
  while (game.report().score === 0) game.tap(B, ...Array(20).fill(0));
  game.quit();
  assert.equal(game.bigText[1], '1ROW');
});

test('left and right turn to the other figures, and any other key leads back to the menu', () => {
  const game = demoOf('marathon', 5000);
  game.tap(RIGHT);
  game.expect('KEYS A PIECE');
  game.tap(A, LEFT);
  game.expect('ALL CLEARS');
  game.tap(B);
  game.expect('►PLAY AGAIN');
  game.click(40, 23);
  game.expect('SEED 1');
});

test('the scores are headed by what the mode counts', () => {
  for (const [mode, heading] of [
    ['survival', 'ROWSLINESTIME'],
    ['combo', 'COMBOLINESTIME'],
  ]) {
    const game = new Player();
    game.start({ mode, seed: 1 });
    const demo = new Player();
    demo.start({ mode, seed: 1, demo: true });
    while (demo.nowMs < 10_000 && demo.scene === abi.SCENE_DEMO) {
      demo.update(demo.deadlineMs);
      game.update(demo.nowMs, demo.report().actions);
    }
    game.topOut();
    game.choose('MENU');
    game.pick(mode);
    game.choose('SCORES');
    assert.equal(game.rows[5], heading);
  }
});

test('a prompt does not name a touch control twice', () => {
  const host = new Naming('touch').rename({ keyNames: Array(abi.KEY_COUNT).fill('') });
  const game = new Player({ host });
  game.tap(A);
  const prompts = Array.from({ length: 6 }, () => {
    const prompt = game.rows[0];
    game.wait(4000);
    return prompt;
  });
  assert.equal(
    prompts.join(' '),
    'MOVE:LEFTRIGHT PRESSTURNR HARDDROP:DROP SOFTDROP:DOWN PRESSHOLD PRESSPAUSE',
  );
});

test("the drill's outline stays whole wherever the ghost is", () => {
  const game = new Player();
  game.choose('LEARN');
  game.choose('FINESSE');
  const ghosts = new Set();
  for (const button of [...Array(5).fill(LEFT), ...Array(9).fill(RIGHT)]) {
    game.tap(button);
    assert.equal(game.rows.join('').split('[]').length - 1, 4);
    ghosts.add(game.rows.join('').split('░░').length - 1);
  }
  assert.ok(ghosts.size > 1, 'the ghost never met the outline');
});

test('LOOKS shows blocks as the theme, colours, ghost and grid are changed', () => {
  const game = new Player();
  game.choose('SETTINGS');
  game.choose('LOOKS');
  const sample = () => game.screen.slice(15 * 48, 19 * 48).join();
  const samples = new Set([sample()]);
  for (const label of ['THEME', 'COLOURS', 'COLOURS', 'GHOST', 'GRID']) {
    game.choose(label, RIGHT);
    samples.add(sample());
  }
  assert.equal(samples.size, 6);
});

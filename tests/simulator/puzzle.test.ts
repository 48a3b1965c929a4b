// Puzzles and shared positions in a terminal of 80 by 24.
import assert from 'node:assert/strict';
import { afterEach, test } from 'node:test';
import { fileOf } from './support/game.js';
import { KEYS, Window, closeWindows } from './support/window.js';

afterEach(closeWindows);

const PUZZLE = `title: A gap
hint: Move the piece over the gap
goal: lines 1
queue: I
field:
####....##
keys: right drop`;

test('--scenario plays a puzzle, with its hint, undo and the outcome', async () => {
  const window = Window.play(['--scenario', fileOf('puzzle.txt', PUZZLE)]);
  await window.until('the hint', () => window.text.includes('   Move the piece   '));
  window.type(' ');
  await window.sees('SOLUTION');
  window.type('u');
  await window.sees('GOAL');
  window.type(`${KEYS.right} `);
  await window.sees('Replay kept');
  assert.equal(await window.quit(), 0);
});

test('--scenario takes a fumen link, in the mode that is given', async () => {
  const link = '<https://fumen.zui.jp/?v115%40HhD8FeC8CeH8AeE8JeFLJ>';
  const window = Window.play(['--scenario', link, '--mode', 'marathon']);
  await window.sees('MARATHON');
  await window.until('the field', () => window.text.includes('██████ · · ·████████'));
  assert.equal(await window.quit(), 0);
});

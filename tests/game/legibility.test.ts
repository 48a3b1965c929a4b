import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { boardTour } from './board-tour.js';
import { tour } from './tour.js';
import { type Player } from './support.js';

/** The narrow font's glyphs are numbered as in ASCII. Its signs serve the wide font too. */
function narrowWords(game: Player) {
  return Array.from(game.screen, (cell) => String.fromCharCode(cell & 0xff))
    .join('')
    .match(/[A-Za-z0-9]+/g);
}

function touchingItems(game: Player) {
  const row = game.rows.findLastIndex((words) => /^[^A-Z]*►[A-Z]/.test(words));
  if (row < 0 || game.scene === abi.SCENE_REPLAY) return false;
  const column = game.text[row].indexOf('►') + 2;
  return [row - 1, row + 1].some((next) => /[A-Z]/.test(game.text[next]?.[column] ?? ''));
}

test('no screen has a word in the narrow font, or a list whose lines touch', () => {
  const faults = [];
  let stops = 0;
  for (const [name, game] of tour()) {
    stops++;
    if (narrowWords(game)) faults.push(`${name}: ${narrowWords(game)!.join(' ')}`);
    if (touchingItems(game)) faults.push(`${name}: lines touch`);
  }
  assert.deepEqual(faults, []);
  assert.ok(stops > 300);
});

test('nor has one that only some boards show', () => {
  for (const [name, game] of boardTour()) assert.equal(narrowWords(game), null, name);
});

// Saves and replays of format 2 must open whole in every later version.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { B, DOWN, Player, RIGHT, outcomeOf } from './support.js';

const fixture = (name: string) => readFileSync(`tests/fixtures/format-2/${name}`);
const { replays, save } = JSON.parse(fixture('outcomes.json').toString());

test('replays of the later modes, a match and an undo end as they were recorded', () => {
  assert.equal(Object.keys(replays).length, 7);
  for (const [name, outcome] of Object.entries(replays)) {
    const game = new Player();
    assert.equal(game.playReplay(fixture(`${name}.pmr`)), abi.RESULT_OK);
    game.command(abi.COMMAND_SEEK, 1e9);
    assert.equal(game.report().verdict, 'same', name);
    assert.deepEqual(outcomeOf(game), outcome);
  }
});

test('a save keeps its suspended match, with both fields and the rows that wait', () => {
  const game = new Player({ save: fixture('save.bin') });
  assert.deepEqual(outcomeOf(game), save.suspended);
  assert.deepEqual([game.seat(1)!.field, game.details().waiting], [save.rivalField, save.waiting]);
});

test('a save keeps its scores, totals, record, puzzles and settings', () => {
  const game = new Player({ save: fixture('save.bin') });
  for (const [mode, best] of Object.entries(save.best)) assert.deepEqual(game.best(mode), best);
  game.quit();
  game.choose('MENU');
  assert.equal(game.bigText.at(-1), 'RETRO');
  const pages = [
    ['LEARN', 'PUZZLES', '██ FIRST LINE'],
    ['SCORES', 'TOTALS', 'LINES 83'],
    ['SETTINGS', 'HANDLING', 'CLEAR DELAY 100 ms'],
    ['SETTINGS', 'BUTTONS', 'HALF TURN Y'],
    ['SETTINGS', 'LOOKS', '<Lagoon>'],
    ['SETTINGS', 'SOUND', 'MUSIC On'],
  ];
  for (const [first, second, words] of pages) {
    game.choose(first);
    game.choose(second);
    for (let moves = 0; moves < 16 && !game.shows(words); moves++) game.tap(DOWN);
    game.expect(words);
    game.tap(B, B);
  }
  game.choose('SCORES');
  for (let steps = 0; steps < game.modes.length && game.bigText[0] !== 'VERSUS'; steps++)
    game.tap(RIGHT);
  game.expect('RIVAL 3 1.00 0 1');
});

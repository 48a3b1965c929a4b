import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { Pair } from './duelling.js';
import { A, B, DOWN, LEFT, Player, RIGHT, UP } from './support.js';

const SIGNS = '-ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789';

/** From the title, for the player who is chosen there. A dash leaves a place empty. */
function spell(game: Player, name: string) {
  game.choose('NAME');
  for (const sign of name) game.tap(...Array(SIGNS.indexOf(sign)).fill(UP), RIGHT);
  game.tap(A);
  return game;
}

function play(game: Player, seed: number) {
  game.start({ mode: 'pico', seed });
  game.topOut();
  game.tap(B);
}

test('a player has no name at first, and nothing asks for one', () => {
  const game = new Player();
  play(game, 1);
  assert.equal(game.scene, abi.SCENE_TITLE);
  assert.ok(!('name' in game.best('pico')[0]));
});

test('four names are kept, and one step on the title changes between them', () => {
  const game = new Player();
  for (const name of ['ANA', 'B-2', '--Z', '007']) spell(game, name).tap(RIGHT);
  const again = new Player({ save: game.save() });
  again.expect('ANA: PRESS');
  for (const shown of ['4 007', '3 Z', '2 B2', '1 ANA']) {
    again.choose('NAME', LEFT);
    again.expect(`< ${shown} >`);
  }
});

test('a file that has no names, custom rules or levels takes none away', () => {
  const game = spell(new Player(), 'A');
  game.pick('custom');
  game.choose('LEVEL', RIGHT);
  game.choose('RULES');
  game.choose('WIDTH', LEFT);
  game.tap(B);
  const other = new Player();
  other.pick('custom');
  game.openSave(other.save());
  game.expect('A: PRESS');
  game.tap(A);
  assert.deepEqual([game.report().rules, game.report().level], ['width=9', 2]);
});

test('B leaves a name as it was, and dashes take it away', () => {
  const game = spell(new Player(), 'A');
  game.tap(A, UP, B);
  game.expect('< 1 A >');
  game.tap(A, DOWN, A);
  game.expect('< 1 --- >');
});

test('a best game carries its name, through a save, a merge and its replay', () => {
  const game = spell(new Player(), 'ANA');
  play(game, 1);
  game.choose('NAME', RIGHT);
  play(spell(game, 'BO'), 2);
  const other = new Player();
  other.mergeScores(game.save());
  assert.deepEqual(
    other
      .best('pico')
      .map(({ name }) => name)
      .sort(),
    ['ANA', 'BO'],
  );
  other.choose('SCORES');
  other.expect('ANA');
  assert.equal(other.describeReplay(game.lastReplay()!).name, 'BO');
});

test('a rival sees the name, in the lobby, beside the well and in the replay', () => {
  const saves = ['ANA', 'BO'].map((name) => ({ save: spell(new Player(), name).save() }));
  const pair = new Pair({ boot: [saves[0], saves[1]] }).open();
  const [one, other] = pair.sides;
  pair.untilBoth(abi.DUEL_MET);
  one.expect('BO');
  other.expect('ANA');
  pair.tap(0, A);
  pair.tap(1, A);
  pair.untilScene(abi.SCENE_PLAY);
  other.expect('BO 0-0 ANA');
  one.command(abi.COMMAND_LEAVE_DUEL);
  const { name, rivalName, opponent } = new Player().describeReplay(one.lastReplay()!);
  assert.deepEqual([name, rivalName, opponent], ['ANA', 'BO', abi.OPPONENT_PERSON]);
});

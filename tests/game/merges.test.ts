// Copies of the game on one store, and files from elsewhere.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { SETTING_TAG, saveOf, section } from './formats.js';
import { sectionIn, suspendedIn, totalsIn } from './ledger.js';
import { A, B, Player } from './support.js';

const [WINS, LOSSES] = [0x11, 0x12];
const [SHIFT_DELAY, THEME] = [SETTING_TAG + 2, SETTING_TAG + 14];
const THREE_MATCHES = readFileSync('tests/fixtures/cases/three-matches.sav');
const NOTHING = new Uint8Array();

/** Two copies that have both started from a save with one paused game. */
function twoOnOneGame() {
  const first = new Player({ entropy: 1 });
  first.tap(A, B, B, A);
  const base = first.save();
  return { first, second: new Player({ save: base, entropy: 2 }), base };
}

function playOnePiece(game: Player) {
  game.resume();
  game.tap(B, A);
}

const piecesIn = (save: Uint8Array) => suspendedIn(save).map(({ pieces }) => pieces);
const recordOf = (wins: number, losses: number) =>
  saveOf([section(WINS, [1, wins]), section(LOSSES, [1, losses])], 2);

for (const hasBase of [true, false]) {
  test(`a game that another copy has finished gives way, ${hasBase ? 'with' : 'without'} a base`, () => {
    const { first, second, base } = twoOnOneGame();
    second.resume();
    second.topOut();
    first.mergeSave(second.save(), hasBase ? base : undefined);
    assert.equal(first.scene, abi.SCENE_TITLE);
    first.expect('gone on somewhere else');
    assert.deepEqual(totalsIn(first.save()), { games: 1, pieces: second.report().pieces });
  });
}

test('a paused game follows the copy that has played it further', () => {
  const { first, second, base } = twoOnOneGame();
  playOnePiece(second);
  const count = first.port(abi.PORT_SAVE_COUNT);
  first.mergeSave(second.save(), base);
  assert.deepEqual([first.scene, first.report().pieces], [abi.SCENE_PAUSE, 3]);
  assert.deepEqual(piecesIn(first.save()), [3]);
  assert.equal(first.port(abi.PORT_SAVE_COUNT), count, 'there is nothing new to store');
});

test('play since the copies agreed outlives whatever the other has done with the game', () => {
  for (const isQuit of [true, false]) {
    const { first, second, base } = twoOnOneGame();
    playOnePiece(first);
    playOnePiece(first);
    if (isQuit) second.quit();
    else playOnePiece(second);
    first.mergeSave(second.save(), base);
    assert.deepEqual(piecesIn(first.save()), isQuit ? [4] : [4, 3]);
  }
});

test("one's own older save brings back no game that has ended, in a later run either", () => {
  const { first, base } = twoOnOneGame();
  playOnePiece(first);
  assert.equal(first.openSave(base), abi.RESULT_OK);
  assert.deepEqual(piecesIn(first.save()), [3]);
  first.quit();
  const later = new Player({ save: first.save() });
  assert.equal(later.openSave(base), abi.RESULT_OK);
  assert.equal(later.scene, abi.SCENE_TITLE);
  assert.deepEqual(totalsIn(later.save()), { games: 1, pieces: 3 });
});

test('a file brings its settings and its game, beside those that are here', () => {
  const [here, there] = [1, 2].map((entropy) => new Player({ entropy }));
  there.set(['THEME', 1]);
  there.choose('PLAY');
  there.tap(B, B, A);
  here.tap(A, B, A);
  here.openSave(there.save());
  assert.deepEqual([piecesIn(here.save()), sectionIn(here.save(), THEME)], [[1, 2], [1]]);
});

test('each copy keeps the settings that it has changed, and takes those that the other has', () => {
  const [first, second] = [new Player(), new Player()];
  first.set(['THEME', 1]);
  second.set(['SHIFT DELAY', -1]);
  const delay = sectionIn(second.save(), SHIFT_DELAY);
  first.mergeSave(second.save(), NOTHING);
  const shared = first.save();
  assert.deepEqual([sectionIn(shared, THEME), sectionIn(shared, SHIFT_DELAY)], [[1], delay]);

  const third = new Player({ save: shared });
  third.set(['THEME', -1]);
  first.mergeSave(third.save(), shared);
  assert.equal(sectionIn(first.save(), THEME), undefined, 'a return to the default is a change');
});

test('records add up against a base, and the larger stands without one', () => {
  const merged = (base?: Uint8Array) => {
    const game = new Player({ save: recordOf(0, 1) });
    game.mergeSave(recordOf(1, 1), base);
    return [WINS, LOSSES].map((tag) => sectionIn(game.save(), tag)![1]);
  };
  assert.deepEqual(merged(NOTHING), [1, 2]);
  assert.deepEqual(merged(recordOf(0, 1)), [1, 1]);
  assert.deepEqual(merged(), [1, 1]);
});

test('three suspended matches are all offered, after any number of saves', () => {
  const game = new Player({ save: THREE_MATCHES });
  game.set(['THEME', 1]);
  const matches = suspendedIn(THREE_MATCHES);
  assert.equal(matches.length, 3);
  assert.deepEqual(suspendedIn(game.save()), matches);
});

test('the game that has waited longest makes room, is counted, and the player is told', () => {
  const game = new Player({ save: saveOf([section(0x30, Array(1300).fill(1))], 2) });
  let count = 0;
  while (!game.shows('No room for a paused game')) {
    assert.ok(++count < 30, 'the save never fills');
    game.start({ mode: 'endless', practice: true });
    game.start({ mode: 'endless', seed: count });
    game.tap(B, B, B, A);
  }
  const seeds = suspendedIn(game.save()).map(({ seed }) => seed);
  assert.ok(count > 4);
  assert.deepEqual(
    seeds,
    Array.from({ length: count - 1 }, (_, index) => count - index),
  );
  assert.deepEqual(totalsIn(game.save()), { games: count, pieces: 3 * count });
});

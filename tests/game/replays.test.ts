import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { number, replayOf, reseal, seal } from './formats.js';
import { A, B, LEFT, MODE_NAMES, Player, UP, X, outcomeOf, seededRandom } from './support.js';
import { demoOf, end, expectFaithful, mash, watchToEnd } from './watching.js';

const END = 0xff;
const HARD_DROP = 0x40;
const LEFT_AND_DOWN = 0x05;
const DAY_MS = 86_400_000;

test('a replay gives the same game in every mode, whatever the settings of player and viewer', () => {
  for (const mode of MODE_NAMES) {
    for (let seed = 0; seed < 5; seed++) {
      const game = new Player({ entropy: seed });
      game.set(['SHIFT RATE', -seed], ['LAYOUT', seed % 2], ['DOUBLE TAP', 1]);
      game.start({ mode, level: 1 + 4 * seed });
      mash(game, seed, 400);
      end(game);
      expectFaithful(game);
    }
  }
});

test('a replay spans pauses and changes of handling', () => {
  const game = new Player();
  game.start({ mode: 'zen' });
  mash(game, 1, 50);
  game.tap(A);
  game.set(['SHIFT DELAY', -6], ['SHIFT RATE', -4]);
  game.resume();
  mash(game, 2, 200);
  end(game);
  expectFaithful(game);
});

test('a game resumed from a save, or set up by hand, is recorded from that position', () => {
  const first = new Player();
  first.tap(A, LEFT, B, B, A);
  const resumed = new Player({ save: first.save() });
  resumed.resume();
  mash(resumed, 3, 100);
  end(resumed);
  expectFaithful(resumed);

  for (const rows of [3, 23]) {
    const setUp = new Player();
    setUp.start({ mode: 'dig', queue: 'TTI', field: Array(rows).fill('#...##..L#') });
    mash(setUp, 4, 100);
    end(setUp);
    expectFaithful(setUp);
  }
});

test('a game too long for the tape says so and plays on, and a lent tape keeps it', () => {
  for (const ownTape of [true, false]) {
    const game = new Player({ ownTape });
    game.start({ mode: 'endless', seed: 1, demo: true, fixedLevel: true });
    let said = false;
    while (game.port(abi.PORT_TAPE_WRITTEN) < 20_000) {
      game.wait(1000);
      said ||= game.shows('Too long to keep');
    }
    assert.equal(said, ownTape);
    game.quit();
    if (!ownTape) expectFaithful(game);
    game.choose('WATCH IT');
    assert.equal(game.shows('That game was too long to keep'), ownTape);
  }
});

test('a host that drains the ring gets a whole replay, however long', () => {
  const game = new Player();
  const [tape, size] = [game.port(abi.PORT_TAPE), game.port(abi.PORT_TAPE_BYTES)];
  const drained: number[] = [];
  const drain = () => {
    while (drained.length < game.port(abi.PORT_TAPE_WRITTEN)) {
      drained.push(game.memory[tape + (drained.length % size)]);
    }
  };
  game.start({ mode: 'pico', seed: 1, demo: true, fixedLevel: true });
  for (; drained.length < 3 * size; drain()) game.wait(10_000);
  game.quit();
  drain();
  assert.deepEqual(outcomeOf(watchToEnd(Uint8Array.from(drained))), outcomeOf(game));
});

test('a replay across the end of the ring plays', () => {
  const game = demoOf('sprint');
  const size = game.port(abi.PORT_TAPE_BYTES);
  while (game.port(abi.PORT_REPLAY_END) <= size) {
    game.command(abi.COMMAND_RESTART);
    game.wait(60_000);
  }
  assert.equal(game.command(abi.COMMAND_PLAY_REPLAY), abi.RESULT_OK);
  game.wait(60_000);
  assert.equal(game.report().verdict, 'same');
});

test('a replay that plays out differently says so', () => {
  const verdictFor = (score: number) => {
    const events: [number, number][] = [
      [10, HARD_DROP],
      [5, END],
    ];
    return watchToEnd(replayOf(events, [0, 15, score, 0, 1]));
  };
  assert.equal(verdictFor(38).report().verdict, 'same');
  assert.equal(verdictFor(9000).report().verdict, 'different');
  assert.equal(verdictFor(9000).report().score, 38);
  verdictFor(9000).expect('did not end as recorded');
});

test('a foreign, damaged or newer replay is refused for that reason', () => {
  const good = replayOf([[5, END]], [0, 5, 0, 0, 0]);
  const cases = [
    [good, abi.RESULT_OK],
    [Buffer.from('not a replay'), abi.RESULT_WRONG_KIND],
    [good.subarray(0, -1), abi.RESULT_DAMAGED],
    [good.with(8, 2), abi.RESULT_DAMAGED],
    [replayOf([[5, 0x81]], []), abi.RESULT_DAMAGED],
    [replayOf([[5, HARD_DROP]], []), abi.RESULT_DAMAGED],
    [replayOf(Array(3).fill([999_999_999, 0]), [0, END, 0, 0, 0, 0, 0]), abi.RESULT_DAMAGED],
    [replayOf([[5, END]], [0, 5, 0, 0, 0], 4), abi.RESULT_NEWER],
    [replayOf([[5, END]], [0, 5, 0, 0, 0], 2), abi.RESULT_DAMAGED],
  ] as const;
  for (const [replay, result] of cases) {
    assert.equal(new Player().playReplay(replay), result);
    if (result !== abi.RESULT_OK) assert.equal(new Player().describeReplay(replay), result);
  }
});

test('an intact replay of an unknown mode is said to be that, in either format', () => {
  const ownRow = replayOf([[5, END]], [0, 5, 0, 0, 0]).with(5, 9);
  const later = demoOf('dig').lastReplay()!;
  // After the header come the match's run, the count of the options, and the mode's id.
  const ownId = later.with(5 + 1 + later[5] + 1, 77);
  for (const replay of [ownRow, ownId].map(reseal)) {
    const game = new Player();
    assert.equal(game.describeReplay(replay), abi.RESULT_UNKNOWN_MODE);
    assert.equal(game.playReplay(replay), abi.RESULT_UNKNOWN_MODE);
    game.expect('That replay is of an unknown mode');
  }
});

test('a resealed replay with any bytes changed is refused, or can be watched and played on', () => {
  const random = seededRandom(11);
  const replays = ['versus', 'master', 'survival'].map((mode) => {
    const game = new Player();
    game.start({ mode, seed: 1, queue: 'T', opponent: mode === 'versus' ? 3 : undefined });
    mash(game, 5, 60);
    end(game);
    return game.lastReplay()!;
  });
  const game = new Player();
  const results = new Set<number>();
  for (let run = 0; run < 3000; run++) {
    const bytes = replays[run % replays.length].slice();
    for (let count = 1 + random(2); count > 0; count--) {
      bytes[random(bytes.length)] = random(2) ? random(4) : random(256);
    }
    const result = game.playReplay(reseal(bytes));
    results.add(result);
    if (result !== abi.RESULT_OK) continue;
    game.command(abi.COMMAND_SEEK, 2 ** 31 - 1);
    assert.notEqual(game.report().verdict, null);
    game.tap(X, X, UP, A);
    game.wait(2000);
    game.command(abi.COMMAND_PAUSE);
  }
  assert.equal(results.size, 5);
});

test('a replay that a host writes over is given up, and the module goes on', () => {
  const game = demoOf('sprint');
  game.choose('WATCH IT');
  game.wait(1000);
  const tape = game.port(abi.PORT_TAPE);
  game.memory.fill(0xf0, tape, tape + game.port(abi.PORT_TAPE_BYTES));
  game.wait(5000);
  assert.equal(game.scene, abi.SCENE_RESULTS);
});

test('a huge gap with keys held is not played far past the time recorded with it', () => {
  const zenWithFastestHandling = [8, 1, 0, 1, 1, 1, 400, 0].flatMap(number);
  const events = [0, LEFT_AND_DOWN, ...number(999_999_999), END];
  const replay = seal([
    ...Buffer.from('PMRP'),
    1,
    ...zenWithFastestHandling,
    ...events,
    0,
    0,
    0,
    0,
    0,
  ]);
  assert.equal(replay.length, 31);
  const { verdict, pieces } = watchToEnd(replay).report();
  assert.deepEqual([verdict, pieces], ['different', 0]);
});

test('zen left open for 12 days, or for 60, verifies', () => {
  for (const days of [12, 60]) {
    const game = new Player();
    game.command(abi.COMMAND_STAY_AWAKE);
    game.start({ mode: 'zen' });
    mash(game, 1, 20);
    for (let day = 0; day < days; day++) game.wait(DAY_MS);
    mash(game, 2, 20);
    end(game);
    assert.equal(game.report().timeMs, 999_999_999);
    expectFaithful(game);
  }
});

test('the replays of format 1 play as they were recorded', () => {
  for (const [folder, index, count] of [
    ['tests/fixtures', 'format-1.json', 3],
    ['tests/fixtures/release-1', 'outcomes.json', 9],
  ] as const) {
    const { replays } = JSON.parse(readFileSync(`${folder}/${index}`, 'utf8'));
    assert.equal(Object.keys(replays).length, count);
    for (const [name, outcome] of Object.entries(replays)) {
      const viewer = watchToEnd(readFileSync(`${folder}/${basename(name, '.pmr')}.pmr`));
      assert.equal(viewer.report().verdict, 'same');
      assert.deepEqual(outcomeOf(viewer), outcome);
    }
  }
});

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { replayOf } from './formats.js';
import {
  A,
  B,
  DOWN,
  LEFT,
  MODE_NAMES,
  Player,
  RIGHT,
  UP,
  outcomeOf,
  seededRandom,
} from './support.js';

const END = 0xff;
const HARD_DROP = 0x40;

function watchToEnd(replay: Uint8Array) {
  const viewer = new Player({ entropy: 99, ownTape: false });
  assert.equal(viewer.playReplay(replay), abi.RESULT_OK);
  viewer.command(abi.COMMAND_SEEK, 2 ** 31 - 1);
  return viewer;
}

function expectFaithful(game: Player) {
  const viewer = watchToEnd(game.lastReplay()!);
  assert.equal(viewer.report().verdict, 'same');
  assert.deepEqual(outcomeOf(viewer), outcomeOf(game));
}

function mash(game: Player, seed: number, edges: number) {
  const random = seededRandom(seed);
  while (edges-- > 0 && game.scene === abi.SCENE_PLAY) {
    game.update(game.nowMs + random(200), game.held ^ (1 << random(8)));
  }
  game.update(game.nowMs, 0);
}

function end(game: Player) {
  if (game.scene !== abi.SCENE_RESULTS) game.quit();
}

function demoOfSprint() {
  const game = new Player();
  game.start({ mode: 'sprint', seed: 1, demo: true });
  while (game.scene === abi.SCENE_DEMO) game.wait(1000);
  game.wait(1000);
  return game;
}

test('a replay gives the same game in every mode, whatever the settings of player and viewer', () => {
  for (const mode of MODE_NAMES) {
    for (let seed = 0; seed < 10; seed++) {
      const game = new Player({ entropy: seed });
      game.set(['SHIFT RATE', -(seed % 5)], ['LAYOUT', seed % 2], ['DOUBLE TAP', 1]);
      game.start({ mode, level: 1 + 2 * seed });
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

test('the last game can be watched, with pause, speed and seeking', () => {
  const game = demoOfSprint();
  const outcome = outcomeOf(game);
  const passing = (ms: number) => {
    const before = game.report().replayAtMs;
    game.wait(ms);
    return game.report().replayAtMs - before;
  };
  game.choose('MENU');
  game.choose('LAST GAME');
  const speeds = [0, UP, A, A, DOWN, DOWN].map((button) => {
    game.tap(button);
    return passing(1000);
  });
  assert.deepEqual(speeds, [1000, 2000, 0, 2000, 1000, 500]);

  game.tap(A);
  const paused = { report: game.report(), screen: game.screen.slice() };
  game.tap(RIGHT);
  assert.equal(game.report().replayAtMs, paused.report.replayAtMs + 5000);
  game.tap(LEFT);
  assert.deepEqual({ report: game.report(), screen: game.screen.slice() }, paused);

  game.tap(A);
  game.wait(100_000);
  game.expect('End of the replay');
  assert.deepEqual(outcomeOf(game), outcome);
});

test('leaving a replay goes back to the results that it was chosen from', () => {
  const game = demoOfSprint();
  game.tap(DOWN);
  const results = game.rows;
  game.tap(A);
  game.wait(3000);
  game.tap(B);
  assert.deepEqual(game.rows, results);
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
  const game = demoOfSprint();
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
  verdictFor(9000).expect('did not end as it was recorded');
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
    [replayOf([[5, END]], [0, 5, 0, 0, 0], 2), abi.RESULT_NEWER],
  ] as const;
  for (const [replay, result] of cases) assert.equal(new Player().playReplay(replay), result);
});

test('the replays of format 1 play as they were recorded', () => {
  const { replays } = JSON.parse(readFileSync('tests/fixtures/format-1.json', 'utf8'));
  assert.equal(Object.keys(replays).length, 3);
  for (const [name, outcome] of Object.entries(replays)) {
    const viewer = watchToEnd(readFileSync(`tests/fixtures/${name}`));
    assert.equal(viewer.report().verdict, 'same');
    assert.deepEqual(outcomeOf(viewer), outcome);
  }
});

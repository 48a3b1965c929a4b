// The replay viewer: its timeline, its steps, and playing on.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { screenText } from '../../host-sim/module/picture.js';
import {
  A,
  B,
  COUNTDOWN_MS,
  DOWN,
  LEFT,
  Player,
  RIGHT,
  UP,
  X,
  Y,
  outcomeOf,
  seededRandom,
} from './support.js';
import { demoOf, end, expectFaithful, mash } from './watching.js';

const TIMELINE_CELLS = 22;
const TIMELINE_COLUMN = abi.SCREEN_COLUMNS - TIMELINE_CELLS;
const BAR_ROW = abi.SCREEN_ROWS - 1;

function timelineOf(game: Player) {
  return screenText(game.screen, game.art)[BAR_ROW].slice(TIMELINE_COLUMN);
}

/** Lets a wind finish. Returns how long that took. */
function settle(game: Player) {
  const startMs = game.nowMs;
  while (game.deadlineMs - game.nowMs <= 10) game.update(game.deadlineMs);
  return game.nowMs - startMs;
}

function step(game: Player, held: number) {
  game.holdFor(held, 0);
  return settle(game);
}

function watchPaused(game: Player) {
  game.choose('WATCH IT', 0);
  game.holdFor(A, 0);
  game.command(abi.COMMAND_PAUSE);
  settle(game);
  return game;
}

/** Eleven pieces, a second apart. The third wastes two presses and the ninth wastes four. */
function gameWithTwoFaults() {
  const game = new Player();
  game.start({ mode: 'zen', seed: 1, queue: 'I'.repeat(20) });
  for (let piece = 1; piece <= 11; piece++) {
    const waggles = { 3: 1, 9: 2 }[piece] ?? 0;
    for (let count = 0; count < waggles; count++) game.tap(LEFT, RIGHT);
    game.update(1000 * piece - 500);
    game.tap(B);
  }
  game.update(11_000);
  end(game);
  return game;
}

test('the last game can be watched, with pause, speed and seeking', () => {
  const game = demoOf('sprint');
  const outcome = outcomeOf(game);
  const passing = (ms: number) => {
    const before = game.report().replayAtMs;
    game.wait(ms);
    return game.report().replayAtMs - before;
  };
  game.choose('MENU');
  game.choose('SCORES');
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
  const game = demoOf('sprint');
  game.choose('WATCH IT', 0);
  const results = game.rows;
  game.tap(A);
  game.wait(3000);
  game.tap(B);
  assert.deepEqual(game.rows, results);
});

test('the timeline shows where the replay is and where its faults are, and takes a click', () => {
  const game = watchPaused(gameWithTwoFaults());
  assert.equal(timelineOf(game), '█───┼───────────┼─────');
  game.tap(A);
  game.wait(5300);
  assert.equal(timelineOf(game), '────┼─────█─────┼─────');
  game.click(TIMELINE_COLUMN + 20, BAR_ROW);
  settle(game);
  assert.equal(timelineOf(game), '────┼───────────┼───█─');
});

test('the fault tool goes from fault to fault, marks the piece, and stays put at the last', () => {
  const game = watchPaused(gameWithTwoFaults());
  game.tap(DOWN, DOWN);
  game.expect('2 faults');
  const stops = [RIGHT, RIGHT, RIGHT, LEFT, LEFT, Y, Y, LEFT].map((button) => {
    step(game, button);
    return game.report().pieces;
  });
  assert.deepEqual(stops, [3, 9, 9, 3, 3, 4, 5, 3]);
  game.expect('2 extra keys');
  assert.deepEqual(
    game.rows.flatMap((row, y) => (row.includes('[][][][]') ? y : [])),
    [20],
  );
});

test('stepping either way shows each piece as it locked, whatever came before', () => {
  for (const mode of ['sprint', 'versus', 'pico']) {
    const game = watchPaused(demoOf(mode, 45_000));
    const look = () => ({ seats: [game.seat(0), game.seat(1)], rows: game.rows });
    const seen = [look()];
    for (step(game, Y); game.report().verdict === null; step(game, Y)) seen.push(look());
    assert.ok(seen.length > 50, `${seen.length} steps`);

    const random = seededRandom(3);
    game.command(abi.COMMAND_SEEK, 0);
    for (let at = 0, runs = 0; runs < 12; runs++) {
      for (const to = random(seen.length); at !== to; at += Math.sign(to - at)) {
        step(game, to < at ? X : Y);
      }
      assert.deepEqual(look(), seen[at]);
    }
  }
});

test('a step back late in a long game is quick, and keeps the picture up', () => {
  const game = watchPaused(demoOf('endless', 150_000));
  game.command(abi.COMMAND_SEEK, 149_000);
  const { pieces } = game.report();
  assert.ok(pieces > 400);
  step(game, X);
  for (let back = 1; back <= 40; back++) {
    game.holdFor(X, 0);
    game.expect('NEXT');
    const ms = settle(game);
    assert.ok(ms <= 100, `a step took ${ms} ms`);
    assert.equal(game.report().pieces, pieces - back);
  }
});

test('a held direction steps on, and a keyboard steps with its two turns but not with Up', () => {
  const game = watchPaused(demoOf('sprint'));
  game.tap(DOWN);
  game.holdFor(RIGHT, 1000);
  assert.equal(game.report().pieces, 7);
  for (const key of [abi.ACTION_TURN_CW, abi.ACTION_TURN_CW, abi.ACTION_TURN_CCW]) step(game, key);
  game.holdFor(abi.ACTION_TURN_CW | abi.MENU_UP, 1000);
  assert.equal(game.report().pieces, 8);
  game.expect('◄TIME►');
});

test('the panel takes clicks', () => {
  const game = watchPaused(demoOf('sprint'));
  for (const column of [46, 46, 46, 37]) {
    game.click(column, 20);
    settle(game);
  }
  assert.equal(game.report().pieces, 2);
  game.click(40, 22);
  assert.equal(game.scene, abi.SCENE_COUNTDOWN);
});

test('playing on is practice from that very position, which a restart comes back to', () => {
  for (const mode of ['marathon', 'versus', 'master', 'survival', 'pico']) {
    const game = watchPaused(demoOf(mode, 12_000));
    game.command(abi.COMMAND_SEEK, 8000);
    const position = () => ({
      ...outcomeOf(game),
      next: game.details().next,
      rival: game.seat(1)?.field,
    });
    const watched = position();
    game.choose('PLAY ON');
    for (let tries = 0; tries < 2; tries++) {
      assert.deepEqual([game.scene, position()], [abi.SCENE_COUNTDOWN, watched]);
      game.wait(COUNTDOWN_MS);
      mash(game, tries, 40);
      end(game);
      assert.ok(game.report().pieces > watched.pieces);
      expectFaithful(game);
      game.command(abi.COMMAND_ASK_RESTART);
    }
    assert.deepEqual([game.details().practice, game.best(mode)], [true, []]);
  }
});

test('playing on from a ranked game enters no table, and spares a suspended game', () => {
  const game = new Player();
  game.start({ mode: 'endless', seed: 1 });
  game.topOut();
  const [best, replay] = [game.best('endless'), game.lastReplay()!];
  game.start({ mode: 'zen' });
  game.tap(B, B);
  game.playReplay(replay);
  game.command(abi.COMMAND_SEEK, 2 ** 31 - 1);
  game.command(abi.COMMAND_PAUSE);
  game.choose('PLAY ON');
  game.expect('The game is over here');

  for (let back = 0; back < 5; back++) step(game, X);
  game.tap(A);
  game.wait(COUNTDOWN_MS);
  game.tap(LEFT, LEFT, LEFT, LEFT);
  game.topOut();
  assert.deepEqual(game.best('endless'), best);
  game.choose('MENU');
  assert.deepEqual(
    [game.scene, game.report().mode, game.report().pieces],
    [abi.SCENE_PAUSE, 'zen', 2],
  );
});

test('the bots play as ever after a replay has borrowed their memory', () => {
  const [fresh, used] = [new Player(), watchPaused(demoOf('versus'))];
  used.command(abi.COMMAND_SEEK, 55_000);
  const [one, other] = [fresh, used].map((game) => {
    game.start({ mode: 'versus', seed: 2, demo: true });
    game.wait(10_000);
    return [outcomeOf(game), game.seat(1)?.field];
  });
  assert.deepEqual(one, other);
});

// Where one feature meets another.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { suspendedIn, totalsIn } from './ledger.js';
import {
  A,
  COUNTDOWN_MS,
  DOWN,
  LEFT,
  MODE_NAMES,
  Player,
  RIGHT,
  UP,
  X,
  seededRandom,
} from './support.js';
import { watchToEnd } from './watching.js';

const DROP = abi.ACTION_HARD_DROP;

function waitFor(game: Player, isThere: () => boolean) {
  for (let waits = 0; !isThere(); waits++) {
    assert.ok(waits < 5000, 'it never comes');
    game.wait(200);
  }
}

function loseFirstRound(game: Player) {
  while (game.scene === abi.SCENE_PLAY) game.tap(DROP);
  game.expect('LOST');
}

/** Random play clears a line in a few games of a hundred. */
function roundLostWithOneLine() {
  for (let seed = 1; seed < 500; seed++) {
    const random = seededRandom(seed);
    const game = new Player();
    game.start({ mode: 'versus', seed, opponent: 1 });
    while (game.scene === abi.SCENE_PLAY) {
      game.tap(...Array<number>(random(6)).fill(random(2) ? LEFT : RIGHT), DROP);
    }
    if (game.report().lines === 1) return game;
  }
  assert.fail('no line was cleared');
}

test('a press ends the title’s demo in the countdown between its rounds too', () => {
  const countdown = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].find((entropy) => {
    const game = new Player({ entropy });
    game.pick('versus');
    while (game.nowMs < 140_000 && game.scene !== abi.SCENE_COUNTDOWN) game.wait(1000);
    if (game.scene !== abi.SCENE_COUNTDOWN) return false;
    game.tap(X);
    assert.equal(game.scene, abi.SCENE_TITLE);
    return true;
  });
  assert.ok(countdown, 'no demo had a second round');
});

test('the pause button works between rounds', () => {
  const game = new Player();
  game.start({ mode: 'versus', seed: 1 });
  loseFirstRound(game);
  game.tap(A);
  game.wait(10_000);
  assert.equal(game.scene, abi.SCENE_PAUSE);
  game.resume();
  assert.deepEqual([game.scene, game.report().pieces], [abi.SCENE_PLAY, 0]);
});

test('NEXT RIVAL after playing on from a replay is a ranked match, and spares a suspended game', () => {
  const shown = new Player();
  shown.start({ mode: 'versus', seed: 1, demo: true, opponent: 1 });
  waitFor(shown, () => shown.details().roundsWon === 2);
  const game = new Player();
  game.tap(A, DROP, DROP, A);
  game.playReplay(shown.lastReplay()!);
  game.command(abi.COMMAND_SEEK, game.report().replayMs - 1);
  game.tap(A, UP, A);
  waitFor(game, () => game.shows('NEXT RIVAL'));
  game.choose('NEXT RIVAL');
  assert.deepEqual([game.report().pieces, game.details().roundsWon], [0, 0]);
  game.wait(COUNTDOWN_MS);
  game.tap(DROP, A);
  assert.deepEqual(
    suspendedIn(game.save()).map(({ mode, pieces }) => `${mode} ${pieces}`),
    ['versus 1', 'pico 2'],
  );
});

test('a zen game that used undo is still the suspended one after playing on from a replay', () => {
  const game = new Player();
  game.start({ mode: 'endless', seed: 1 });
  game.topOut();
  const replay = game.lastReplay()!;
  game.start({ mode: 'zen', seed: 2 });
  game.tap(DROP, DROP, abi.ACTION_UNDO, A);
  game.playReplay(replay);
  game.tap(A, UP, A);
  game.quit();
  game.choose('MENU');
  game.resume();
  game.tap(DROP, DROP, A);
  assert.deepEqual(
    suspendedIn(game.save()).map(({ pieces }) => pieces),
    [3],
  );
});

test('WATCH IT shows the game of its results, though that was given up as soon as it came back', () => {
  const earlier = new Player();
  earlier.start({ mode: 'zen', seed: 1 });
  earlier.tap(DROP, DROP, A);
  const game = new Player({ save: earlier.save(), host: { flags: abi.HOST_KEEPS_REPLAYS } });
  game.quit();
  game.choose('WATCH IT');
  assert.equal(game.port(abi.PORT_REPLAY_WANTED), 0);
  assert.deepEqual(
    [game.scene, game.report().mode, game.report().pieces],
    [abi.SCENE_REPLAY, 'zen', 2],
  );
});

test('a restart comes back to a position from a replay, however much has run over the tape', () => {
  const game = new Player();
  game.start({ mode: 'marathon', seed: 7 });
  game.tap(DROP, DROP, DROP);
  game.wait(500);
  game.quit();
  game.choose('WATCH IT');
  game.wait(150);
  game.tap(A, UP, A);
  const { field, seed } = game.report();
  assert.ok(field.length > 0);
  game.wait(COUNTDOWN_MS);
  for (let undos = 0; undos < 200; undos++) game.tap(DROP, abi.ACTION_UNDO);
  assert.ok(game.port(abi.PORT_TAPE_WRITTEN) > game.port(abi.PORT_TAPE_BYTES));
  game.command(abi.COMMAND_RESTART);
  assert.deepEqual([game.report().field, game.report().seed], [field, seed]);
});

test('no undo follows the end of the time, and a replay that has one opens', () => {
  const game = new Player();
  game.command(abi.COMMAND_STAY_AWAKE);
  const lesson = [...Buffer.from('Title\0\0\0\0')];
  game.start({ mode: 'ultra', queue: 'OOO', goal: { kind: 'lines', count: 1 }, lesson });
  game.tap(DROP);
  game.wait(121_000);
  game.expect('TRY AGAIN');
  assert.ok(!game.shows('UNDO'));
  const viewer = watchToEnd(readFileSync('tests/fixtures/cases/ultra-undo.pmr'));
  assert.equal(viewer.report().verdict, 'same');
});

test('a request that is refused changes nothing, not even what a restart gives', () => {
  const refused = [{ level: 100 }, { field: ['##########'] }, { field: ['...........#'] }];
  for (const practice of [true, false]) {
    for (const more of [...refused, ...refused.map((each) => ({ ...each, lesson: [0] }))]) {
      const game = new Player();
      game.start({ mode: 'marathon', seed: 5, practice });
      game.tap(DROP);
      const before = game.report();
      assert.throws(() => game.start({ mode: 'endless', ...more }));
      assert.deepEqual([game.scene, game.report()], [abi.SCENE_PLAY, before]);
      game.command(abi.COMMAND_RESTART);
      assert.deepEqual([game.report().mode, game.report().seed], ['marathon', 5]);
    }
  }
});

test('the restart key asks first in the menus of a paused race, and not while it runs', () => {
  const game = new Player();
  game.start({ mode: 'sprint' });
  game.tap(DROP, DROP, DROP, A);
  game.choose('SETTINGS');
  game.command(abi.COMMAND_ASK_RESTART);
  game.expect('RESTART?');
  game.choose('NO');
  game.resume();
  assert.equal(game.report().pieces, 3);
  game.command(abi.COMMAND_ASK_RESTART);
  assert.equal(game.report().pieces, 0);
});

test('the restart key asks twice in a custom game, which may be timed for an hour', () => {
  const game = new Player();
  game.start({ mode: 'custom', rules: 'time=3600' });
  game.tap(DROP, DROP, DROP);
  game.command(abi.COMMAND_ASK_RESTART);
  assert.equal(game.report().pieces, 3);
});

test('a chosen seed lasts through restarts and a resume, until PLAY AGAIN', () => {
  const game = new Player();
  game.tap(A);
  game.topOut();
  const { seed } = game.report();
  game.choose('SAME PIECES');
  game.command(abi.COMMAND_ASK_RESTART);
  assert.equal(game.report().seed, seed);
  game.tap(DROP, A);
  const later = new Player({ save: game.save() });
  later.command(abi.COMMAND_RESTART);
  assert.equal(later.report().seed, seed);
  later.topOut();
  assert.equal(totalsIn(later.save()).games, 3);
  later.choose('PLAY AGAIN');
  assert.notEqual(later.report().seed, seed);
});

test('an undo from the pause menu is in the save', () => {
  const game = new Player();
  game.start({ mode: 'zen', seed: 1 });
  game.tap(DROP, DROP, A);
  game.choose('UNDO');
  game.command(abi.COMMAND_PAUSE);
  assert.equal(new Player({ save: game.save() }).report().pieces, 1);
});

test('a key held as a puzzle resumes is charged, and is no new press', () => {
  const game = new Player();
  game.choose('LEARN');
  game.choose('PUZZLES');
  game.tap(A, A);
  game.update(game.nowMs, abi.ACTION_LEFT);
  game.update(game.nowMs, abi.ACTION_LEFT | A);
  game.update(game.nowMs + 300, abi.ACTION_LEFT);
  assert.deepEqual([game.column, game.details().keys], [0, 0]);
});

test('the longest pause menu leaves the bar whole', () => {
  const game = new Player();
  game.start({ mode: 'zen', seed: 1, lesson: [...Buffer.from('Title\0A hint\0\0\0')] });
  game.tap(A);
  const bar = game.screen.slice(-abi.SCREEN_COLUMNS).map((cell) => cell >> 8);
  game.resume();
  game.tap(DROP, A);
  game.expect('UNDO');
  game.expect('HINT');
  assert.deepEqual(
    game.screen.slice(-abi.SCREEN_COLUMNS).map((cell) => cell >> 8),
    bar,
  );
});

test('totals count the lines of every round once, across power cuts', () => {
  const game = roundLostWithOneLine();
  for (const goesOn of [false, true]) {
    const later = new Player({ save: game.save() });
    if (goesOn) later.resume();
    later.quit();
    later.choose('MENU');
    later.choose('SCORES');
    later.choose('TOTALS');
    assert.ok(
      later.rows.some((row) => /LINES1$/i.test(row)),
      later.rows.join('\n'),
    );
  }
});

test('on a random walk through every scene, replays verify, practice ranks nowhere, and no key sticks', () => {
  const menuKeys = [UP, DOWN, DOWN, LEFT, RIGHT, A, A, abi.BUTTON_B, X];
  let replays = 0;
  for (let seed = 1; seed <= 12; seed++) {
    const random = seededRandom(seed);
    const game = new Player({ entropy: seed });
    for (let step = 0, count = 0; step < 3000; step++) {
      const chance = random(100);
      const mode = MODE_NAMES[random(MODE_NAMES.length)];
      if (chance === 0) game.start({ mode, practice: random(2) === 0 });
      else if (chance === 1) game.command(random(2) ? abi.COMMAND_ASK_RESTART : abi.COMMAND_PAUSE);
      else if (game.scene !== abi.SCENE_PLAY) game.tap(menuKeys[random(menuKeys.length)]);
      else game.update(game.nowMs + random(150), game.held ^ (abi.ACTION_UNDO << random(9)));
      if (game.scene === abi.SCENE_PLAY && random(3) === 0) {
        game.update(game.nowMs, 0);
        assert.ok(game.scene !== abi.SCENE_PLAY || !game.report().actions, `seed ${seed}`);
      }
      if (game.port(abi.PORT_REPLAY_COUNT) === count) continue;
      count = game.port(abi.PORT_REPLAY_COUNT);
      replays++;
      const viewer = watchToEnd(game.lastReplay()!);
      assert.equal(viewer.report().verdict, 'same', `seed ${seed}, step ${step}`);
      if (viewer.port(abi.REPORT_FLAGS) & abi.GAME_PRACTICE)
        assert.equal(game.port(abi.PORT_REPLAY_BEST_OF), 0);
    }
  }
  assert.ok(replays > 100, String(replays));
});

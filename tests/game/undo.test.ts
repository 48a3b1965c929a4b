import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import type { StartRequest } from '../../host-sim/module/records.js';
import { B, COUNTDOWN_MS, Player, Y, outcomeOf, seededRandom } from './support.js';

const { ACTION_HARD_DROP: DROP, ACTION_HOLD: HOLD, ACTION_UNDO: UNDO } = abi;
const { ACTION_LEFT: LEFT, ACTION_RIGHT: RIGHT, ACTION_TURN_CW: TURN } = abi;
const PROMISED_DEPTH = 20;

function started(request: StartRequest) {
  const game = new Player({ ownTape: false });
  game.start(request);
  return game;
}

/** All that an undo puts back. */
function momentOf(game: Player) {
  const { score, lines, level, pieces, finesseFaults, field, piece, hold } = game.report();
  const { next, combo, chained, longestCombo } = game.details();
  const figures = { score, lines, level, pieces, finesseFaults, combo, chained, longestCombo };
  return { ...figures, field, kind: piece?.kind, hold, next };
}

/** Places a piece, and returns as the next comes. */
function place(game: Player, ...keys: number[]) {
  const { pieces } = game.report();
  game.tap(...keys);
  if (game.report().pieces === pieces) game.tap(DROP);
  // Some modes have no hard drop.
  while (game.report().pieces === pieces) game.holdFor(abi.ACTION_SOFT_DROP, 100);
  while (game.report().phase === 'clearing') game.wait(20);
}

function randomKeys(below: (limit: number) => number) {
  return [
    ...(below(5) === 0 ? [HOLD] : []),
    ...Array(below(4)).fill(TURN),
    ...Array(below(6)).fill(below(2) ? LEFT : RIGHT),
  ];
}

/** Undoes as far as is promised, and checks each moment on the way. */
function unwind(game: Player, moments: object[], message?: string) {
  for (const moment of moments.slice(-PROMISED_DEPTH).reverse()) {
    game.tap(UNDO);
    assert.deepEqual(momentOf(game), moment, message);
  }
}

function verdictOf(game: Player) {
  const end = outcomeOf(game);
  game.quit();
  const viewer = new Player({ ownTape: false });
  assert.equal(viewer.playReplay(game.lastReplay()!), abi.RESULT_OK);
  viewer.command(abi.COMMAND_SEEK, viewer.report().replayMs);
  assert.deepEqual(viewer.report().field, end.field);
  return viewer.report().verdict;
}

test('in zen, any mix of pieces and undos goes back through the same moments, and verifies', () => {
  const below = seededRandom(1);
  const game = started({ mode: 'zen', seed: 1 });
  const moments: object[] = [];
  let wipes = 0;
  for (let round = 0; round < 8; round++) {
    for (let count = PROMISED_DEPTH + below(30); count > 0; count--) {
      const before = momentOf(game);
      moments.push(before);
      place(game, ...randomKeys(below));
      wipes += Number(before.field.length > game.report().field.length + 4);
    }
    unwind(game, moments.splice(-(round % 2 ? PROMISED_DEPTH : 1 + below(PROMISED_DEPTH))));
  }
  assert.ok(wipes > 3, 'the stack topped out');
  assert.equal(verdictOf(game), 'same');
});

test('practice in each mode without attacks can be undone, and verifies', () => {
  for (const { name } of new Player().modes.filter(({ hasAttacks }) => !hasAttacks)) {
    const below = seededRandom(2);
    const game = started({ mode: name, seed: 2, practice: true });
    const moments = [];
    for (let count = 0; count < (name === 'combo' ? 1 : 3); count++) {
      moments.push(momentOf(game));
      if (name === 'survival') game.wait(3100);
      place(game, ...randomKeys(below));
    }
    unwind(game, moments, name);
    assert.equal(verdictOf(game), 'same', name);
  }
});

test('20 clears in a row under a high stack can all be undone, with a long queue', () => {
  const below = seededRandom(3);
  const side = () => Array.from({ length: 3 }, () => 'TLJZSOI'[below(7)]).join('');
  const field = Array.from({ length: 20 }, () => `${side()}....${side()}`);
  const queue = `${'I'.repeat(20)}${'TLJZSO'.repeat(4)}`;
  const game = started({ mode: 'zen', field, queue });
  const moments = field.map(() => {
    const moment = momentOf(game);
    place(game);
    return moment;
  });
  assert.equal(game.report().lines, 20);
  unwind(game, moments);
  const dealt = Array.from(queue, () => {
    const { kind } = game.report().piece!;
    place(game);
    return kind;
  });
  assert.equal(dealt.join(''), queue);
});

test('the same keys after an undo give the same game', () => {
  const [plain, undone] = [0, 5].map((detour) => {
    const game = started({ mode: 'zen', seed: 4 });
    for (let count = 0; count < detour; count++) place(game, HOLD, LEFT);
    for (let count = 0; count < detour; count++) game.tap(UNDO);
    const below = seededRandom(4);
    for (let count = 0; count < 15; count++) place(game, ...randomKeys(below));
    return momentOf(game);
  });
  assert.deepEqual(undone, plain);
});

test('an undo while rows clear puts them back, and one too many does nothing', () => {
  const game = started({ mode: 'zen', field: ['###....###'], queue: 'IT' });
  const start = momentOf(game);
  game.tap(DROP);
  assert.equal(game.report().phase, 'clearing');
  game.tap(UNDO, UNDO);
  assert.deepEqual(momentOf(game), start);
});

test('a held undo takes back one piece', () => {
  const game = started({ mode: 'zen' });
  for (let count = 0; count < 3; count++) place(game);
  game.holdFor(UNDO, 2000);
  assert.equal(game.report().pieces, 2);
});

test('undo is in the pause menu when there is something to undo, and can be given a button', () => {
  const game = new Player();
  game.choose('SETTINGS');
  game.choose('BUTTONS');
  game.choose('UNDO');
  game.tap(Y, B, B);
  game.start({ mode: 'zen' });
  place(game);
  place(game);
  game.tap(Y);
  assert.equal(game.report().pieces, 1);
  game.command(abi.COMMAND_PAUSE);
  game.choose('UNDO');
  game.wait(COUNTDOWN_MS);
  assert.deepEqual([game.scene, game.report().pieces], [abi.SCENE_PLAY, 0]);
  game.command(abi.COMMAND_PAUSE);
  assert.ok(!game.shows('UNDO'));
});

test('a game that used undo is never ranked, even after a restart of the device', () => {
  const bestAfter = (undoes: boolean) => {
    const game = started({ mode: 'zen', seed: 5 });
    const below = seededRandom(5);
    while (game.report().lines === 0) place(game, ...randomKeys(below));
    place(game);
    if (undoes) game.tap(UNDO);
    game.command(abi.COMMAND_PAUSE);
    const later = new Player({ save: game.save() });
    later.quit();
    return later.best('zen').length;
  };
  assert.deepEqual([bestAfter(false), bestAfter(true)], [1, 0]);
});

test('a ranked game, and one with attacks, has no undo', () => {
  for (const request of [{ mode: 'sprint' }, { mode: 'versus', practice: true }]) {
    const game = started(request);
    place(game);
    game.tap(UNDO);
    assert.equal(game.report().pieces, 1, request.mode);
  }
});

test('undo and the bot, which share their memory, leave each other nothing', () => {
  const demoOf = (game: Player) => {
    game.start({ mode: 'marathon', seed: 6, demo: true });
    game.wait(5000);
    return outcomeOf(game);
  };
  const game = new Player();
  const first = demoOf(game);
  game.start({ mode: 'zen', field: Array(23).fill('#.........') });
  const moments = [1, 2, 3].map(() => {
    const moment = momentOf(game);
    place(game);
    game.command(abi.COMMAND_PAUSE);
    game.resume();
    return moment;
  });
  unwind(game, moments);
  assert.deepEqual(demoOf(game), first);
});

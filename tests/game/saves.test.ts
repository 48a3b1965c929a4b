import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import type { StartRequest } from '../../host-sim/module/records.js';
import {
  BINDINGS_TAG,
  GAME_TAG,
  SETTING_TAG,
  bestOf,
  number,
  saveOf,
  saveWithGame,
  section,
} from './formats.js';
import {
  A,
  B,
  COUNTDOWN_MS,
  LEFT,
  MODE_NAMES,
  Player,
  RIGHT,
  outcomeOf,
  seededRandom,
} from './support.js';

const NEWER = 3;

const loadResult = (save: Uint8Array) => new Player({ save }).port(abi.PORT_SAVE_RESULT);
const scoresOf = (game: Player, mode: string) => game.best(mode).map(({ score }) => score);

test('a paused game comes back from its save and plays on exactly the same', () => {
  // A resumed opponent thinks afresh, so a match has a test of its own.
  MODE_NAMES.filter((mode) => mode !== 'versus').forEach((mode, seed) => {
    for (let cut = 5; cut < 80; cut += 11) {
      const random = seededRandom(seed + cut);
      const original = new Player();
      original.start({ mode, seed, level: 1 + random(8) });
      const players = [original];
      for (let edge = 0; edge < 120; edge++) {
        if (edge === cut && original.scene === abi.SCENE_PLAY) {
          original.update(original.nowMs, 0);
          original.tap(A);
          players.push(new Player({ save: original.save() }));
          assert.equal(players[1].scene, abi.SCENE_PAUSE);
          for (const each of players) each.holdFor(A, COUNTDOWN_MS);
        }
        const [waitMs, bit] = [random(150), abi.ACTION_LEFT << random(7)];
        for (const each of players) each.update(each.nowMs + waitMs, each.held ^ bit);
      }
      if (cut < 10) assert.equal(players.length, 2);
      assert.deepEqual(outcomeOf(players.at(-1)!), outcomeOf(original));
    }
  });
});

test('a game paused while rows clear goes on with its early turn', () => {
  const game = new Player();
  for (let seed = 0; game.report().phase !== 'clearing'; seed++) {
    assert.ok(seed < 1000);
    game.start({ mode: 'dig', seed });
    game.tap(abi.ACTION_TURN_CW);
    game.holdFor(B, 10);
  }
  game.tap(abi.ACTION_TURN_CW, A);
  const again = new Player({ save: game.save() });
  assert.equal(again.report().phase, 'clearing');
  for (const each of [game, again]) each.holdFor(A, COUNTDOWN_MS + 200);
  assert.deepEqual(again.report(), game.report());
});

test('a finished game leaves its score and no suspended game', () => {
  const game = new Player();
  game.tap(A, B, A);
  game.resume();
  game.topOut();
  const again = new Player({ save: game.save() });
  assert.equal(again.scene, abi.SCENE_TITLE);
  assert.deepEqual(scoresOf(again, 'pico'), [game.report().score]);
});

test('the best five are the highest scores, or the quickest wins', () => {
  const game = new Player({ save: saveOf([bestOf(0, 3, 9, 1, 7, 5, 8), bestOf(5, 3, 9, 1)]) });
  assert.deepEqual(scoresOf(game, 'pico'), [9, 8, 7, 5, 3]);
  game.start({ mode: 'sprint' });
  game.topOut();
  assert.deepEqual(scoresOf(game, 'sprint'), [1, 3, 9]);
});

test('practice and replays leave a suspended game alone, and a new game keeps its score', () => {
  const game = new Player({ save: saveWithGame({ score: 500, lines: 1 }) });
  game.start({ mode: 'endless', queue: 'T' });
  game.topOut();
  game.choose('WATCH IT');
  game.tap(B, B);
  assert.equal(game.scene, abi.SCENE_PAUSE);
  assert.equal(game.report().score, 500);
  assert.equal(game.port(abi.PORT_SAVE_COUNT), 0);

  game.start({ mode: 'zen' });
  game.tap(A);
  assert.deepEqual(scoresOf(new Player({ save: game.save() }), 'endless'), [500]);
});

test('any one damaged byte, or any cut, gives defaults and says so', () => {
  const game = new Player();
  game.tap(LEFT, A, B, A);
  const save = game.save();
  for (let at = 0; at < save.length; at++) {
    const wanted = at === 4 ? abi.RESULT_NEWER : abi.RESULT_DAMAGED;
    assert.equal(loadResult(save.with(at, save[at] ^ 0x10)), wanted, `byte ${at}`);
    assert.equal(loadResult(save.subarray(0, at)), at === 0 ? abi.RESULT_OK : abi.RESULT_DAMAGED);
  }
  const damaged = new Player({ save: save.subarray(0, -1) });
  damaged.wait(20_000);
  damaged.expect('The save was damaged');
  assert.equal(damaged.bigText.at(-1), 'PICO');
});

test('a value out of range costs its own section, and never the scores', () => {
  const gameOf = (save: Uint8Array) => [...save.subarray(5, -4)];
  const wrong = [
    section(SETTING_TAG + 1, [21]),
    section(SETTING_TAG + 10, [3]),
    section(SETTING_TAG + 12, [0]),
    section(SETTING_TAG + 2, []),
    section(BINDINGS_TAG, [1, 1, 1, 1, 1, 1, 1, 1]),
    bestOf(0, 1_000_000_000),
    section(GAME_TAG, Array(2000).fill(1)),
    gameOf(saveWithGame({ x: 8 })),
    gameOf(saveWithGame({ mode: 6, ms: 120_000 })),
  ];
  for (const part of wrong) {
    const game = new Player({
      save: saveOf([bestOf(0, 9), part, section(SETTING_TAG, [3]), bestOf(3, 7)]),
    });
    assert.equal(game.port(abi.PORT_SAVE_RESULT), abi.RESULT_OK);
    assert.deepEqual([scoresOf(game, 'pico'), scoresOf(game, 'marathon')], [[9], [7]]);
    game.expect('The rest is kept');
    game.tap(A, B);
    assert.deepEqual([game.report().mode, game.report().pieces], ['marathon', 1]);
  }
  assert.deepEqual(scoresOf(new Player({ save: saveOf([bestOf(0, 9, 1e9, 5)]) }), 'pico'), [9, 5]);
  assert.equal(loadResult(saveOf([[0x30, 9, 0]])), abi.RESULT_DAMAGED);
});

test('the best five take no game from a level that the menu lacks, nor one given up with no line', () => {
  const ranks = (request: StartRequest, end: (game: Player) => void) => {
    const game = new Player();
    game.start(request);
    game.tap(B);
    end(game);
    return game.best(request.mode).length === 1;
  };
  assert.ok(ranks({ mode: 'ultra' }, (game) => game.topOut()));
  assert.ok(ranks({ mode: 'marathon', level: 20 }, (game) => game.topOut()));
  assert.ok(!ranks({ mode: 'ultra', level: 99 }, (game) => game.topOut()));
  assert.ok(!ranks({ mode: 'marathon', level: 21 }, (game) => game.topOut()));
  assert.ok(!ranks({ mode: 'marathon' }, (game) => game.quit()));
});

test('a game with a chosen seed is marked among the best, in later runs too', () => {
  for (const seed of [7, undefined]) {
    const game = new Player();
    game.start({ mode: 'pico', seed });
    game.topOut();
    const again = new Player({ save: game.save() });
    again.choose('SCORES');
    assert.equal(again.shows('with a chosen seed'), seed !== undefined);
  }
});

test('totals count every ranked game, and merging a save twice adds nothing', () => {
  const game = new Player();
  let pieces = 0;
  for (const mode of ['pico', 'sprint']) {
    game.start({ mode });
    game.topOut();
    pieces += game.report().pieces;
  }
  const other = new Player();
  for (let merges = 0; merges < 2; merges++) other.mergeScores(game.save());
  other.choose('SCORES');
  other.choose('TOTALS');
  assert.ok(
    other.rows.includes('GAMES2') && other.rows.includes(`PIECES${pieces}`),
    other.rows.join(),
  );
});

test('two copies that share a save each keep their paused game', () => {
  const [first, second] = [1, 2].map((entropy) => new Player({ entropy }));
  first.tap(A, B, A);
  second.tap(A, B, B, A);
  second.mergeSave(first.save());
  const later = new Player({ save: second.save() });
  assert.equal(later.report().pieces, 2);
  later.quit();
  later.choose('MENU');
  assert.deepEqual([later.scene, later.report().pieces], [abi.SCENE_PAUSE, 1]);
});

test('sections of unknown tags are kept', () => {
  const unknown = [section(0x30, [1, 2, 3]), bestOf(40, 77), section(SETTING_TAG + 40, [1])];
  const game = new Player({ save: saveOf(unknown) });
  game.tap(A, B, A);
  assert.ok(Buffer.from(game.save()).includes(Buffer.from(unknown.flat())));
  assert.equal(loadResult(game.save()), abi.RESULT_OK);
});

test('a mode that this version lacks costs nothing of the save', () => {
  const itsGame = [...saveWithGame({ mode: 40 }).subarray(5, -4)];
  const game = new Player({ save: saveOf([section(SETTING_TAG, [40]), bestOf(0, 7), itsGame]) });
  assert.deepEqual(scoresOf(game, 'pico'), [7]);
  game.tap(A, B, A);
  assert.ok(Buffer.from(game.save()).includes(Buffer.from(itsGame)));
  assert.equal(new Player({ save: game.save() }).report().pieces, 1);
});

test('a newer save is never overwritten, nor one too full to keep whole', () => {
  const big = section(0x30, Array(2000).fill(0));
  for (const save of [saveOf([], NEWER), saveOf([big, big], NEWER), saveOf([big])]) {
    const game = new Player({ save });
    game.expect('newer version');
    game.tap(RIGHT, A, B, A);
    assert.equal(game.scene, abi.SCENE_PAUSE);
    assert.equal(game.port(abi.PORT_SAVE_COUNT), 0);
  }
  const running = new Player();
  assert.equal(running.mergeSave(saveOf([], NEWER)), abi.RESULT_NEWER);
  running.tap(LEFT);
  assert.equal(running.port(abi.PORT_SAVE_COUNT), 0);
});

test("merging takes another copy's scores once, and spares its suspended game", () => {
  const game = new Player({ save: saveOf([bestOf(0, 9, 5)]) });
  assert.equal(game.mergeSave(saveOf([bestOf(0, 7, 5), section(SETTING_TAG, [3])])), abi.RESULT_OK);
  assert.deepEqual(scoresOf(game, 'pico'), [9, 7, 5]);
  assert.equal(game.bigText.at(-1), 'PICO');

  game.mergeSave(saveWithGame({ score: 500 }));
  game.tap(A);
  game.topOut();
  assert.equal(new Player({ save: game.save() }).report().score, 500);
});

test('a save with every table full, and a match under two high stacks, leaves a quarter of its room', () => {
  const run = (...values: number[]) => [values.length, ...values].flatMap(number);
  const standing = (rank: number) => run(99_999_999 - rank, 9999, 999, 99_999_999 + rank, 1);
  const ledger = (index: number, count: number, value: number) =>
    section(0x10 + index, run(...Array(count).fill(value)));
  const ranked = new Player().modes.filter(({ isDuel, rules }) => !isDuel && !rules);
  const tables = ranked.map(({ id, ranksByTime }) => {
    const splits = run(...Array(ranksByTime ? 10 : 0).fill(999_999));
    return section(0x05, [...number(id), 5, ...[0, 1, 2, 3, 4].flatMap(standing), ...splits]);
  });
  const ledgers = [
    ledger(0, 8, 99_999_999),
    ledger(1, 7, 9999),
    ledger(2, 7, 9999),
    ledger(8, 8, -1),
  ];
  const game = new Player({ save: saveOf([...tables, ...ledgers], 2) });
  game.set(
    ...[
      'SHIFT DELAY',
      'SHIFT RATE',
      'SOFT DROP',
      'CLEAR DELAY',
      'DOUBLE TAP',
      'DIAGONALS',
      'THEME',
      'COLOURS',
      'GHOST',
      'GRID',
      'PREVIEWS',
      'BRIGHTNESS',
      'EFFECTS',
      'MUSIC',
    ].map((label) => [label, 1]),
  );
  game.start({ mode: 'versus', seed: 1, opponent: 1 });
  while (game.report().field.length < 17) game.tap(B);
  game.tap(A);
  const rivalsRows = 23 - game.seat(1)!.field.length;
  assert.ok(
    game.save().length + 10 * rivalsRows < 0.75 * abi.SAVE_CAPACITY,
    `${game.save().length} bytes`,
  );

  const again = new Player({ save: game.save() });
  assert.deepEqual([again.scene, again.report().mode], [abi.SCENE_PAUSE, 'versus']);
  for (const { name } of ranked) assert.equal(again.best(name).length, 5);
});

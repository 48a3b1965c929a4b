import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import * as abi from '../../assembly/interface.js';
import { lookUpCell } from '../../host-sim/module/art.js';
import { bestOf, saveOf } from './formats.js';
import {
  A,
  B,
  COUNTDOWN_MS,
  DOWN,
  LEFT,
  MODE_NAMES,
  PRESS,
  Player,
  RIGHT,
  UP,
  X,
  Y,
} from './support.js';

function pausedWithOnePiece() {
  const game = new Player();
  game.tap(A, B, A);
  return game;
}

test('one press of A starts pico', () => {
  const game = new Player();
  game.update(0, A);
  assert.equal(game.scene, abi.SCENE_PLAY);
  assert.equal(game.report().mode, 'pico');
});

test('the picker shows every mode with its own picture and words, and one more press plays it', () => {
  const game = new Player();
  game.choose('LEVEL', LEFT);
  const levels = { pico: 20, retro: 0, master: 0 };
  const seen = new Set();
  for (const mode of MODE_NAMES) {
    game.pick(mode);
    assert.equal(game.bigText.at(-1), mode.toUpperCase());
    game.choose('MODES');
    const picture = Array.from({ length: 5 }, (_, y) =>
      game.screen.slice(48 * (8 + y) + 26, 48 * (9 + y)),
    );
    seen.add(game.rows.slice(20, 23).join()).add(picture.join());
    game.tap(B);
    game.choose('PLAY');
    const report = game.report();
    assert.deepEqual([report.mode, report.level], [mode, levels[mode] ?? 1]);
    game.quit();
    game.choose('MENU');
  }
  assert.equal(seen.size, 2 * MODE_NAMES.length);
});

test('the picker shows the best result, and neither it nor the scores change the mode unasked', () => {
  const game = new Player({ save: saveOf([bestOf(5, 61_234)]) });
  game.choose('MODES');
  game.tap(RIGHT);
  game.expect('RACE');
  game.expect('1:01.234');
  game.tap(B);
  game.choose('SCORES');
  game.tap(RIGHT, RIGHT, B);
  game.choose('PLAY');
  assert.equal(game.report().mode, 'pico');
});

test('a timed game from the menu shows its field through a countdown, and hides it in pause', () => {
  const blocks = (game: Player) =>
    [...game.screen].filter((cell) => lookUpCell(game.art, cell).glyph.marked).length;
  for (const mode of ['sprint', 'dig', 'ultra', 'marathon']) {
    const isTimed = mode !== 'marathon';
    const game = new Player();
    game.pick(mode);
    game.holdFor(A, COUNTDOWN_MS - 1);
    assert.equal(game.scene, isTimed ? abi.SCENE_COUNTDOWN : abi.SCENE_PLAY);
    assert.equal(game.report().timeMs, isTimed ? 0 : COUNTDOWN_MS - 1);
    assert.ok(blocks(game) >= 6 * 8);
    game.wait(1);
    game.tap(A);
    assert.equal(blocks(game) === 0, isTimed, mode);
  }
});

test('a direction held through a pause is charged, and costs no finesse fault', () => {
  const game = new Player();
  game.start({ mode: 'marathon', queue: 'O' });
  game.update(game.nowMs, LEFT);
  for (const held of [A, 0, A, 0]) game.update(game.nowMs + 20, held | abi.ACTION_LEFT);
  game.wait(COUNTDOWN_MS + 100);
  assert.equal(game.column, 0);
  game.tap(B);
  assert.equal(game.report().finesseFaults, 0);
});

test('the restart key asks twice once an untimed game has three pieces down, and keeps its replay', () => {
  for (const [mode, pieces, asks] of [
    ['pico', 2, false],
    ['pico', 3, true],
    ['sprint', 3, false],
  ] as const) {
    const game = new Player();
    game.start({ mode });
    game.tap(...Array(pieces).fill(B));
    game.command(abi.COMMAND_ASK_RESTART);
    assert.equal(game.shows('AGAIN TO RESTART'), asks);
    if (asks) game.command(abi.COMMAND_ASK_RESTART);
    assert.equal(game.report().pieces, 0);
    assert.equal(new Player().describeReplay(game.lastReplay()!).pieces, pieces);
  }
});

test('the seed comes from the entropy and from the time of the press', () => {
  const seedOf = (entropy: number, waitMs: number) => {
    const game = new Player({ entropy });
    game.update(waitMs, A);
    return game.report().seed;
  };
  assert.equal(new Set([seedOf(1, 5), seedOf(2, 5), seedOf(1, 6)]).size, 3);
});

test('nothing moves in pause, nor during the countdown', () => {
  const game = pausedWithOnePiece();
  const paused = game.report();
  game.wait(20_000);
  game.holdFor(A, 1199);
  assert.equal(game.scene, abi.SCENE_COUNTDOWN);
  assert.deepEqual(game.report(), paused);
  game.wait(1);
  assert.equal(game.scene, abi.SCENE_PLAY);
});

test('the B that resumes drops no piece', () => {
  const game = pausedWithOnePiece();
  game.holdFor(B, 2000);
  assert.equal(game.report().pieces, 1);
  game.tap(B);
  assert.equal(game.report().pieces, 2);
});

test('A held for a second fills a bar and restarts, and let go sooner it only pauses', () => {
  const game = new Player();
  game.tap(A, B);
  game.update(game.nowMs, A);
  game.wait(999);
  game.expect('HOLD TO RESTART');
  game.update(game.nowMs, 0);
  game.wait(100);
  assert.ok(!game.shows('HOLD TO RESTART'));
  game.resume();
  assert.equal(game.report().pieces, 1);
  game.holdFor(A, 1000);
  assert.equal(game.scene, abi.SCENE_PLAY);
  assert.equal(game.report().pieces, 0);
});

test('restart and quit ask first, and the same button again says no', () => {
  for (const item of ['RESTART', 'QUIT']) {
    const game = pausedWithOnePiece();
    game.choose(item);
    game.tap(A);
    assert.equal(game.scene, abi.SCENE_PAUSE);
    assert.equal(game.report().pieces, 1);
    game.choose(item);
    game.choose('YES');
    assert.equal(game.scene, item === 'QUIT' ? abi.SCENE_RESULTS : abi.SCENE_PLAY);
  }
});

test('presses just after a game ends choose nothing', () => {
  const game = new Player();
  game.tap(A);
  while (game.scene === abi.SCENE_PLAY) game.tap(B);
  game.expect('GAME OVER');
  game.tap(A, ...Array(50).fill(B), A);
  game.wait(1000);
  assert.deepEqual(game.bigText, ['NEWBEST!', String(game.report().score), '0', '1']);
});

test('a held direction repeats in a menu, but not for ever', () => {
  const game = new Player();
  game.choose('LEVEL', 0);
  game.holdFor(RIGHT, 400 + 110);
  game.expect('<4>');
  game.holdFor(RIGHT, 3_600_000);
  assert.ok(game.port(abi.PORT_SAVE_COUNT) < 50);
});

test('the two layouts do what the manual says', () => {
  const { ACTION_TURN_CW: cw, ACTION_TURN_CCW: ccw, ACTION_HOLD: hold } = abi;
  const { ACTION_HARD_DROP: drop, ACTION_SOFT_DROP: soft } = abi;
  const actionsOf = (game: Player) =>
    [LEFT, RIGHT, DOWN, UP, Y, X, B, PRESS].map((button) => {
      game.update(game.nowMs + 60, button);
      return game.report().actions;
    });
  const game = new Player();
  game.tap(A);
  const moves = [abi.ACTION_LEFT, abi.ACTION_RIGHT, soft];
  assert.deepEqual(actionsOf(game), [...moves, cw, cw, hold, drop, ccw]);
  game.tap(A);
  game.set(['LAYOUT', 1]);
  game.resume();
  assert.deepEqual(actionsOf(game), [...moves, drop, cw, ccw, hold, 0]);
});

test('help shows the buttons as they are bound, and no rebinding leaves an action without', () => {
  const labels = [
    'MOVE LEFT',
    'MOVE RIGHT',
    'SOFT DROP',
    'TURN RIGHT',
    'TURN LEFT',
    'HOLD',
    'HARD',
  ];
  const names = ['UP', 'DOWN', 'LEFT', 'RIGHT', 'STICKIN', 'B', 'X', 'Y'];
  const rebindings = fc.array(fc.tuple(fc.nat(6), fc.nat(7)), { minLength: 1, maxLength: 8 });
  fc.assert(
    fc.property(rebindings, (changes) => {
      const game = new Player();
      game.choose('SETTINGS');
      game.choose('BUTTONS');
      for (const [action, button] of changes) {
        game.choose(labels[action]);
        game.expect('Press a button');
        game.tap(1 << button);
      }
      const again = new Player({ save: game.save() });
      again.help();
      const [action, button] = changes.at(-1)!;
      const rows = again.rows
        .slice(4, 20)
        .filter(Boolean)
        .map((row) => row.toUpperCase());
      assert.ok(rows[action].slice(labels[action].length - 1).includes(names[button]));
      rows.forEach((row, index) => assert.ok(row.startsWith(labels[index].replace(' ', ''))));
      // Unless the player pressed it, the stick's press may not exist, and gets no new action.
      if (changes.every(([, pressed]) => 1 << pressed !== PRESS)) {
        assert.deepEqual(
          rows.filter((row) => /(?<!OR)STICKIN$/.test(row) && !row.startsWith('TURNLEFT')),
          [],
        );
      }
      again.tap(B, B);
      again.choose('PLAY');
      again.update(again.nowMs, 1 << button);
      assert.equal(again.report().actions, abi.ACTION_LEFT << action);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('the handling settings reach the game, in the middle of one too', () => {
  const game = new Player();
  game.start({ mode: 'zen', queue: 'O' });
  game.tap(A);
  game.set(['SHIFT DELAY', -67], ['SHIFT RATE', -40], ['SOFT DROP', 2]);
  game.resume();
  game.holdFor(LEFT, 99);
  assert.equal(game.column, 3);
  game.holdFor(RIGHT, 100);
  assert.equal(game.column, 8);
  game.holdFor(DOWN, 100);
  assert.equal(game.report().score, 1 + 4);
});

test('a double tap of down is a hard drop only when that is switched on', () => {
  const game = new Player();
  game.tap(A, DOWN, DOWN, A);
  assert.equal(game.report().pieces, 0);
  game.set(['DOUBLE TAP', 1]);
  game.resume();
  const locksOf = (...steps: (() => void)[]) => {
    game.wait(300);
    const before = game.report().pieces;
    for (const step of steps) step();
    return game.report().pieces - before;
  };
  const down = () => game.tap(DOWN);
  const key = () => game.tap(abi.ACTION_SOFT_DROP);
  const repeat = () => game.holdFor(abi.ACTION_SOFT_DROP, 33);
  assert.equal(locksOf(down, down), 1);
  assert.equal(locksOf(key, key), 1);
  assert.equal(locksOf(down, down, down), 1);
  assert.equal(
    locksOf(down, () => game.tap(B), down),
    1,
  );
  assert.equal(
    locksOf(down, () => game.wait(200), down),
    0,
  );
  assert.equal(
    locksOf(down, () => game.tap(LEFT), down),
    0,
  );
  assert.equal(locksOf(repeat, repeat, repeat), 0);
});

test('Y turns while Up is held, though they share an action', () => {
  const turnedBy = (...helds: number[]) => {
    const game = new Player();
    game.start({ mode: 'zen', queue: 'T' });
    for (const held of helds) game.update(game.nowMs + 30, held);
    return game.report().piece;
  };
  assert.deepEqual(turnedBy(UP, UP | Y, Y), turnedBy(UP, 0, UP));
});

test('a custom layout is still there after a look at the others', () => {
  const game = new Player();
  game.choose('SETTINGS');
  game.choose('BUTTONS');
  game.choose('HOLD');
  game.tap(B);
  const save = game.save();
  for (const layout of ['Default', 'Modern', 'Custom']) {
    game.choose('LAYOUT', RIGHT);
    game.expect(`<${layout}>`);
  }
  assert.deepEqual(game.save(), save);
});

test('with diagonals ignored, the first direction of the stick stands', () => {
  const game = new Player();
  game.set(['DIAGONALS', 1]);
  game.choose('PLAY');
  const actions = [LEFT, LEFT | UP, 0, DOWN, DOWN | RIGHT].map((held) => {
    game.update(game.nowMs + 10, held);
    return game.report().actions;
  });
  const { ACTION_LEFT: left, ACTION_SOFT_DROP: soft } = abi;
  assert.deepEqual(actions, [left, left, 0, soft, soft]);
});

test('moves, turns, landings, clears, wins and losses each have a tone, unless sound is off', () => {
  const tunesOf = (game: Player) => {
    const tuneAfter = (held: number) => {
      const notes = new Set();
      const endMs = game.nowMs + 1400;
      game.holdFor(held, 0);
      for (; game.nowMs < endMs; game.update(Math.min(game.deadlineMs, endMs))) {
        notes.add(game.port(abi.PORT_TONE_HZ));
      }
      assert.equal(game.port(abi.PORT_TONE_HZ), 0);
      return [...notes].join();
    };
    game.start({ mode: 'marathon', queue: 'IT', field: ['#.........', '###....###'] });
    const tunes = [B, LEFT, UP, B].map(tuneAfter);
    game.start({ mode: 'dig', queue: 'I', field: ['###....###'] });
    tunes.push(tuneAfter(B));
    game.start({ mode: 'sprint', queue: 'O', field: Array(20).fill('....#.....') });
    return new Set([...tunes, tuneAfter(B)]);
  };
  const game = new Player();
  assert.equal(tunesOf(game).size, 6);
  game.choose('MENU');
  game.set(['EFFECTS', 1]);
  assert.deepEqual([...tunesOf(game)], ['0']);
});

test('brightness sets the backlight, which it cannot switch off', () => {
  const game = new Player();
  game.choose('SETTINGS');
  game.choose('LOOKS');
  const duties = Array.from({ length: 8 }, () => {
    game.choose('BRIGHTNESS', RIGHT);
    return game.port(abi.PORT_BACKLIGHT);
  });
  assert.deepEqual(duties, [195, 255, 3, 15, 35, 63, 99, 143]);
});

test('clicks work the menus and the field', () => {
  const game = new Player();
  game.click(46, 6);
  assert.equal(game.bigText.at(-1), 'CLASSIC');
  game.click(1, 6);
  const clickOn = (words: string) =>
    game.click(
      14,
      game.rows.findLastIndex((row) => row.startsWith(words) || row.startsWith(`►${words}`)),
    );
  for (const words of ['MODES', 'MARATHON', 'MARATHON', 'PLAY']) clickOn(words);
  assert.equal(game.report().mode, 'marathon');
  const first = game.report().piece!.kind;
  game.click(4, 3);
  assert.equal(game.report().hold, first);

  game.start({ mode: 'zen', queue: 'I' });
  game.click(20, 4);
  assert.equal(game.column, 5);
  game.click(15, 12);
  game.click(15, 12);
  game.click(30, 12);
  assert.equal(game.column, 4);
  game.click(20, 21);
  assert.equal(game.report().score, 1);
  game.click(20, 21);
  assert.equal(game.report().pieces, 1);
  game.click(20, 23);
  assert.equal(game.scene, abi.SCENE_PAUSE);
});

test('a stall is harmless only while nothing moves', () => {
  const game = new Player();
  const flags = [0, A, A, A].map((button) => {
    game.tap(button);
    return game.port(abi.PORT_STALL_IS_HARMLESS);
  });
  assert.deepEqual(flags, [1, 0, 1, 0]);
});

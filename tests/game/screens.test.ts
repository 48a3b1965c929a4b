import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { lookUpCell } from '../../host-sim/module/art.js';
import { expandScreen, screenText, toRgb } from '../../host-sim/module/picture.js';
import { saveWithGame } from './formats.js';
import { A, B, COUNTDOWN_MS, DOWN, LEFT, LINGER_MS, Player, RIGHT, UP } from './support.js';

const count = (game: Player, character: string) => game.rows.join('').split(character).length - 1;

function tilePixels(game: Player, tileX: number, tileY: number) {
  const pixels = expandScreen(game.screen, game.art);
  return Array.from({ length: 100 }, (_, at) => {
    return pixels[(tileY * 10 + Math.floor(at / 10)) * 240 + tileX * 10 + (at % 10)];
  });
}

test("pico's field begins at pixel (10, 10), and reaches the bottom", () => {
  const game = new Player();
  game.start({ mode: 'pico', field: ['T...............', ...Array(22).fill('...............T')] });
  assert.deepEqual(tilePixels(game, 1, 1), tilePixels(game, 16, 23));
  assert.notDeepEqual(tilePixels(game, 1, 1), tilePixels(game, 2, 1));
  assert.equal(new Set(tilePixels(game, 1, 1)).size, 3);
});

test('ghost, grid and previews follow their settings', () => {
  const game = new Player();
  const look = () => {
    game.start({ mode: 'zen', queue: 'OOOOOO' });
    const blocks = [...game.screen].filter((cell) => lookUpCell(game.art, cell).glyph.marked);
    return [count(game, '░') / 2, count(game, '·'), blocks.length / 8];
  };
  assert.deepEqual(look(), [4, 230 - 8, 6]);
  game.tap(A);
  game.set(['GHOST', 1], ['GRID', 1], ['PREVIEWS', -3]);
  assert.deepEqual(look(), [0, 0, 3]);
});

test('patterns tell the pieces apart in greyscale, by shape and by lightness', () => {
  const game = new Player();
  game.set(['COLOURS', -1]);
  game.start({ mode: 'pico', field: ['TLJZSOI#........'] });
  const grey = (pixel: number) => {
    const [red, green, blue] = toRgb(pixel);
    return 0.299 * red + 0.587 * green + 0.114 * blue;
  };
  const tiles = Array.from({ length: 8 }, (_, x) => tilePixels(game, 1 + x, 23).map(grey));
  tiles.forEach((tile, index) => {
    for (const other of tiles.slice(0, index)) {
      const unlike = tile.filter((value, at) => Math.abs(value - other[at]) > 40).length;
      assert.ok(unlike >= 25, `piece ${index} has only ${unlike} unlike pixels`);
    }
  });
  const characters = screenText(game.screen, game.art)[23].slice(2, 18);
  assert.equal(characters, '++//\\\\><==()||██');
});

test('random colours change no piece', () => {
  const play = (steps: number) => {
    const game = new Player();
    game.set(['COLOURS', steps]);
    game.start({ mode: 'zen', seed: 4 });
    game.tap(B, B, B, B, B);
    return { report: game.report(), screen: game.screen.slice() };
  };
  assert.deepEqual(play(1).report, play(0).report);
  assert.notDeepEqual(play(1).screen, play(0).screen);
});

test('a clear is animated, and spins, combos and perfect clears are named', () => {
  const game = new Player();
  game.start({ mode: 'marathon', queue: 'T', field: ['####......', '###...####', '####.#####'] });
  game.tap(UP);
  game.holdFor(DOWN, 1000);
  game.tap(UP);
  game.update(game.nowMs, B);
  const frames = new Set();
  for (; game.report().phase === 'clearing'; game.update(game.deadlineMs))
    frames.add(game.rows[22]);
  assert.equal(frames.size, 5);
  assert.equal(game.rows[23], 'T-SPINDOUBLE');
  game.wait(1500);
  assert.equal(game.rows[23], 'MARATHON-PRACTICE');

  game.start({ mode: 'marathon', queue: 'II', field: Array(8).fill('#####.####') });
  game.tap(0, UP, B);
  assert.equal(game.rows[23], 'QUAD');
  game.wait(200);
  game.tap(UP, B);
  assert.equal(game.rows[23], 'B2BALLCLEARCOMBO2');
});

test('news of a lock stays as it was when the next piece locks', () => {
  const game = new Player();
  game.start({ mode: 'marathon', queue: 'IO', field: Array(5).fill('#####.####') });
  game.tap(UP, B);
  game.wait(200);
  game.tap(B);
  game.mergeSave(new Uint8Array());
  assert.equal(game.rows[23], 'QUAD');
});

test('a high stack brings a warning, which goes when it is lower', () => {
  const game = new Player();
  const field = ['###....###', ...Array(16).fill('#########.')];
  game.start({ mode: 'marathon', queue: 'I', field });
  game.expect('DANGER');
  game.holdFor(B, 200);
  assert.ok(!game.shows('DANGER'));
});

/** The labels and figures beside the field, from the top. */
function panelOf(game: Player) {
  const isWide = game.report().mode === 'pico';
  const rows = screenText(game.screen, game.art).slice(isWide ? 21 : 7, 23);
  return rows
    .map((row) => (isWide ? row.slice(35) : row.slice(0, 13)).replace(/[^ -~]| /g, ''))
    .filter(Boolean)
    .join(' ');
}

test("each mode's panel shows what matters in it", () => {
  const panels = {
    marathon: 'SCORE 0 LEVEL 1 TOGO 150 TIME 0:01 PACE 0.0',
    fifty: 'SCORE 0 TOGO 50 TIME 0:01 PACE 0.0',
    classic: 'SCORE 0 LINES 0 TIME 0:01 PACE 0.0',
    sprint: 'TIME 0:01.0 TOGO 40 PACE 0.0 GAP -',
    dig: 'TIME 0:01.0 TOGO 10 PACE 0.0 PIECES 0',
    ultra: 'TIME 1:59 SCORE 0 BEST 0 PACE 0.0',
    survival: 'ROWS 0 BEST 0 TIME 0:01 PACE 0.0',
    combo: 'COMBO 0 BEST 0 PACE 0.0',
    master: 'GRADE 9 LEVEL 0 SCORE 0 TIME 0:01 PACE 0.0',
  };
  const game = new Player();
  for (const [mode, panel] of Object.entries(panels)) {
    game.start({ mode });
    game.wait(1000);
    assert.equal(panelOf(game), panel);
  }
});

test('a sprint shows its gap to the best at every ten lines, and again in its results', () => {
  const demo = new Player();
  demo.start({ mode: 'sprint20', seed: 1, demo: true });
  const presses = [];
  while (demo.scene === abi.SCENE_DEMO) {
    demo.update(demo.deadlineMs);
    presses.push([demo.nowMs, demo.report().actions]);
  }
  const play = (save: Uint8Array | undefined, lateMs: number) => {
    const game = new Player({ save });
    const gaps = new Set();
    game.start({ mode: 'sprint20', seed: 1 });
    for (const [atMs, actions] of presses) {
      game.update(atMs + lateMs, actions);
      if (game.scene === abi.SCENE_PLAY) gaps.add(panelOf(game).split(' ').at(-1));
    }
    game.wait(LINGER_MS + 200);
    return { game, gaps: [...gaps] };
  };
  const first = play(undefined, 0);
  assert.deepEqual(first.gaps, ['-']);
  const second = play(first.game.save(), 500);
  assert.deepEqual(second.gaps, ['-', '+0.5']);
  second.game.expect('+0.500 ON YOUR BEST');
  second.game.expect('NUMBER 2');
});

test('a score of millions is shown in thousands beside the field, and whole in the results', () => {
  const game = new Player({ save: saveWithGame({ score: 12_345_678, lines: 1, pieces: 3 }) });
  assert.match(panelOf(game), /^SCORE 12345K /);
  game.quit();
  assert.equal(game.bigText[1], '12345678');
});

test('the largest numbers show whole, inside their boxes', () => {
  const most = 999_999_999;
  for (const mode of [0, 4]) {
    const game = new Player({
      save: saveWithGame({ mode, ms: most, score: most, lines: most, pieces: most }),
    });
    if (mode === 0) game.expect('LEVEL 9999 LINES 999999999');
    assert.match(
      panelOf(game),
      mode === 0 ? /^SCORE 9{9}$/ : /^SCORE 9{9} LEVEL 9999 LINES 9{9} TIME 16666:39 /,
    );
    game.resume();
    game.tap(B);
    assert.ok(game.deadlineMs > game.nowMs);
    game.quit();
    game.tap(RIGHT);
    for (const line of ['Score 999999999', 'Time 16666:39.999', 'Pieces a second 1000.00']) {
      game.expect(line);
    }
    game.tap(B);
    game.choose('MENU');
    game.choose('SCORES');
    for (let steps = 0; steps < 3 && mode !== 0; steps++) game.tap(RIGHT);
    game.expect('1 999999999 999999999 9999');
  }
});

test('results show pieces a second, and finesse faults in SRS modes only', () => {
  for (const mode of ['sprint', 'classic']) {
    const game = new Player();
    game.start({ mode, queue: 'OOO' });
    game.tap(LEFT, RIGHT, B, B, B);
    game.wait(1700);
    game.command(abi.COMMAND_PAUSE);
    game.quit();
    game.tap(RIGHT);
    game.expect('Pieces a second 1.50');
    assert.equal(game.shows('Finesse faults 2'), mode === 'sprint');
  }
});

test('the end of a countdown leaves the field as it was before the pause', () => {
  for (const mode of ['pico', 'fifty', 'dig']) {
    const game = new Player();
    game.start({ mode, seed: 2 });
    game.tap(B, B, B, B, B);
    const before = game.screen.slice();
    game.tap(A);
    game.holdFor(A, COUNTDOWN_MS);
    assert.deepEqual(game.screen, before);
  }
});

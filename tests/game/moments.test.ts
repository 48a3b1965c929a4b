// Feats, levels and themes: what is large, what is hidden, and what flashes.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { lookUpCell } from '../../host-sim/module/art.js';
import { toRgb } from '../../host-sim/module/picture.js';
import { saveWithGame } from './formats.js';
import { A, B, DOWN, Player, UP } from './support.js';

const WELL = Array(4).fill('#####.####');
const blocksOf = (game: Player) =>
  [...game.screen].filter((cell) => lookUpCell(game.art, cell).glyph.marked).length;

function after(queue: string, field: string[], play: (game: Player) => void) {
  const game = new Player();
  game.start({ mode: 'marathon', queue, field });
  play(game);
  game.wait(200);
  return game;
}

test('a four, a spin, a combo and an empty field are each written large', () => {
  const four = after('I', [...WELL, WELL[0]], (game) => game.tap(UP, B));
  assert.deepEqual(four.bigText, ['QUAD']);
  assert.deepEqual(after('I', WELL, (game) => game.tap(UP, B)).bigText, ['ALL', 'CLEAR']);
  const spin = after('T', ['####......', '###...####', '####.#####'], (game) => {
    game.tap(UP);
    game.holdFor(DOWN, 1000);
    game.tap(UP, B);
  });
  assert.deepEqual(spin.bigText, ['SPIN', '2']);
  const combo = after('III', Array(4).fill('###....###'), (game) =>
    game.tap(B, 0, 0, 0, B, 0, 0, 0, B),
  );
  assert.deepEqual(combo.bigText, ['X3']);
});

test('a piece falls in front of a banner, which then goes', () => {
  const game = after('IO', [...WELL, WELL[0]], (each) => each.tap(UP, B));
  const blocks = blocksOf(game);
  for (let rows = 0; rows < 8; rows++) {
    game.holdFor(DOWN, 0);
    assert.equal(blocksOf(game), blocks);
  }
  game.wait(1500);
  assert.deepEqual(game.bigText, []);
});

test('each of the first six levels has its own colour', () => {
  const game = new Player();
  const bars = [1, 2, 3, 4, 5, 6].map((level) => {
    game.start({ mode: 'marathon', level });
    return lookUpCell(game.art, game.screen.at(-1)!).ink.colours[0];
  });
  assert.equal(new Set(bars).size, 6);
});

test('a new level is written large', () => {
  const game = new Player({ save: saveWithGame({ lines: 9, rows: ['#.........', '####..####'] }) });
  game.resume();
  game.holdFor(B, 100);
  assert.deepEqual(game.bigText, ['LEVEL', '2']);
});

test('even the fastest play lights the field up no more than three times a second', () => {
  const game = new Player();
  game.set(['CLEAR DELAY', -1]);
  game.start({ mode: 'zen', queue: 'IIIII', field: Array(20).fill('#####.####') });
  const isLit = () =>
    game.screen.some((cell) => {
      const { unicode, ascii } = lookUpCell(game.art, cell).glyph;
      return unicode + ascii === '█=';
    });
  const flashes = [];
  for (let wasLit = false; game.nowMs < 20_000 && game.report().lines < 20; wasLit = isLit()) {
    game.update(game.nowMs + 10, game.report().phase === 'falling' && !game.held ? UP : 0);
    if (game.held) game.holdFor(B, 0);
    if (isLit() && !wasLit) flashes.push(game.nowMs);
  }
  assert.ok(flashes.length > 0);
  flashes.slice(3).forEach((atMs, index) => assert.ok(atMs - flashes[index] >= 1000, `${flashes}`));
});

function luminance(colour: number) {
  const [red, green, blue] = toRgb(colour).map((part) => (part / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

test('there are three themes, the first dark and one light, and all their text has contrast', () => {
  const game = new Player();
  const backgrounds = [0, 1, 2].map(() => {
    const background = luminance(lookUpCell(game.art, game.screen[4 * 48]).ink.colours[0]);
    for (const show of [
      () => {},
      () => game.choose('PLAY'),
      () => game.tap(A),
      () => game.quit(),
    ]) {
      show();
      for (const cell of new Set(game.screen)) {
        if (!/[A-Za-z0-9]/.test(lookUpCell(game.art, cell).glyph.unicode)) continue;
        const [dark, light] = [...lookUpCell(game.art, cell).ink.colours]
          .slice(0, 2)
          .map(luminance)
          .sort((a, b) => a - b);
        assert.ok((light + 0.05) / (dark + 0.05) >= 4.5, `ink ${cell >> 8}`);
      }
    }
    assert.equal(game.scene, abi.SCENE_RESULTS);
    game.choose('MENU');
    game.set(['THEME', 1]);
    return background > 0.5;
  });
  assert.deepEqual(backgrounds, [false, true, false]);
});

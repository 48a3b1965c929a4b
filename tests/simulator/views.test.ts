import assert from 'node:assert/strict';
import { afterEach, test } from 'node:test';
import { isDeepStrictEqual } from 'node:util';
import * as abi from '../../assembly/interface.js';
import type { Picomino } from '../../host-sim/module/picomino.js';
import { expandScreen, screenText } from '../../host-sim/module/picture.js';
import { pictureOf } from '../../host-sim/play/boot.js';
import { CellRecogniser } from '../../host-sim/terminal/view/recogniser.js';
import { Display } from '../../host-sim/terminal/view/display.js';
import { enlarged, flatten, imagesIn, toRgb565 } from './support/canvas.js';
import { bytesOfMoves } from './support/move-bytes.js';
import {
  STILL,
  STILL_ARGS,
  fileOf,
  filesIn,
  pausedData,
  savedGame,
  started,
  tap,
} from './support/game.js';
import { KEYS, Window, closeWindows } from './support/window.js';

afterEach(closeWindows);

const pixelsOf = (game: Picomino): Uint16Array => expandScreen(game.screen, game.art);
const NO_TEXT = { legend: [], notices: [] };

for (const graphics of ['sixel', 'kitty'] as const) {
  test(`${graphics} is chosen by asking, and decodes to the module's pixels through a resize`, async () => {
    const cell = { width: 9, height: 19 };
    const window = Window.play([], { data: pausedData(), graphics, cell });
    const game = savedGame(window.data);
    const matches = async (scale: number): Promise<void> => {
      const expected = enlarged(pixelsOf(game), scale);
      let seen = '';
      await window.until(`the picture, ${scale} times enlarged`, () => {
        if (seen === window.output) return false;
        seen = window.output;
        return isDeepStrictEqual(flatten(imagesIn(seen, cell)), expected);
      });
    };
    await matches(1);
    window.type(KEYS.down);
    tap(game, abi.MENU_DOWN);
    await matches(1);
    window.resize(100, 30);
    await matches(2);
    window.type(KEYS.down);
    tap(game, abi.MENU_DOWN);
    await matches(2);
  });

  test(`${graphics} patches add up to the picture during play, whatever a cell's size`, async () => {
    for (const cellPixels of [
      { width: 7, height: 15 },
      { width: 10, height: 20 },
      { width: 17, height: 37 },
    ]) {
      const window = { width: 100, height: 36 };
      const options = { view: graphics, colour: 'true' } as const;
      const display = await Display.create(options, { window, abilities: { cellPixels }, env: {} });
      const game = started({ mode: 'pico', seed: 3, demo: true });
      let output = '';
      for (let frame = 0; frame < 6; frame++) {
        game.update(20_000 + frame * 260);
        output += display.draw(pictureOf(game), NO_TEXT);
      }
      const picture = flatten(imagesIn(output, cellPixels));
      assert.deepEqual(picture, enlarged(pixelsOf(game), picture.width / 240));
      assert.equal(display.draw(pictureOf(game), NO_TEXT), '');
    }
  });
}

test('half blocks show every pixel in a window that has the room', async () => {
  const window = Window.play([], { data: pausedData(), columns: 240, rows: 120 });
  const expected = pixelsOf(savedGame(window.data));
  const pixel = (at: number): number => {
    const y = Math.floor(at / 240);
    const cell = window.cell(at % 240, y >> 1);
    const rgb = y % 2 === 1 && cell.getChars() === '▄' ? cell.getFgColor() : cell.getBgColor();
    return toRgb565(rgb >> 16, (rgb >> 8) & 255, rgb & 255);
  };
  await window.until('every pixel', () => expected.every((colour, at) => pixel(at) === colour));
});

const DEPTHS: [name: string, env: Record<string, string>, forbidden: RegExp][] = [
  ['true colour', {}, /[34]8;5;/],
  ['256 colours', { COLORTERM: '' }, /[34]8;2;/],
  ['16 colours', { COLORTERM: '', TERM: 'linux' }, /[34]8;[25];/],
  ['NO_COLOR', { NO_COLOR: '1' }, /[[;](?:[349]|10)\d[;m](?![\d;]*H)/],
  ['ASCII without colour', { NO_COLOR: '1', LANG: 'C' }, /[^\0-~]/],
];

for (const [name, env, forbidden] of DEPTHS) {
  test(`${name} tells every piece, rubble, the ghost and an empty cell apart`, async () => {
    const scenario = fileOf('all.txt', 'mode: zen\nqueue: O\nfield:\nTLJZSOI#..\n');
    const window = Window.play(['--scenario', scenario], { env });
    await window.sees('quit');
    const look = (column: number, row: number): string => {
      const cell = window.cell(16 + 2 * column, row);
      return [cell.getChars(), cell.getFgColor(), cell.getBgColor()].join();
    };
    const floor = Array.from({ length: 9 }, (_, column) => look(column, 22));
    assert.equal(new Set([...floor, look(4, 21)]).size, 10);
    assert.doesNotMatch(window.output.slice(window.output.indexOf('\x1b[2J')), forbidden);
  });
}

test('a frame is synchronized, and keys that change nothing send nothing', async () => {
  const window = Window.play([], { data: pausedData() });
  await window.sees('quit');
  await window.until('the frame end', () => window.output.endsWith('\x1b[?2026l\x1b[c'));
  const before = window.output.length;
  window.type(`xc${KEYS.focusLost}`);
  await window.quit();
  assert.ok(window.output.includes('\x1b[?2026h'));
  assert.ok(window.output.startsWith('\x1b[<u', before), 'only the leaving sequence follows');
});

test('a terminal that answers nothing still gets the game', async () => {
  const window = Window.play([], { silent: true });
  await window.sees('SETTINGS');
  assert.ok(!window.output.includes('\x1b[?2026h'));
  assert.equal(await window.quit(), 0);
});

test('answers that come late still choose the view', async () => {
  const window = Window.play([], { graphics: 'sixel' });
  window.heldAnswers = [];
  await window.sees('SETTINGS');
  window.releaseAnswers();
  await window.until('sixel', () => window.output.includes('\x1bP0;1;q'));
});

test('a terminal that falls behind gets the latest frame, and not those it missed', async () => {
  const window = Window.play(STILL_ARGS, { graphics: 'kitty' });
  const images = (): number => window.output.split('a=T').length - 1;
  await window.sees('quit');
  await window.settled();
  window.heldAnswers = [];
  window.type('\x0c');
  await window.until('a whole frame in flight', () => images() >= 48 && window.heldAnswers!.length);

  const before = images();
  for (let shots = 1; shots <= 3; shots++) {
    window.type(`${KEYS.left}s`);
    await window.until(
      'the move',
      () =>
        filesIn(window.data, 'screenshots').filter((name) => name.endsWith('.png')).length ===
        shots,
    );
  }
  assert.equal(images(), before);
  window.releaseAnswers();
  await window.sees('Saved');
  assert.ok(images() > before && images() <= before + 6);
});

test('one move costs at most 300 bytes in the cell view', async () => {
  const most = Math.max(...(await bytesOfMoves()));
  assert.ok(most <= 300, `${most} bytes`);
});

test("a panel's pixels read back as the module's own text", () => {
  const game = started(STILL);
  const recogniser = new CellRecogniser(game.art);
  for (const keys of [[], [abi.MENU_BACK], [abi.MENU_UP, abi.MENU_UP, abi.BUTTON_A]]) {
    tap(game, ...keys);
    const cells = recogniser.cellsOf(pixelsOf(game));
    assert.deepEqual(screenText(cells, recogniser.art), screenText(game.screen, game.art));
  }
});

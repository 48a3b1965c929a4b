import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, test } from 'node:test';
import { decode } from 'fast-png';
import * as abi from '../../assembly/interface.js';
import type { Picomino } from '../../host-sim/module/picomino.js';
import { expandScreen, screenText } from '../../host-sim/module/picture.js';
import { Player } from '../game/support.js';
import { enlarged, pixelsOf } from './support/canvas.js';
import {
  STILL,
  STILL_ARGS,
  dataWithSave,
  fileOf,
  pausedData,
  filesIn,
  savedGame,
  started,
  tap,
  topOut,
} from './support/game.js';
import { KEYS, Window, type WindowOptions, closeWindows } from './support/window.js';

afterEach(closeWindows);

/** Where the picture begins in a window of 80 columns. */
const LEFT = 2;
const FIELD = { left: LEFT + 14, width: 20 };
const { ACTION_LEFT, ACTION_RIGHT, ACTION_SOFT_DROP, ACTION_TURN_CW, ACTION_TURN_CCW } = abi;

async function stillGame(options: WindowOptions = {}): Promise<Window> {
  const window = Window.play(STILL_ARGS, options);
  await window.sees('NEXT');
  return window;
}

/** Quits, and checks that the game that was saved is the one expected. */
async function endsAs(window: Window, expected: Picomino): Promise<void> {
  assert.equal(await window.quit(), 0);
  const position = (game: Picomino): object => {
    const { piece, hold, field, score } = game.report();
    return { piece, hold, field, score };
  };
  assert.deepEqual(position(savedGame(window.data)), position(expected));
}

test('plays from the title to game over at 80x24, and the next run can watch that game', async () => {
  const window = Window.play();
  await window.sees('SETTINGS');
  await window.sees('Space hard drop');
  window.type(KEYS.enter);
  await topOut(window);
  await window.sees('PLAY AGAIN');
  assert.equal(await window.quit(), 0);
  assert.equal(savedGame(window.data).best('pico').length, 1);
  assert.match(filesIn(window.data, 'replays').join(), /^[\dT.-]+Z-pico\.pmr$/);

  const next = Window.play([], { data: window.data });
  await next.sees('SCORES');
  next.clickOn('SCORES');
  await next.sees('LAST GAME');
  next.clickOn('LAST');
  await next.sees('Left Right seek');
  await next.sees('END OF THE REPLAY');
});

test('each key is one action, and the screen is the module’s', async () => {
  const window = await stillGame();
  window.type(`${KEYS.left}${KEYS.left}${KEYS.up}${KEYS.down} c\x1bOC\x1bOCXzZ`);
  const expected = tap(started(STILL), ACTION_LEFT, ACTION_LEFT, ACTION_TURN_CW, ACTION_SOFT_DROP);
  tap(expected, abi.ACTION_HARD_DROP, abi.ACTION_HOLD, ACTION_RIGHT, ACTION_RIGHT);
  tap(expected, ACTION_TURN_CW, ACTION_TURN_CCW, ACTION_TURN_CCW);

  const field = (lines: string[], left: number): string =>
    lines
      .slice(0, abi.FIELD_ROWS)
      .map((line) => line.slice(left, left + FIELD.width))
      .join('\n');
  const wanted = field(screenText(expected.screen, expected.art), FIELD.left - LEFT);
  await window.until(wanted, () => field(window.lines, FIELD.left) === wanted);
  await window.sees(screenText(expected.screen, expected.art).at(-1)!);
  await endsAs(window, expected);
});

test('hard drops that come in one read each drop their own piece', async () => {
  const window = await stillGame();
  window.type('hhh lll  ');
  const expected = tap(started(STILL), ...Array(3).fill(ACTION_LEFT), abi.ACTION_HARD_DROP);
  tap(expected, ...Array(3).fill(ACTION_RIGHT), abi.ACTION_HARD_DROP, abi.ACTION_HARD_DROP);
  assert.equal(expected.report().pieces, 3);
  await endsAs(window, expected);
});

test('keys that come in one read with a drop that clears a row move the next piece', async () => {
  const scenario = fileOf('a.txt', 'mode: zen\nqueue: I O T\nfield:\n###....###\n');
  const window = Window.play(['--scenario', scenario]);
  await window.sees('NEXT');
  window.type(' hhhh ');
  const floor = (): string => window.lines[22]!.slice(FIELD.left, FIELD.left + FIELD.width);
  await window.until('the O in the corner', () => /^█{4}[^█]+$/.test(floor()));
  assert.equal(await window.quit(), 0);
});

test('keys keep their meaning under the other button layout', async () => {
  // A terminal has no buttons, and so no such page. The save comes from a Pico.
  const pico = new Player();
  pico.set(['LAYOUT', 1]);
  const next = await stillGame({ data: dataWithSave(pico.save()) });
  next.type(`${KEYS.up}c${KEYS.up}`);
  await endsAs(next, tap(started(STILL), ACTION_TURN_CW, abi.ACTION_HOLD, ACTION_TURN_CW));
});

test('pastes do nothing, bracketed or not', async () => {
  const window = await stillGame();
  window.type('\x1b[200~q r x\r\x03\x1b[201~c');
  const expected = tap(started(STILL), abi.ACTION_HOLD);
  await window.until('a held piece', () => window.lines[3]!.slice(0, 12).includes('█'));
  window.type('quick brown fox\r\x1b[O');
  await window.sees('PAUSED');
  await endsAs(window, expected);
});

test('with the kitty keyboard protocol, the game itself repeats a held key', async () => {
  const window = await stillGame({ kittyKeys: true });
  assert.deepEqual(window.keyboardStack, [15]);
  window.type('\x1b[D');
  const atWall = (): boolean => window.lines.slice(0, 4).some((line) => line[FIELD.left] === '█');
  await window.until('the piece at the wall', atWall);
  window.type('\x1b[1;1:3D\x1b[120u\x1b[120;1:2u\x1b[120;1:2u\x1b[120;1:3u');
  await endsAs(window, tap(started(STILL), ...Array(5).fill(ACTION_LEFT), ACTION_TURN_CW));
  assert.deepEqual(window.keyboardStack, []);
});

test('the mouse holds, turns, moves and drops', async () => {
  const window = await stillGame();
  window.click(LEFT + 5, 3);
  window.click(FIELD.left + 10, 4);
  window.click(FIELD.left + 18, 12);
  window.click(FIELD.left + 18, 12);
  window.click(FIELD.left + 1, 12);
  window.click(70, 12);
  window.type(`\x1b[<0;${FIELD.left + 5};22M`.repeat(2));
  const expected = tap(started(STILL), abi.ACTION_HOLD, ACTION_TURN_CW, ACTION_RIGHT, ACTION_RIGHT);
  await endsAs(window, tap(expected, ACTION_LEFT, ACTION_SOFT_DROP, abi.ACTION_HARD_DROP));
});

test('R restarts', async () => {
  const window = await stillGame();
  window.type(' r');
  await endsAs(window, started(STILL));
});

test('a window too small pauses, says what it needs, and takes no moves', async () => {
  const window = await stillGame();
  window.type(' ');
  await window.until('the drop', () => window.lines[22]!.includes('██'));
  window.resize(40, 10);
  await window.sees('Needs 48x24,\nhas 40x10');
  window.type('\rrs');
  await window.until('the keys taken', () => filesIn(window.data, 'screenshots').length > 0);
  window.resize(120, 40);
  await window.sees('PAUSED');
  assert.ok(!window.shows('Needs'));
  assert.match(window.lines[9]!, /^ {20,}HOLD/);
  await endsAs(window, tap(started(STILL), abi.ACTION_HARD_DROP));
});

test('--scenario practises a position, and leaves a suspended game alone', async () => {
  const first = await stillGame();
  first.type(' ');
  await first.quit();
  const scenario = fileOf('a.txt', 'mode: classic\nqueue: I O\nfield:\n#########.\nkeys: drop\n');
  const window = Window.play(['--scenario', scenario], { data: first.data });
  await window.sees('CLASSIC');
  await window.until('the rubble', () => window.lines[22]!.includes('█'.repeat(18)));
  await endsAs(window, tap(started(STILL), abi.ACTION_HARD_DROP));
});

test('S saves the screen as a PNG', async () => {
  const data = pausedData();
  const window = Window.play([], { data });
  await window.sees('PAUSED');
  window.type('s');
  await window.sees('Saved');

  const png = decode(readFileSync(join(data, 'screenshots', ...filesIn(data, 'screenshots'))));
  const shown = savedGame(data);
  const expected = enlarged(expandScreen(shown.screen, shown.art), 2);
  assert.deepEqual(pixelsOf(png), expected);
});

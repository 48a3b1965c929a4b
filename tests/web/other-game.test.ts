import assert from 'node:assert/strict';
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import * as abi from '../../assembly/interface.js';
import { picomino } from '../simulator/support/command.js';
import { newFolder } from '../simulator/support/folders.js';
import { PHONE, eventually, newProfile } from './support/browser.js';
import { Tab, newTwin, stopClock } from './support/tab.js';

const SNAKE = 'build/examples/snake.wasm';
const STEP_MS = 150;
const HEAD = { x: 12, y: 12 };
const FOOD_MARK = 'Z';

test('`web --module` plays the example game by keys and touch, with a save of its own', async (t) => {
  const folder = newFolder();
  const name = '<i>snake $& <!--';
  copyFileSync(SNAKE, join(folder, `${name}.wasm`));
  const page = join(folder, 'snake.html');
  assert.equal(picomino(['web', '--module', join(folder, `${name}.wasm`), '-o', page]).status, 0);
  const profile = await newProfile(t, PHONE);
  await stopClock(profile);
  const twin = newTwin(undefined, new WebAssembly.Module(readFileSync(SNAKE)));
  const tab = await Tab.open(profile, '', twin, pathToFileURL(page).href);
  assert.equal(await tab.page.getByRole('heading', { level: 1 }).innerText(), name);
  await tab.expectTwin();

  const food = twin.screen.findIndex((cell) => twin.art.inks[cell >> 8].mark === FOOD_MARK);
  const across = (food % abi.SCREEN_COLUMNS) / 2 - HEAD.x;
  const down = Math.floor(food / abi.SCREEN_COLUMNS) - HEAD.y;
  assert.ok(across !== 0 && down !== 0);
  await tab.page.keyboard.press(across < 0 ? 'ArrowLeft' : 'ArrowRight');
  tab.hold(across < 0 ? abi.BUTTON_LEFT : abi.BUTTON_RIGHT);
  await tab.wait(Math.abs(across) * STEP_MS);
  await tab.tap(down < 0 ? 'up' : 'down');
  tab.hold(down < 0 ? abi.BUTTON_UP : abi.BUTTON_DOWN);
  await tab.wait(abi.SCREEN_ROWS * STEP_MS);
  await tab.expectTwin();

  assert.ok(twin.save()[0] > 0, 'the snake has eaten, and then met the wall');
  await eventually(async () =>
    assert.deepEqual(await tab.page.evaluate(() => Object.entries(localStorage)), [
      [`picomino/modules/${name}/save.bin`, Buffer.from(twin.save()).toString('base64')],
    ]),
  );
});

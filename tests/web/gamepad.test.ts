import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { eventually, newProfile } from './support/browser.js';
import { DOWN, EAST, LEFT, SOUTH, START, UP, setPad, tapPad } from './support/gamepad.js';
import { SETTLE_MS, Tab } from './support/tab.js';

test('a gamepad is plugged in during play, joins the keyboard, and works the menus', async (t) => {
  const tab = await Tab.inZen(await newProfile(t));
  const { page } = tab;
  await page.keyboard.down('ArrowRight');
  tab.hold(abi.ACTION_RIGHT);
  tab.use('gamepad');
  await setPad(tab, { down: [SOUTH] }, abi.ACTION_RIGHT | abi.ACTION_TURN_CW);
  await setPad(tab, {}, abi.ACTION_RIGHT);
  await tab.wait(500);
  await tab.expectTwin('the key that was held all along');
  await page.keyboard.up('ArrowRight');
  tab.hold(0);
  assert.match(await page.locator('#legend').innerText(), /^gamepad.*pause\s+Start/is);

  await setPad(tab, { axes: [-0.5, -1] }, 0);
  await setPad(tab, { axes: [-0.7, 0] }, abi.ACTION_LEFT);
  await setPad(tab, { axes: [-0.5, 0] }, abi.ACTION_LEFT);
  await setPad(tab, { axes: [-0.7, 0] }, abi.ACTION_LEFT);
  await setPad(tab, {}, 0);
  await setPad(tab, { down: [UP] }, abi.ACTION_HARD_DROP);
  assert.equal(tab.twin!.report().pieces, 1);

  await setPad(tab, { down: [START] });
  assert.equal(await tab.meaning(), 'menu');
  await setPad(tab, {});
  await setPad(tab, { down: [SOUTH] });
  await tab.wait(SETTLE_MS);
  assert.equal(await tab.meaning(), 'play');
});

test('unplugging lets go of its buttons, and pauses only if it was in hand', async (t) => {
  const tab = await Tab.inZen(await newProfile(t));
  tab.use('gamepad');
  // This pad has no cross but its two axes, so up is its hard drop.
  await setPad(tab, { axes: [0, -1], buttonCount: 10 }, abi.ACTION_HARD_DROP);
  await setPad(tab, { down: [LEFT] }, abi.ACTION_LEFT);
  await tab.page.keyboard.down('KeyX');
  tab.use('keyboard');
  tab.hold(abi.ACTION_LEFT | abi.ACTION_TURN_CW);
  await setPad(tab, null, abi.ACTION_TURN_CW);
  await tab.wait(500);
  await tab.expectTwin('the game after unplugging');

  await setPad(tab, { down: [SOUTH] });
  await setPad(tab, null);
  assert.equal(await tab.meaning(), 'menu');
});

test('a held button does not undo a pause, and another gamepad’s leaving causes none', async (t) => {
  const tab = await Tab.inZen(await newProfile(t));
  await tapPad(tab, EAST, 2);
  await setPad(tab, { down: [SOUTH] });
  await setPad(tab, { index: 2, isGone: true });
  assert.equal(await tab.meaning(), 'play');

  await tab.blur();
  await setPad(tab, { down: [SOUTH] });
  assert.equal(await tab.meaning(), 'menu');
  await setPad(tab, {});
  await tapPad(tab, SOUTH);
  assert.equal(await tab.meaning(), 'play');

  // Files is steered and closed, and the game behind it hears nothing.
  const dialog = tab.page.getByRole('dialog');
  for (const closer of [[EAST], [DOWN, UP, SOUTH]]) {
    await tab.page.getByRole('button', { name: 'Files' }).click();
    await dialog.waitFor();
    for (const button of closer) {
      assert.ok(await dialog.isVisible());
      await tapPad(tab, button);
    }
    await eventually(async () => assert.equal(await dialog.isVisible(), false));
    assert.equal(await tab.meaning(), 'menu');
  }
});

test('a gamepad that the browser does not know has its cross, and its stick does not drop', async (t) => {
  const tab = await Tab.inZen(await newProfile(t));
  tab.use('gamepad');
  const hat = (value: number, stickY = 0) => [0, stickY, 0, 0, 0, 0, 0, 0, 0, value];
  // Its triggers rest at -1.
  const pair = (x: number, y: number, stickY = 0) => [0, stickY, -1, 0, 0, -1, x, y];
  const sticksOnly = (x: number, y: number) => [0, 0, x, y];
  const pads = [
    [
      [hat(5 / 7), abi.ACTION_LEFT],
      [hat(9 / 7, -1), 0],
      [hat(-1 / 7), abi.ACTION_RIGHT | abi.ACTION_SOFT_DROP],
      [hat(-1), abi.ACTION_HARD_DROP],
      [hat(9 / 7), 0],
    ],
    [
      [pair(0, 0, -1), 0],
      [pair(1, 0), abi.ACTION_RIGHT],
      [pair(0, -1), abi.ACTION_HARD_DROP],
      [pair(0, 0), 0],
    ],
    [
      [sticksOnly(0, 0), 0],
      [sticksOnly(0, -0.3), 0],
      [sticksOnly(0, -1), 0],
    ],
  ] as const;
  for (const [index, states] of pads.entries()) {
    for (const [axes, bits] of states) {
      await setPad(tab, { index, axes, mapping: '', buttonCount: 12 }, bits);
    }
    await tab.wait(300);
  }
  assert.equal(tab.twin!.report().pieces, 2);
});

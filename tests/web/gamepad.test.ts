import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { newProfile } from './support/browser.js';
import { LEFT, SOUTH, START, UP, setPad } from './support/gamepad.js';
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

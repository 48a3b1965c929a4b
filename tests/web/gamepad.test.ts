import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { newProfile } from './support/browser.js';
import { SETTLE_MS, Tab } from './support/tab.js';

const FRAME_MS = 16;
const [SOUTH, START, UP, LEFT] = [0, 9, 12, 14];

interface PadState {
  down?: number[];
  axes?: number[];
  buttonCount?: number;
}

/** The page reads it in the next frame, and must date the change from now. Null unplugs it. */
async function setPad(tab: Tab, state: PadState | null, bits?: number) {
  await tab.page.evaluate((state) => {
    const pad = state && {
      index: 1,
      connected: true,
      timestamp: performance.now(),
      axes: state.axes ?? [0, 0],
      buttons: Array.from({ length: state.buttonCount ?? 17 }, (_, at) => ({
        pressed: !!state.down?.includes(at),
      })),
    };
    const isNew = !navigator.getGamepads()[1];
    navigator.getGamepads = () => [null, pad];
    if (isNew || !pad) dispatchEvent(new Event(pad ? 'gamepadconnected' : 'gamepaddisconnected'));
  }, state);
  if (bits !== undefined) tab.hold(bits);
  await tab.wait(2 * FRAME_MS);
  if (bits !== undefined) await tab.expectTwin(JSON.stringify(state));
}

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

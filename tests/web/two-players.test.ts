import assert from 'node:assert/strict';
import { test } from 'node:test';
import { picomino } from '../simulator/support/command.js';
import { PHONE_SIDEWAYS, newProfile } from './support/browser.js';
import { SELECT, SOUTH, UP, setPad, tapPad } from './support/gamepad.js';
import { SETTLE_MS, Tab } from './support/tab.js';

const SECOND = 'second-screen';

async function openLobby(tab: Tab) {
  await tab.page.getByRole('button', { name: 'Two players' }).click();
  await tab.wait(1000);
}

function dropsOf(tab: Tab) {
  return Promise.all(['#keys', '#second-keys'].map((list) => tab.keyFor('hard drop', list)));
}

/** One side drops pieces until it has lost the match. */
async function loseBy(tab: Tab, drop: () => Promise<unknown>) {
  for (let count = 0; !/REMATCH/.test(await tab.words()); count++) {
    assert.ok(count < 20, await tab.words());
    for (let piece = 0; piece < 12 && (await tab.meaning()) === 'play'; piece++) {
      await drop();
      await tab.wait(60);
    }
    await tab.wait(SETTLE_MS);
  }
}

test('two halves of the keyboard play a match side by side, while a game stays suspended', async (t) => {
  const tab = await Tab.inZen(await newProfile(t, { viewport: { width: 1366, height: 768 } }));
  const { page } = tab;
  await tab.type('Space');
  await openLobby(tab);
  const [left, right] = await Promise.all(
    (await page.locator('canvas').all()).map((each) => each.boundingBox()),
  );
  assert.ok(
    left!.width >= 600 && left!.width === right!.width && left!.x + left!.width <= right!.x,
  );
  assert.deepEqual(await dropsOf(tab), ['W', '↑']);

  await tab.type('Space', 'Enter');
  await tab.wait(2 * SETTLE_MS);
  const before = await tab.pixels(SECOND);
  await page.keyboard.press('KeyW');
  await tab.wait(10);
  assert.ok(!before.equals(await tab.pixels(SECOND)), 'the rival sees a drop within 10 ms');
  await tab.blur();
  for (const id of ['screen', SECOND]) await tab.sees(/PAUSED/, id);
  await tab.type('Enter');
  await loseBy(tab, () => page.keyboard.press('ArrowUp'));
  await tab.sees(/YOUWIN|WON/);
  const { path } = await tab.download(/Download duel/);
  const { verified, ending } = JSON.parse(picomino(['replay', path, '--verify']).stdout);
  assert.deepEqual([verified, ending], [true, 'won']);

  await tab.type('KeyW', 'Space');
  await tab.wait(SETTLE_MS);
  assert.equal(await page.locator('canvas:visible').count(), 1);
  assert.equal(await tab.keyFor('hard drop'), 'Space');
  await tab.sees(/PAUSED/);
  assert.equal((await tab.stored()).report().pieces, 1);
});

test('a gamepad joins on the right, a second on the left, and one that leaves pauses both', async (t) => {
  const tab = await Tab.inZen(await newProfile(t));
  await openLobby(tab);
  await tapPad(tab, SOUTH, 0);
  assert.deepEqual(await dropsOf(tab), ['Space', '↑']);
  assert.equal(await tab.page.locator('#second-keys-heading').textContent(), 'Gamepad');
  await tapPad(tab, SOUTH, 1);
  assert.equal(await tab.page.locator('#keys-heading').textContent(), 'Gamepad');
  await tab.wait(2 * SETTLE_MS);
  assert.equal(await tab.meaning(), 'play');

  await setPad(tab, { index: 0, isGone: true });
  for (const id of ['screen', SECOND]) await tab.sees(/PAUSED/, id);
  assert.deepEqual(await dropsOf(tab), ['↑', 'Space']);
  await tab.type('Enter');
  await loseBy(tab, () => tapPad(tab, UP, 1));
  await tab.sees(/YOUWIN|WON/, SECOND);
});

test('a phone shows a second picture only once a gamepad is pressed, and that is the rival’s', async (t) => {
  const tab = await Tab.inZen(await newProfile(t, PHONE_SIDEWAYS), 'touch');
  await tab.follow('mode=duel');
  await tab.sees(/READY/);
  assert.equal(await tab.page.locator('canvas').count(), 1);
  await tapPad(tab, SELECT);
  await tab.wait(1000);
  await tapPad(tab, SOUTH);
  await tab.tap('cw');
  await tab.wait(2 * SETTLE_MS);
  assert.deepEqual([await tab.meaning(), await tab.messages()], ['play', []]);
  assert.equal(await tab.page.locator('canvas:visible').count(), 2);
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { releasedJson } from '../fixtures/release-2/index.js';
import { outcomeOf } from '../game/support.js';
import { eventually, newProfile } from './support/browser.js';
import { SETTLE_MS, Tab, stopClock } from './support/tab.js';

test("the second release's storage gives its game, scores, replay, keys and silence", async (t) => {
  const { localStorage: entries, suspended, best } = releasedJson('page.json');
  const profile = await newProfile(t);
  await stopClock(profile);
  await profile.addInitScript((stored) => {
    if (location.protocol === 'file:') Object.assign(localStorage, stored);
  }, entries);
  const tab = await Tab.open(profile);
  assert.deepEqual(outcomeOf(await tab.stored()), suspended);
  assert.equal(await tab.page.locator('#mute').getAttribute('aria-pressed'), 'true');

  // Only the stored keys make the comma a hard drop.
  await tab.type('Enter');
  await tab.wait(SETTLE_MS);
  await tab.type('Comma', 'Escape');
  await eventually(async () => {
    const game = await tab.stored();
    assert.deepEqual([game.report().pieces, game.best('marathon')], [suspended.pieces + 1, best]);
  });

  const { bytes } = await tab.download(/Download marathon/);
  const name = Object.keys(entries).find((key) => key.endsWith('.pmr'))!;
  assert.equal(bytes.toString('base64'), entries[name]);
  assert.deepEqual(await tab.messages(), []);
});

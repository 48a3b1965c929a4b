import assert from 'node:assert/strict';
import { readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { eventually, newProfile } from './support/browser.js';
import { SETTLE_MS, Tab, newTwin, stopClock } from './support/tab.js';

const KEYS = {
  ArrowLeft: abi.ACTION_LEFT,
  ArrowRight: abi.ACTION_RIGHT,
  ArrowDown: abi.ACTION_SOFT_DROP,
  ArrowUp: abi.ACTION_TURN_CW,
  KeyZ: abi.ACTION_TURN_CCW,
  KeyC: abi.ACTION_HOLD,
  Space: abi.ACTION_HARD_DROP,
};

/** A key event that no real keyboard here could give. `agoMs` is how late it comes. */
function sendKey(tab: Tab, type: string, init: KeyboardEventInit, agoMs = 0) {
  return tab.page.evaluate(
    ([type, init, agoMs]) => {
      const event = new KeyboardEvent(type, init);
      Object.defineProperty(event, 'timeStamp', { value: performance.now() - agoMs });
      dispatchEvent(event);
    },
    [type, init, agoMs] as const,
  );
}

test('the page is one file of at most 250 KB, and shows the title from a server too', async (t) => {
  assert.ok(statSync('build/picomino.html').size <= 250_000);
  const asked: string[] = [];
  const server = createServer((request, response) => {
    asked.push(request.url!);
    response.setHeader('Content-Type', 'text/html').end(readFileSync('build/picomino.html'));
  });
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
  t.after(() => server.close());
  const profile = await newProfile(t);
  await stopClock(profile);
  const tab = await Tab.open(profile, '', newTwin(), `http://127.0.0.1:${server.address().port}/a`);
  await tab.expectTwin();
  assert.deepEqual(asked, ['/a']);
});

test("each key is drawn before any time passes, with Node's pixels, and has a real release", async (t) => {
  const tab = await Tab.inZen(await newProfile(t));
  for (const [key, bits] of Object.entries(KEYS)) {
    await tab.page.keyboard.down(key);
    tab.hold(bits);
    await tab.expectTwin(key);
    // Long enough for the game's own repeat to begin, and the system's must add nothing to it.
    await tab.wait(180);
    await tab.page.keyboard.down(key);
    await tab.wait(30);
    await tab.page.keyboard.up(key);
    tab.hold(0);
    await tab.wait(100);
    await tab.expectTwin(`the release of ${key}`);
  }
  assert.equal(tab.twin!.report().pieces, 1);
});

test('a key goes by its place, carries its own time, and is left alone in a chord', async (t) => {
  const tab = await Tab.inZen(await newProfile(t));
  const twin = tab.twin!;
  await sendKey(tab, 'keydown', { code: 'KeyB', key: 'c' });
  await sendKey(tab, 'keydown', { code: 'KeyC', key: 'c', ctrlKey: true });
  await tab.expectTwin();
  await sendKey(tab, 'keydown', { code: 'KeyC', key: 'j' });
  await sendKey(tab, 'keyup', { code: 'KeyC', key: 'j' });
  tab.hold(abi.ACTION_HOLD);
  tab.hold(0);
  await tab.expectTwin();

  // The page was too busy to hear a press and its release, which were 210 ms apart.
  await tab.wait(1000);
  await tab.page.evaluate(() => {
    const lateMs = performance.now() + 300;
    performance.now = () => lateMs;
    for (const [type, agoMs] of Object.entries({ keydown: 250, keyup: 40 })) {
      const event = new KeyboardEvent(type, { code: 'ArrowLeft' });
      dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: lateMs - agoMs }));
    }
  });
  const [[before]] = twin.report().piece!.cells;
  twin.update(twin.nowMs + 50, abi.ACTION_LEFT);
  twin.update(twin.nowMs + 210, 0);
  twin.update(twin.nowMs + 40);
  assert.ok(before - twin.report().piece!.cells[0][0] > 1);
  await tab.expectTwin();
});

test("a key is changed in the game's Controls page, is listed, and outlasts a reload", async (t) => {
  const tab = await Tab.inZen(await newProfile(t));
  await tab.openControls();
  await tab.type('Enter', 'Enter', 'KeyV');
  assert.equal(await tab.keyFor('hard drop'), 'V');

  await tab.page.reload();
  await tab.ready();
  await tab.type('Enter');
  await tab.wait(SETTLE_MS);
  await tab.type('Space', 'KeyV', 'Space', 'Escape');
  assert.equal((await tab.stored()).report().pieces, 1);
});

test('Ctrl, Tab and the other spare keys can be given, and the rest are refused with a reason', async (t) => {
  const tab = await Tab.inZen(await newProfile(t));
  const { keyboard } = tab.page;
  await tab.openControls();
  for (const [key, label] of [
    ['F2', 'F2'],
    ['NumpadAdd', '+'],
    ['AltLeft', 'Alt'],
    ['ControlRight', 'Ctrl'],
  ]) {
    await tab.type('Enter', key);
    assert.equal(await tab.keyFor('hard drop'), label);
  }
  await tab.expectMessage(/Ctrl-W closes this tab/);
  await tab.type('ArrowUp', 'Enter', 'MetaLeft');
  await tab.expectMessage(/The system keeps that key/);
  await tab.type('CapsLock');
  await tab.expectMessage(/Caps Lock cannot be given/);
  await tab.type('Tab');
  assert.match(await tab.page.locator('#keys').innerText(), /\bTab\b/);

  await tab.page.evaluate(() =>
    localStorage.setItem('picomino/keys.txt', btoa('drop=ctrl\nhold=tab')),
  );
  await tab.page.reload();
  await tab.ready();
  await tab.type('Enter');
  await tab.wait(SETTLE_MS);
  await keyboard.down('ControlLeft');
  await tab.wait(500);
  await tab.type('Tab');
  await keyboard.up('ControlLeft');
  assert.equal(await tab.meaning(), 'play');
  await tab.type('Escape', 'Tab');
  const { pieces, hold } = (await tab.stored()).report();
  assert.deepEqual([pieces, hold !== null], [1, true]);
  assert.equal(await tab.page.locator('#mute:focus').count(), 1);
});

test('losing the focus or being hidden pauses, saves, and lets go of every key', async (t) => {
  const tab = await Tab.inZen(await newProfile(t));
  const setHidden = (hidden: boolean) =>
    tab.page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  const ways = [() => tab.blur(), () => setHidden(true).then(() => setHidden(false))];
  for (const [count, leave] of ways.entries()) {
    await tab.type('Space');
    // Its release never comes, as when it is let go in another window.
    await sendKey(tab, 'keydown', { code: 'ArrowLeft' });
    await leave();
    assert.equal(await tab.meaning(), 'menu');
    const { pieces, piece } = (await tab.stored()).report();
    assert.equal(pieces, count + 1);
    await tab.type('Enter');
    await tab.wait(SETTLE_MS);
    assert.equal(await tab.meaning(), 'play');
    await tab.blur();
    assert.deepEqual((await tab.stored()).report().piece, piece);
    await tab.type('Enter');
    await tab.wait(SETTLE_MS);
  }
});

test('while paused, no timer and no frame is waited for, and the sound is stopped', async (t) => {
  const profile = await newProfile(t);
  await profile.addInitScript(`{
    const { setTimeout, clearTimeout, requestAnimationFrame, AudioContext } = window;
    const waits = (window.waits = new Set());
    window.setTimeout = (task, ms) => {
      const id = setTimeout(() => (waits.delete(id), task()), ms);
      return waits.add(id), id;
    };
    window.clearTimeout = (id) => (waits.delete(id), clearTimeout(id));
    window.requestAnimationFrame = (task) => {
      waits.add(task);
      return requestAnimationFrame(() => (waits.delete(task), task()));
    };
    window.setInterval = () => waits.add('for ever');
    window.AudioContext = class extends AudioContext {
      own = (window.audio = this);
    };
  }`);
  const tab = await Tab.open(profile, '#mode=marathon');
  const state = () => tab.page.evaluate('[waits.size > 0, window.audio?.state]');
  await eventually(async () => assert.deepEqual(await state(), [true, undefined]));
  await eventually(async () => {
    await tab.page.keyboard.press('ArrowUp');
    assert.deepEqual(await state(), [true, 'running']);
  });
  await tab.page.keyboard.press('Escape');
  await eventually(async () => assert.deepEqual(await state(), [false, 'suspended']));
});

test("the page's controls have names, and work from the keyboard without playing", async (t) => {
  const tab = await Tab.inZen(await newProfile(t));
  const { page } = tab;
  const button = (name: string, pressed?: boolean) => page.getByRole('button', { name, pressed });
  assert.match(await page.locator('#keys').innerText(), /hard drop\s+Space/i);

  // Tab pauses, since the keys are about to be the button's.
  await page.keyboard.press('Tab');
  tab.twin!.command(abi.COMMAND_PAUSE);
  await page.keyboard.press('Space');
  assert.equal(await button('Mute', true).count(), 1);
  await tab.expectTwin();

  await page.keyboard.press('Tab');
  for (const isFull of [true, false]) {
    await page.keyboard.press('Enter');
    await eventually(async () => assert.equal(await button('Full screen', isFull).count(), 1));
    assert.equal(await page.evaluate(() => document.fullscreenElement !== null), isFull);
  }

  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await eventually(async () => assert.ok(await page.getByRole('dialog').isVisible()));
  await page.keyboard.press('Escape');
  await eventually(async () => assert.equal(await page.locator('canvas:focus').count(), 1));
  assert.equal(await tab.meaning(), 'menu');

  await page.reload();
  await tab.ready();
  assert.equal(await button('Mute', true).count(), 1);
});

test('after a click on a control, Space drops the piece and does not press it again', async (t) => {
  const tab = await Tab.inZen(await newProfile(t));
  await tab.page.getByRole('button', { name: 'Mute' }).click();
  await tab.page.keyboard.press('Space');
  tab.hold(abi.ACTION_HARD_DROP);
  await tab.expectTwin();
  assert.equal(await tab.page.getByRole('button', { name: 'Mute', pressed: true }).count(), 1);
});

test('the page follows light and dark, and keeps still when asked to', async (t) => {
  const { page } = await Tab.open(await newProfile(t));
  const styleOf = (selector: string, property: string) =>
    page.locator(selector).evaluate((each, name) => getComputedStyle(each)[name], property);
  const lightness = async () => Number(/\d+/.exec(await styleOf('html', 'backgroundColor')));
  assert.ok((await lightness()) > 200);
  assert.notEqual(await styleOf('#mute', 'transitionDuration'), '0s');
  await page.emulateMedia({ colorScheme: 'dark', reducedMotion: 'reduce' });
  assert.ok((await lightness()) < 50);
  assert.equal(await styleOf('#mute', 'transitionDuration'), '0s');
});

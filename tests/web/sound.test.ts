import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { VOICES } from '../../host-sim/module/voices.js';
import { amplitudeAt, notesOf, sharpestBend, sounds } from '../sound/listening.js';
import { PHONE, newProfile } from './support/browser.js';
import { Tab } from './support/tab.js';

const RATE = 48_000;
const SECONDS = 4;
/** How long after the module's change the page's sound may follow. */
const LATENCY_MS = 20;

/** Chromium's own audio engine, but rendering afterwards what was asked of it by the test's clock. */
const RECORDER = `window.AudioContext = class extends OfflineAudioContext {
  startMs = performance.now();
  constructor() { window.recorder = super(1, ${SECONDS * RATE}, ${RATE}); }
  get currentTime() { return (performance.now() - this.startMs) / 1000; }
  async resume() {}
  async suspend() {}
}`;

async function recordingOf({ page }: Tab) {
  const rendered: string = await page.evaluate(`recorder.startRendering().then((audio) =>
    btoa(Array.from(new Uint8Array(audio.getChannelData(0).buffer), (b) => String.fromCharCode(b)).join('')))`);
  return new Float32Array(new Uint8Array(Buffer.from(rendered, 'base64')).buffer);
}

test('from the first press, every voice sounds its pitch on time and without clicks, until muted', async (t) => {
  const profile = await newProfile(t);
  await profile.addInitScript(RECORDER);
  const tab = await Tab.inZen(profile);
  const twin = tab.twin!;
  assert.equal(await tab.page.evaluate('window.recorder'), undefined);

  const startMs = twin.nowMs;
  const heard: number[][] = [];
  const listen = async (ms: number) => {
    await tab.page.clock.runFor(ms);
    for (const endMs = twin.nowMs + ms; twin.nowMs < endMs; twin.update(twin.nowMs + 1)) {
      heard.push(VOICES.map((voice) => voice.hertzOf(twin)));
    }
  };
  await tab.page.keyboard.press('Space');
  tab.hold(abi.ACTION_HARD_DROP);
  tab.hold(0);
  await listen(2500);
  const mutedAtMs = twin.nowMs - startMs;
  await tab.page.getByRole('button', { name: 'Mute' }).click();
  await tab.type('ArrowLeft', 'Space');
  await tab.wait(800);

  const samples = await recordingOf(tab);
  const between = (fromMs: number, toMs: number) =>
    samples.subarray((fromMs * RATE) / 1000, (toMs * RATE) / 1000);

  assert.ok(amplitudeAt(between(12, 50), RATE, heard[0][0]) > 0.1, 'the first press is heard');
  for (const voice of [1, 2, 3]) {
    const notes = notesOf(heard, voice).filter(({ fromMs, toMs }) => toMs - fromMs >= 140);
    assert.ok(notes.length >= 2);
    for (const { hertz, fromMs, toMs } of notes) {
      assert.ok(sounds(between(fromMs + LATENCY_MS, toMs), RATE, hertz), `${hertz} at ${fromMs}`);
    }
  }
  // The waves themselves bend by up to 0.02 from one sample to the next.
  assert.ok(sharpestBend(samples) < 0.03, String(sharpestBend(samples)));
  assert.ok(between(mutedAtMs + 150, 1000 * SECONDS).every((sample) => Math.abs(sample) < 1e-4));
});

test('a press that is heard after its click would have ended still clicks', async (t) => {
  const profile = await newProfile(t);
  await profile.addInitScript(RECORDER);
  const tab = await Tab.inZen(profile);
  await tab.page.evaluate(() => {
    const pressedMs = performance.now();
    performance.now = () => pressedMs + 30;
    const event = new KeyboardEvent('keydown', { code: 'ArrowLeft' });
    dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: pressedMs }));
  });
  tab.hold(abi.ACTION_LEFT);
  const click = (await recordingOf(tab)).subarray(0.012 * RATE, 0.028 * RATE);
  assert.ok(amplitudeAt(click, RATE, VOICES[0].hertzOf(tab.twin!)) > 0.1);
});

test('sound that an iPhone will not resume stops nothing, and its silent mode is named', async (t) => {
  const profile = await newProfile(t, PHONE);
  await profile.addInitScript(`navigator.audioSession = {};
    window.AudioContext = class extends OfflineAudioContext {
      constructor() { super(1, 1, ${RATE}); }
      resume() { window.asked = (window.asked ?? 0) + 1; return Promise.reject(new Error('interrupted')); }
    }`);
  const tab = await Tab.inZen(profile, 'touch');
  const asked = async () => (await tab.tap('left'), tab.page.evaluate('window.asked'));
  assert.ok((await asked()) < (await asked()), 'each press asks again');
  assert.deepEqual([await tab.messages(), await tab.meaning()], [[], 'play']);
  for (let count = 0; count < 2; count++)
    await tab.page.getByRole('button', { name: 'Mute' }).tap();
  await tab.expectMessage(/silent mode mutes the game/);
});

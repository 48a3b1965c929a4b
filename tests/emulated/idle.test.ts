import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { demoScript, flashWithGame, playScript, resume } from './support/games.js';
import { Twins } from './support/twins.js';

const GAME = { mode: 'pico', seed: 1 };
const LONGEST_IDLE_SECONDS = 300;
/** The timer's low word of microseconds wraps after 71 minutes. */
const TIMER_WRAP_MS = Math.floor(2 ** 32 / 1000);

function waitUntil(twins: Twins, what: string, isSo: () => boolean): void {
  for (let seconds = 0; !isSo(); seconds++) {
    assert.ok(seconds < LONGEST_IDLE_SECONDS, `the panel never ${what}`);
    twins.wait(1000);
  }
}

function wake(twins: Twins, backlight: number): void {
  twins.tap(abi.BUTTON_A);
  twins.wait(150);
  twins.assertSamePicture('woken');
  assert.equal(twins.pico.backlight, backlight);
  assert.equal(twins.scene, abi.SCENE_PAUSE, 'the waking press must do nothing else');
}

test('left alone, the backlight dims, then the panel sleeps, and a press only wakes it', () => {
  const twins = new Twins(flashWithGame(GAME));
  const { pico } = twins;
  const bright = pico.backlight;

  waitUntil(twins, 'dimmed', () => pico.backlight < bright / 2);
  twins.assertSamePicture('dimmed');
  assert.ok(pico.panel.lit);
  wake(twins, bright);

  waitUntil(twins, 'slept', () => pico.panel.asleep);
  assert.equal(pico.backlight, 0);
  wake(twins, bright);
  resume(twins).assertSamePicture('playing again');
});

test("a press just as the panel goes to sleep keeps to the panel's waits", () => {
  const twins = new Twins(flashWithGame(GAME));
  const bright = twins.pico.backlight;
  while (twins.node.port(abi.PORT_BACKLIGHT) > 0) twins.runTo(twins.node.deadlineMs + 0.5);
  twins.wait(1);
  assert.ok(twins.pico.panel.asleep);
  wake(twins, bright);
});

test('the title, left alone, plays the same demo as in Node', () => {
  const twins = new Twins();
  waitUntil(twins, 'showed the demo', () => twins.scene === abi.SCENE_DEMO);
  for (let look = 0; look < 10; look++) {
    twins.wait(700);
    twins.assertSamePicture('in the demo');
  }
  assert.ok(twins.node.report().pieces > 5);
});

test('after an hour asleep, a game plays on across the wrap of the microsecond timer', () => {
  const twins = new Twins(flashWithGame(GAME));
  const bright = twins.pico.backlight;
  twins.wait(TIMER_WRAP_MS - 5000);
  wake(twins, bright);
  playScript(resume(twins), demoScript(twins, GAME, 20));
  twins.assertSamePicture('past the wrap');
  assert.ok(twins.nowMs > TIMER_WRAP_MS);
  assert.deepEqual([twins.node.report().pieces, twins.pico.restarts], [20, 0]);
});

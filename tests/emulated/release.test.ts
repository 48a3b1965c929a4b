// What the first release left on a Pico must open on every later firmware. Its own firmware wrote
// release-log.bin on the emulator, and its own `picomino cart` packed release-cart.uf2.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { Firmware } from './support/firmware.js';
import { HARD_DROP, resume, saveLogOf } from './support/games.js';
import { Twins } from './support/twins.js';

/** A game that counts presses, saves the count in four bytes, and shows whether it is odd. */
const COUNTER_CART = readFileSync('tests/firmware/fixtures/release-cart.uf2');
const BRIGHTNESS_7_OF_8 = 195;

function startOnReleasedLog(...carts: Uint8Array[]): Twins {
  const pico = Firmware.of().flash({}, ...carts);
  saveLogOf(pico).set(readFileSync('tests/firmware/fixtures/release-log.bin'));
  return new Twins(pico);
}

function assertScoresAndSettings({ node }: Twins): void {
  assert.deepEqual(
    node.best('pico').map(({ score, timeMs }) => [score, timeMs]),
    [
      [302, 1782],
      [278, 1377],
    ],
  );
  assert.equal(node.port(abi.PORT_BACKLIGHT), BRIGHTNESS_7_OF_8);
}

test("the release's log gives its scores, settings and suspended game, and takes new saves", () => {
  const twins = startOnReleasedLog();
  twins.assertSamePicture('the suspended game');
  assert.equal(twins.scene, abi.SCENE_PAUSE);
  const { mode, seed, score, timeMs, pieces, hold, piece, field } = twins.node.report();
  assert.deepEqual(
    [mode, seed, score, timeMs, pieces, hold, piece?.kind, field],
    ['marathon', 2173688864, 114, 891, 3, 'L', 'J', ['..T.OO....', '.TTTOOIIII']],
  );

  resume(twins).tap(HARD_DROP);
  twins.tap(abi.BUTTON_A);
  twins.wait(200);
  twins.assertSamePicture('paused again');
  const next = new Twins(twins.pico);
  assert.equal(next.node.report().pieces, 4);
  assertScoresAndSettings(next);
});

test("the release's cart runs, finds its own save, and leaves the stock game's alone", () => {
  const counter = startOnReleasedLog(COUNTER_CART);
  counter.assertSamePicture('three presses');
  const before = counter.pico.pixels();
  counter.tap(abi.BUTTON_A, 100);
  counter.assertSamePicture('four presses');
  assert.notDeepEqual(counter.pico.pixels(), before);

  const again = new Twins(counter.pico);
  again.tap(abi.BUTTON_A, 100);
  assert.equal(again.picoMemory.readUInt32LE(abi.SAVE), 5);

  again.pico.loadUf2(Firmware.of().uf2);
  assertScoresAndSettings(new Twins(again.pico));
});

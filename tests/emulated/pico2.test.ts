// The RP2350's UF2s, started by that chip's real boot ROM and played through their pins.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { WIRINGS } from '../../host-sim/emulator/board/wirings.js';
import { Firmware } from './support/firmware.js';
import { HARD_DROP, HOLD, TURN, resume } from './support/games.js';
import { missingWords } from './support/read-text.js';
import { EmulatedPico2 } from '../../host-sim/emulator/rp2350/pico2.js';
import { compileToy, toyCart } from './support/toy-module.js';
import { Twins } from './support/twins.js';

function flashed(firmware: Firmware, ...carts: Uint8Array[]): EmulatedPico2 {
  const { board } = firmware;
  const pico = new EmulatedPico2({ board, expectedSpiHz: WIRINGS[board].spiHz });
  for (const file of [firmware.uf2, ...carts]) pico.loadUf2(file);
  return pico;
}

function playOnePiece(firmware: Firmware): Twins {
  const twins = new Twins(flashed(firmware), firmware);
  twins.assertSamePicture('the title');
  assert.match(twins.pico.serial, new RegExp(`^Picomino \\S+ on ${firmware.board},`));
  resume(twins);
  const { BUTTON_LEFT, BUTTON_RIGHT, BUTTON_UP, BUTTON_DOWN, BUTTON_PRESS } = abi;
  for (const button of [
    BUTTON_DOWN,
    BUTTON_LEFT,
    BUTTON_UP,
    BUTTON_RIGHT,
    BUTTON_PRESS,
    TURN,
    HOLD,
    HARD_DROP,
  ]) {
    twins.tap(button);
    twins.assertSamePicture(`after button ${button}`);
  }
  assert.equal(twins.node.report().pieces, 1);
  assert.equal(twins.pico.machine.wire.hz, WIRINGS[firmware.board].spiHz);
  assert.equal(twins.pico.backlight, twins.node.port(abi.PORT_BACKLIGHT) / 255);
  return twins;
}

test('under the Waveshare panel it plays, and a paused game outlives the power', () => {
  const firmware = Firmware.of('pico-lcd-1.3', 'rp2350');
  const before = playOnePiece(firmware);
  before.tap(abi.BUTTON_A);
  // Longer than the watchdog waits, so that a sleep which it would end shows.
  before.wait(2500);
  before.assertSamePicture('paused');
  assert.equal(before.pico.restarts, 0);

  const after = new Twins(before.pico, firmware);
  after.assertSamePicture('after power came back');
  assert.equal(after.scene, abi.SCENE_PAUSE);
  assert.deepEqual(after.node.report(), before.node.report());
});

test('with its own wiring it plays, and sounds the piezo', () => {
  const twins = playOnePiece(Firmware.of('custom', 'rp2350'));
  twins.hold(TURN);
  twins.settle();
  const hz = twins.node.port(abi.PORT_TONE_HZ);
  assert.ok(hz > 0 && Math.abs(twins.pico.toneHz - hz) <= hz / 200, `${twins.pico.toneHz} Hz`);
});

test('a cart of the first release, which was made for the RP2040, runs', () => {
  const firmware = Firmware.of('pico-lcd-1.3', 'rp2350');
  const cart = readFileSync('tests/firmware/fixtures/release-cart.uf2');
  const twins = new Twins(flashed(firmware, cart), firmware);
  twins.assertSamePicture('at the start');
  twins.tap(abi.BUTTON_A);
  twins.assertSamePicture('after a press');
});

test('a cart that traps is explained, and a press restarts the chip', async () => {
  const cart = toyCart(await compileToy({ press: 'unreachable();' }));
  const firmware = Firmware.of('pico-lcd-1.3', 'rp2350');
  const pico = flashed(firmware, cart);
  pico.powerOn();
  assert.ok(pico.runUntil(() => pico.panel.lit, 500, 1));
  assert.equal(pico.stackLimit, firmware.addressOf('__StackBottom'));
  const game = pico.pixels();
  pico.tap('a');
  pico.run(2500);
  assert.deepEqual(missingWords(pico.pixels(), 'Game trap unreachable'), []);
  pico.tap('a');
  pico.run(400);
  assert.deepEqual([pico.pixels(), pico.restarts, pico.faults], [game, 1, []]);
});

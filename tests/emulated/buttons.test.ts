import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { Noise } from '../../host-sim/emulator/noise.js';
import type { EmulatedPico, PicoOptions } from '../../host-sim/emulator/pico.js';
import { BUTTONS, BUTTON_BITS, type Button } from '../../host-sim/emulator/board/wirings.js';
import { Firmware, argumentsOf } from './support/firmware.js';
import { compileToy, toyCart } from './support/toy-module.js';

const BOUNCE_MS = 5;
const TAP_MS = 20;

/** Each press of A repaints every cell, and each press of B asks for a save. */
const toy = toyCart(
  await compileToy({
    press: `
      if (pressed & BUTTON_A) paint(load<u8>(SCREEN + 1) ^ 1);
      if (pressed & BUTTON_B) {
        store<u32>(PORT_SAVE_LENGTH, SAVE_CAPACITY);
        store<u32>(SAVE, nowMs);
        store<u32>(PORT_SAVE_COUNT, load<u32>(PORT_SAVE_COUNT) + 1);
      }`,
  }),
);

/** A running Pico, and each value of `held` that its module is given from now on. */
function start(options: PicoOptions = {}): { pico: EmulatedPico; changes: number[] } {
  const firmware = Firmware.of();
  const pico = firmware.flash(options, toy);
  pico.powerOn();
  pico.run(400);
  const { processor, chip } = pico.machine;
  const changes: number[] = [];
  const listen = (): void =>
    processor.breakAt(firmware.addressOf('game_update'), () => {
      const held = argumentsOf(pico)[1]!;
      if (held !== (changes.at(-1) ?? 0)) changes.push(held);
      processor.breakAt(chip.core.LR, listen);
    });
  listen();
  return { pico, changes };
}

/** Chatters for BOUNCE_MS, then settles. */
function bounce(pico: EmulatedPico, button: Button, down: boolean, noise: Noise): void {
  const endMs = pico.nowMs + BOUNCE_MS;
  for (let closed = down; pico.nowMs < endMs; closed = !closed) {
    pico.setButton(button, closed);
    pico.run(Math.min(endMs - pico.nowMs, 0.001 + noise.fraction() ** 3));
  }
  pico.setButton(button, down);
}

function bouncyTap(pico: EmulatedPico, button: Button, ms: number, noise: Noise): void {
  bounce(pico, button, true, noise);
  pico.run(ms - BOUNCE_MS);
  bounce(pico, button, false, noise);
}

describe('5 ms of bounce on the press and on the release is one press', () => {
  for (const button of BUTTONS) {
    test(button, () => {
      const { pico, changes } = start();
      const noise = new Noise(BUTTON_BITS[button]);
      for (const ms of [TAP_MS, 35, 100, 500]) {
        bouncyTap(pico, button, ms, noise);
        pico.run(100);
        assert.deepEqual(changes.splice(0), [BUTTON_BITS[button], 0], `held for ${ms} ms`);
      }
      assert.deepEqual(pico.faults, []);
    });
  }
});

test('a 20 ms tap is never lost, wherever it falls in a full repaint', () => {
  const { pico, changes } = start();
  const noise = new Noise(1);
  for (let offsetMs = 0.1; offsetMs < 17; offsetMs += 1.1) {
    const painted = pico.panel.pixelCount;
    pico.setButton('a', true);
    pico.run(offsetMs);
    assert.ok(pico.panel.pixelCount - painted < 240 * 240, 'the repaint is under way');
    bouncyTap(pico, 'left', TAP_MS, noise);
    pico.run(30);
    pico.setButton('a', false);
    pico.run(30);
    const { BUTTON_A, BUTTON_LEFT } = abi;
    assert.deepEqual(changes.splice(0), [BUTTON_A, BUTTON_A | BUTTON_LEFT, BUTTON_A, 0]);
  }
  assert.deepEqual(pico.faults, []);
});

test('a 20 ms tap is not lost even within the slowest erase, when interrupts are off', () => {
  const { pico, changes } = start({ slowestFlash: true });
  pico.tap('b');
  assert.equal(pico.flash.operation?.kind, 'erase');
  bouncyTap(pico, 'left', TAP_MS, new Noise(1));
  pico.run(1000);
  assert.deepEqual(changes, [abi.BUTTON_B, abi.BUTTON_LEFT, 0]);
  assert.deepEqual([pico.faults, pico.restarts], [[], 0]);
});

test('a bouncing press that asks for a save, and is held through the erase, is one press', () => {
  const { pico, changes } = start({ slowestFlash: true });
  bouncyTap(pico, 'b', 1000, new Noise(1));
  pico.run(100);
  assert.deepEqual([changes, pico.flash.counts.erase], [[abi.BUTTON_B, 0], 1]);
});

test('all nine buttons at once are all seen', () => {
  const { pico, changes } = start();
  const all = Object.values(BUTTON_BITS).reduce((bits, bit) => bits | bit);
  for (const held of [all, 0]) {
    pico.setButtons(held);
    pico.run(100);
    assert.equal(changes.at(-1), held);
  }
});

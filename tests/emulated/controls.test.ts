// An analogue stick, and buttons that pull high.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { NANOS_PER_MS } from '../../host-sim/emulator/clock.js';
import { WIRINGS, type Wiring } from '../../host-sim/emulator/board/wirings.js';
import { EmulatedPico } from '../../host-sim/emulator/pico.js';
import type { Settings } from '../../host-sim/pico/board.js';
import { Firmware, abilitiesOf } from './support/firmware.js';
import { resume } from './support/games.js';
import { ownUf2 } from './support/own-board.js';
import { Twins } from './support/twins.js';

const STICK: Partial<Settings> = {
  ...{ UP_PIN: -1, DOWN_PIN: -1, LEFT_PIN: -1, RIGHT_PIN: -1 },
  ...{ STICK_X_PIN: 27, STICK_Y_PIN: 26, STICK_Y_REVERSED: 1 },
};
const STICK_WIRING: Wiring = {
  ...WIRINGS['pico-lcd-1.3'],
  piezo: undefined,
  buttons: { press: 3, a: 15, b: 17, x: 19, y: 21 },
  stick: { x: { pin: 27, isReversed: false }, y: { pin: 26, isReversed: true } },
};

function boot(changes: Partial<Settings>, board: Wiring): EmulatedPico {
  return EmulatedPico.boot(ownUf2('pico-lcd-1.3', changes), { board });
}

/** The buttons that the firmware takes to be held. */
function heldIn(pico: EmulatedPico): number {
  return pico.machine.chip.readUint32(Firmware.of().addressOf('debounce'));
}

/** Each different thing that is held over the next 200 ms. */
function heldWhile(pico: EmulatedPico, x: number, y: number): number[] {
  pico.setStick(x, y);
  pico.run(20);
  const seen = new Set<number>();
  pico.runUntil(() => !seen.add(heldIn(pico)), 200, 2);
  return [...seen];
}

test('a stick has a dead zone and hysteresis, through its noise, and an axis can be reversed', () => {
  const pico = boot(STICK, STICK_WIRING);
  assert.ok(pico.runUntil(() => pico.panel.lit, 1000, 1));
  const { BUTTON_LEFT, BUTTON_RIGHT, BUTTON_UP, BUTTON_DOWN } = abi;
  for (const [x, y, held] of [
    [0, 0, 0],
    [-0.42, 0.35, 0],
    [-0.55, 0, BUTTON_LEFT],
    [-0.39, 0, BUTTON_LEFT],
    [-0.26, 0, 0],
    [1, 0, BUTTON_RIGHT],
    [-0.39, 0, 0],
    [0, -1, BUTTON_UP],
    [1, 1, BUTTON_RIGHT | BUTTON_DOWN],
  ] as const) {
    assert.deepEqual(heldWhile(pico, x, y), [held], `at ${x}, ${y}`);
  }
  assert.deepEqual(pico.faults, []);
});

test("a stick's press reaches the panel within 10 ms, and the processor is under 1.5% awake", () => {
  const pico = boot(STICK, STICK_WIRING);
  const twins = resume(new Twins(pico, Firmware.of(), undefined, abilitiesOf(STICK_WIRING)));
  assert.equal(twins.picoMemory.readUInt32LE(abi.PORT_MISSING_BUTTONS), 0);
  pico.run(500);
  const delays = [-1, 1, -1, 1, -1, 1, -1, 1].map((x, turn) => {
    const startMs = pico.nowMs;
    pico.setStick(x, 0);
    const changeMs = () => pico.panel.lastChangeNanos / NANOS_PER_MS - startMs;
    pico.runUntil(() => changeMs() > 0, 20);
    pico.run(2);
    const delayMs = changeMs();
    pico.run(20);
    pico.setStick(0, 0);
    pico.run(20 + turn / 2);
    return delayMs;
  });
  assert.ok(
    delays.every((ms) => ms > 0 && ms < 10),
    `${delays}`,
  );
  const { processor } = pico.machine;
  const before = processor.awakeNanos;
  pico.run(3000);
  const share = (processor.awakeNanos - before) / (3000 * NANOS_PER_MS);
  assert.ok(share < 0.015, `${share}`);
});

test('a stick that is held at power-on brings the self-test, and is not taken for its centre', () => {
  const pico = boot(STICK, STICK_WIRING);
  pico.setStick(1, 0);
  assert.ok(pico.runUntil(() => /Self-test/.test(pico.serial), 1000, 1));
  assert.deepEqual(heldWhile(pico, 0, 0), [0]);
});

test("buttons may pull high, beside a stick's press that pulls low", () => {
  const highButtons = ['up', 'down', 'left', 'right', 'a', 'b', 'x', 'y'] as const;
  const wiring = { ...WIRINGS['pico-lcd-1.3'], piezo: undefined, highButtons };
  const pico = boot({ BUTTON_ON_LEVEL: 1 }, wiring);
  const twins = resume(new Twins(pico));
  for (const button of [abi.BUTTON_LEFT, abi.BUTTON_PRESS, abi.BUTTON_B]) twins.tap(button);
  twins.assertSamePicture('after a piece');
  assert.equal(twins.node.report().pieces, 1);

  const wrong = boot({}, wiring);
  wrong.run(200);
  assert.match(wrong.faults[0]!.message, /no pull-down on GP2/);
});

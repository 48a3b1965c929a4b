// `make soak`: half an hour of the demo, real games and random buttons, checked against Node.
import assert from 'node:assert/strict';
import * as abi from '../../assembly/interface.js';
import { Noise } from '../../host-sim/emulator/noise.js';
import { BUTTON_BITS } from '../../host-sim/emulator/board/wirings.js';
import { Twins } from './support/twins.js';

const MINUTES = 30;
const MINUTE_MS = 60_000;
/** Longer than the debounce, so that both hosts see each edge at once. */
const SHORTEST_GAP_MS = 12;
/** From the pause menu's first item: up to QUIT, then down to YES. */
const QUIT = [abi.BUTTON_UP, abi.BUTTON_A, abi.BUTTON_DOWN, abi.BUTTON_A];
const BITS = Object.values(BUTTON_BITS);

const noise = new Noise(1);
const twins = new Twins();
const { pico, firmware } = twins;
const scenes = new Set<number>();
let edges = 0;
let pictures = 0;

function compare(): void {
  scenes.add(twins.scene);
  if (twins.node.port(abi.PORT_BACKLIGHT) === 0) return;
  twins.assertSamePicture(`at ${Math.floor(twins.nowMs)} ms`);
  pictures++;
}

/** An edge during a flash erase is stamped late on the Pico, so each waits until it is idle. */
function setButtons(buttons: number): void {
  twins.settle();
  twins.hold(buttons);
  edges++;
}

function mashUntil(endMs: number): void {
  while (twins.nowMs < endMs) {
    const bit = BITS[noise.word() % BITS.length]!;
    const keepsOthers = noise.word() % 4 === 0;
    // Most presses of A in play are left out, or there would be little but pauses.
    const isLeftOut =
      bit === abi.BUTTON_A && twins.scene === abi.SCENE_PLAY && noise.word() % 8 > 0;
    setButtons(isLeftOut ? 0 : (twins.node.held ^ bit) & (keepsOthers ? -1 : bit));
    twins.wait(SHORTEST_GAP_MS + Math.floor(200 * noise.fraction() ** 2));
    if (edges % 10 === 0) compare();
  }
  setButtons(0);
}

/** From any screen: out of the menus, and out of any game by its pause menu's last item. */
function goToTitle(): void {
  const tap = (button: number): void => {
    for (const buttons of [button, 0]) {
      twins.wait(30);
      setButtons(buttons);
    }
  };
  for (let tries = 0; twins.scene !== abi.SCENE_TITLE; tries++) {
    assert.ok(tries < 500, 'the title is out of reach');
    if (twins.scene === abi.SCENE_PLAY || twins.scene === abi.SCENE_COUNTDOWN) tap(abi.BUTTON_A);
    else if (twins.scene === abi.SCENE_PAUSE) QUIT.forEach(tap);
    else tap(abi.BUTTON_B);
  }
}

function watchUntil(endMs: number): void {
  while (twins.nowMs < endMs) {
    twins.wait(500 + (noise.word() % 1000));
    compare();
  }
}

const freeAtStart = firmware.freeRamBytes(pico);
pico.machine.processor.breakAt(firmware.addressOf('_malloc_r'), () =>
  assert.fail('memory was allocated after start-up'),
);
for (let minute = 1; minute <= MINUTES; minute++) {
  // Of each six minutes, the last three are left to the demo, the dimming and the sleep.
  const stage = (minute - 1) % 6;
  if (stage === 3) goToTitle();
  (stage < 3 ? mashUntil : watchUntil)(minute * MINUTE_MS);

  const stackBytes = firmware.deepestStackBytes(pico);
  const { erase, program } = pico.flash.counts;
  console.log(
    `minute ${minute}: ${edges} edges, ${pictures} pictures equal, ${program} pages written, ` +
      `${erase} erases, ${firmware.freeRamBytes(pico)} bytes free, stack ${stackBytes} deep`,
  );
  assert.deepEqual([pico.faults, pico.restarts], [[], 0]);
  assert.doesNotMatch(pico.serial, /Fault/);
  assert.equal(firmware.freeRamBytes(pico), freeAtStart, 'the heap grew');
  assert.ok(2 * stackBytes <= firmware.stackBytes, 'the stack is over half full');
}
for (const scene of [abi.SCENE_PLAY, abi.SCENE_PAUSE, abi.SCENE_MENU, abi.SCENE_DEMO]) {
  assert.ok(scenes.has(scene), `scene ${scene} never came up`);
}
console.log(`${MINUTES} emulated minutes: no fault, and no growth in memory`);

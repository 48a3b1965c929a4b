// Much of the game in one sitting under stock wasm3, whose translation must fit in RAM as it grows.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { Noise } from '../../host-sim/emulator/noise.js';
import { Link } from '../../host-sim/pico/link.js';
import { Cable } from './support/cable.js';
import { Firmware } from './support/firmware.js';
import { HARD_DROP, TURN } from './support/games.js';
import { Lockstep } from './support/lockstep.js';

const REPLAYS = ['combo', 'master', 'retro', 'survival', 'versus', 'zen-with-undo'];
const { BUTTON_A, BUTTON_B, BUTTON_DOWN, BUTTON_LEFT, BUTTON_RIGHT } = abi;
const PRESSES = [
  BUTTON_A,
  BUTTON_A,
  BUTTON_B,
  BUTTON_DOWN,
  BUTTON_DOWN,
  BUTTON_LEFT,
  BUTTON_RIGHT,
  TURN,
  HARD_DROP,
];

test("replays of many modes, and then random presses, leave Node's bytes after every call", async () => {
  const firmware = Firmware.of('pico-lcd-1.3', 'rp2350', 'stock');
  const twins = new Lockstep(firmware.flash(), firmware);
  const link = new Link(new Cable(twins.pico));
  for (const name of REPLAYS) {
    const tried = await link.tryReplay(readFileSync(`tests/fixtures/format-2/${name}.pmr`));
    assert.equal(tried?.verdict, abi.VERDICT_SAME, name);
  }
  const noise = new Noise(1);
  const scenes = new Set<number>();
  for (let press = 0; press < 200; press++) {
    twins.tap(PRESSES[noise.word() % PRESSES.length]!, 10);
    scenes.add(twins.scene);
  }
  twins.assertSamePicture('at the end');
  assert.ok(scenes.size >= 4, `the presses reached only the scenes ${[...scenes]}`);
});

// The other games, one of them in C, need no change to the firmware.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { checkBudgets } from '../../host-sim/pico/budget.js';
import { Firmware } from './support/firmware.js';
import { toyCart } from './support/toy-module.js';
import { Twins } from './support/twins.js';

for (const name of ['snake', 'paint']) {
  test(`${name} follows the stick on the Pico as it does in Node`, () => {
    const wasm = readFileSync(`build/examples/${name}.wasm`);
    const twins = new Twins(Firmware.of().flash({}, toyCart(wasm, checkBudgets(wasm).memoryBytes)));
    const pictures = new Set<string>();
    for (const button of [0, abi.BUTTON_DOWN, abi.BUTTON_LEFT, abi.BUTTON_UP]) {
      twins.tap(button, 200);
      twins.assertSamePicture(`after button ${button}`);
      pictures.add(twins.node.screen.join());
    }
    assert.equal(pictures.size, 4);
  });
}

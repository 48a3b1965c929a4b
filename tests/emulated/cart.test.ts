// Edit, pack, copy, play: a changed game needs no C toolchain.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { FLASH_START } from '../../host-sim/emulator/chip/memory-map.js';
import { screenText } from '../../host-sim/module/picture.js';
import { FLASH_MODULE } from '../../host-sim/pico/flash-map.js';
import { picomino } from '../simulator/support/command.js';
import { Firmware, moduleIn } from './support/firmware.js';
import { HARD_DROP, flashWithGame } from './support/games.js';
import { Twins } from './support/twins.js';

const folder = mkdtempSync(join(tmpdir(), 'picomino-cart-'));
after(() => rmSync(folder, { recursive: true }));

/** The stock game with other words on its title screen, packed by the real command. */
function packEditedGame(): Uint8Array {
  const wasm = Buffer.from(moduleIn(Firmware.of().flash()));
  wasm.write('TEACH', wasm.indexOf('LEARN'));
  const [input, output] = [join(folder, 'edited.wasm'), join(folder, 'edited.uf2')];
  writeFileSync(input, wasm);
  assert.equal(picomino(['cart', input, '--output', output, '--game-id', 'edited']).status, 0);
  return readFileSync(output);
}

test("a cart copied over the firmware plays, and leaves the stock game's save alone", () => {
  const stock = new Twins(flashWithGame({ mode: 'sprint', seed: 4 }));
  const { pico } = stock;
  const firmware = (): Uint8Array => pico.flash.bytes.slice(0, FLASH_MODULE - FLASH_START);
  const before = firmware();
  pico.loadUf2(packEditedGame());
  assert.deepEqual(firmware(), before);

  const edited = new Twins(pico);
  edited.assertSamePicture('the edited title');
  assert.match(screenText(edited.node.screen, edited.node.art).join(), /T ?E ?A ?C ?H/);
  for (const button of [abi.BUTTON_A, HARD_DROP, abi.BUTTON_A]) edited.tap(button);
  edited.wait(200);
  edited.assertSamePicture('the edited game, paused');
  assert.equal(new Twins(pico).node.report().pieces, 1);

  pico.loadUf2(Firmware.of().uf2);
  const restored = new Twins(pico);
  restored.assertSamePicture('the stock game again');
  assert.deepEqual(restored.node.report(), stock.node.report());
});

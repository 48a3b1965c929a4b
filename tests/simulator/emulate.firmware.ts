// Apart from the *.test.ts files, since it needs the C toolchain.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, test } from 'node:test';
import { PACKAGE_FOLDER } from '../../host-sim/cli/package-files.js';
import { fileOf } from './support/game.js';
import { KEYS, Window, closeWindows } from './support/window.js';

afterEach(closeWindows);

const UF2 = join(PACKAGE_FOLDER, 'build', 'picomino-pico-lcd-1.3.uf2');
const UF2_HEADER_BYTES = 32;

test('emulate plays the real firmware at 80x24, and shows its serial output', async () => {
  const window = Window.play(['emulate', UF2]);
  await window.sees('SETTINGS');
  await window.sees('pico-lcd-1.3');
  window.type(KEYS.enter);
  await window.sees('░░');
  window.type(`${KEYS.left.repeat(8)} `);
  const hasLandedAtWall = (): boolean => window.lines.slice(19).some((line) => line[4] === '█');
  await window.until('a piece in the corner', hasLandedAtWall);
  window.type(KEYS.enter);
  await window.sees('PAUSED');
  assert.equal(await window.quit(), 0);
  assert.match(window.text, /Picomino .* on pico-lcd-1\.3/);
});

test('emulate shows a fault, and exits 1', async () => {
  const spoilt = readFileSync(UF2);
  spoilt[UF2_HEADER_BYTES]! ^= 1;
  const window = Window.play(['emulate', fileOf('spoilt.uf2', spoilt)]);
  await window.sees('(boot2)');
  assert.equal(await window.quit(), 1);
  assert.match(window.text, /picomino: Emulator fault/);
});

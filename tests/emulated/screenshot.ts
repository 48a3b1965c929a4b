// Boots a UF2, plays a few steps and writes what the panel shows to a PNG.
import { readFileSync, writeFileSync } from 'node:fs';
import { EmulatedPico } from '../../host-sim/emulator/pico.js';
import { encodePng } from '../../host-sim/system/png.js';
import { BUTTONS } from '../../host-sim/emulator/board/wirings.js';

const USAGE = `usage: screenshot.ts FILE.uf2 OUT.png STEP...
A step is a number of milliseconds to wait, or a button to tap: ${BUTTONS.join(' ')}`;
const SCALE = 2;

const [uf2, png, ...steps] = process.argv.slice(2);
const isStep = (step: string): boolean => /^\d+$/.test(step) || BUTTONS.some((b) => b === step);
if (!uf2 || !png || steps.length === 0 || !steps.every(isStep)) {
  console.error(USAGE);
  process.exit(2);
}

const pico = EmulatedPico.boot(readFileSync(uf2));
for (const step of steps) {
  const button = BUTTONS.find((name) => name === step);
  if (button) pico.tap(button);
  else pico.run(Number(step));
}
const { pixels, width } = pico.panel.image();
writeFileSync(png, encodePng(pixels, SCALE, width));
process.stdout.write(pico.serial);
for (const { atMs, kind, message } of pico.faults) {
  console.error(`${atMs.toFixed(3)} ms: ${kind}: ${message}`);
}
process.exitCode = pico.faults.length > 0 ? 1 : 0;

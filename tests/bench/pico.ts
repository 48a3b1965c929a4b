// `make bench-pico`: each figure beside its target. With --quick, the shorter run that the tests make.
import { baselineFigures } from './baseline.js';
import { rowOf } from './figure.js';
import { QUICK, THOROUGH, measureFigures } from './figures.js';
import { firstStartFigures } from './first-start.js';
import { report } from './report.js';
import { measureDuel } from './wired-duel.js';

const isQuick = process.argv.includes('--quick');
console.log('pico-lcd-1.3, emulated at 125 MHz with SPI gaps and flash cache misses charged\n');
const figures = [];
for await (const figure of measureFigures(isQuick ? QUICK : THOROUGH)) {
  console.error(rowOf(figure).slice(0, 2).join(': '));
  figures.push(figure);
}
if (!isQuick) figures.push(...measureDuel(), ...firstStartFigures(), ...baselineFigures());
report(['Figure', 'Emulated', 'Target', 'Physical limit', 'Samples'], figures.map(rowOf));

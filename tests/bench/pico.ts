// `make bench-pico`: each figure beside its target. With --quick, the shorter run that the tests
// make. With --write, for `make figures`, the table also replaces the first one in the manual's page.
import { readFileSync } from 'node:fs';
import { writeWhole } from '../../host-sim/cli/files/write-whole.js';
import { baselineFigures } from './baseline.js';
import { tableOf } from './figure.js';
import { QUICK, THOROUGH, measureFigures } from './figures.js';

const PAGE = 'docs/performance.md';

const isQuick = process.argv.includes('--quick');
const figures = await measureFigures(isQuick ? QUICK : THOROUGH);
const table = tableOf(isQuick ? figures : [...figures, ...baselineFigures()]);
console.log('pico-lcd-1.3, emulated at 125 MHz with SPI gaps and flash cache misses charged\n');
console.log(table);
if (process.argv.includes('--write')) {
  writeWhole(PAGE, readFileSync(PAGE, 'utf8').replace(/^\| Figure .*\n(\|.*\n)+/m, table));
}

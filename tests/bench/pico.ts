// `make bench`: each figure beside its target. With --quick, the shorter run that the tests make.
import { QUICK, THOROUGH, WHOLE_SCREEN_WIRE_MS, measureFigures, meetsTarget } from './figures.js';

const NAME_WIDTH = 48;
const COLUMN_WIDTH = 11;

function printRow(name: string, ...columns: string[]): void {
  const rest = columns.map((column) => column.padStart(COLUMN_WIDTH)).join('');
  console.log(`${name.padEnd(NAME_WIDTH)}${rest}`.trimEnd());
}

console.log('pico-lcd-1.3, emulated at 125 MHz with SPI gaps and flash cache misses charged\n');
const figures = await measureFigures(process.argv.includes('--quick') ? QUICK : THOROUGH);
printRow('', 'measured', 'target', 'limit', 'samples');
for (const figure of figures) {
  const show = (value?: number): string =>
    value === undefined ? '' : `${value.toFixed(value < 100 ? 2 : 0)} ${figure.unit.padEnd(2)}`;
  const { name, value, target, limit, samples = '' } = figure;
  const verdict = meetsTarget(figure) ? '' : 'MISSED';
  printRow(name, show(value), show(target), show(limit), `${samples}`, verdict);
}

const frameMs = WHOLE_SCREEN_WIRE_MS;
console.log(
  `\nBaseline: sending the whole screen every frame keeps the wire busy for ${frameMs.toFixed(1)} ms` +
    `\na frame. A press waits half a frame for the next, which has all left after` +
    ` ${(1.5 * frameMs).toFixed(1)} ms.\n`,
);

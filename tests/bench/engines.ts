// `make bench-engines`: our port of wasm3 beside the stock one and native C.
import assert from 'node:assert/strict';
import { LEAST_SPEED_UP, overAll, timeEngines } from './engine-times.js';
import { report } from './report.js';

const times = await timeEngines();
const mean = overAll(times);
report(
  ['Program', 'Port is faster by', 'Native C', 'Stock wasm3', 'Our port'],
  [...times, mean].map(({ name, nativeMs, stockMs, portMs }) => [
    name,
    `${(stockMs / portMs).toFixed(1)} times`,
    ...[nativeMs, stockMs, portMs].map((ms) => `${ms.toFixed(ms < 10 ? 2 : 1)} ms`),
  ]),
);
assert.ok(mean.stockMs >= LEAST_SPEED_UP * mean.portMs, `the target is ${LEAST_SPEED_UP} times`);

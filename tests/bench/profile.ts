// `make profile`: where the emulated Pico's cycles go, for each kind of event. ARGS names groups.
import { Firmware } from '../emulated/support/firmware.js';
import { GROUPS, followEvents } from './events.js';
import { PARTS, Profiler } from './profiler.js';
import { report } from './report.js';

const ROWS = 14;
const CYCLES_PER_MS = 125_000;

const asked = process.argv.slice(2).filter((word) => word !== '--write');
const groups = GROUPS.filter((group) => asked.length === 0 || asked.includes(group));
if (groups.length < asked.length) {
  console.error(`The groups of events are: ${GROUPS.join(', ')}.`);
  process.exit(2);
}
const tallies = followEvents(new Profiler(Firmware.of()), groups);

function largest(counts: Map<string, number>): [string, number][] {
  return [...counts].sort(([, a], [, b]) => b - a).slice(0, ROWS);
}

for (const [event, { events, parts, native, own, withCallees, calls }] of tallies) {
  const mean = (total = 0, digits = 0): string => (total / events).toFixed(digits).padStart(9);
  const total = [...parts.values()].reduce((sum, cycles) => sum + cycles, 0);
  const ms = (total / events / CYCLES_PER_MS).toFixed(2);
  console.log(`\n== ${event}: ${mean(total).trim()} cycles awake, ${ms} ms (mean of ${events})`);
  for (const [part, cycles] of largest(parts)) console.log(`${mean(cycles)}  ${part}`);
  console.log("\n      own  +callees    calls  the module's function");
  for (const [name, cycles] of largest(own)) {
    console.log(
      `${mean(cycles)} ${mean(withCallees.get(name))}${mean(calls.get(name), 1)}  ${name}`,
    );
  }
  console.log('\n   cycles  C function');
  for (const [name, cycles] of largest(native)) console.log(`${mean(cycles)}  ${name}`);
}

const summary = [...tallies].map(([event, { events, parts }]) => [
  event.replace(/^./, (first) => first.toUpperCase()),
  ...PARTS.map((part) =>
    (100 * Math.round((parts.get(part) ?? 0) / events / 100)).toLocaleString('en'),
  ),
]);
console.log();
report(['Event', ...PARTS], summary);

// `make profile`: where the cycles of the benchmark's games go, for each kind of event.
import { Firmware } from '../emulated/support/firmware.js';
import { HARD_DROP, demoScript, playScript, setUpGame } from '../emulated/support/games.js';
import { Twins } from '../emulated/support/twins.js';
import { Profiler, Tally, functionNamesIn } from './profiler.js';
import {
  FOUR_ROW_CLEAR,
  beforeCollapse,
  beforeRestart,
  demoGames,
  kindOfEdge,
} from './workloads.js';

const PIECES = 10;
const ROWS = 18;
const CYCLES_PER_MS = 125_000;

const firmware = Firmware.of();
const profiler = new Profiler(firmware, functionNamesIn(firmware));

const tallies = new Map<string, Tally>();
function begin(event: string): void {
  if (!tallies.has(event)) tallies.set(event, new Tally());
  profiler.begin(tallies.get(event)!);
}

for (const request of demoGames(1)) {
  const twins = setUpGame(request);
  profiler.attach(twins.pico);
  playScript(twins, demoScript(twins, request, PIECES), (buttons) => {
    twins.hold(buttons);
    begin(kindOfEdge(twins));
    twins.settle();
    profiler.begin(null);
  });
}

const clearing = setUpGame(FOUR_ROW_CLEAR);
clearing.wait(100);
profiler.attach(clearing.pico);
begin('the lock of a four-row clear');
clearing.hold(HARD_DROP);
clearing.wait(10);
profiler.begin(null);
for (const [event, { twins }] of [
  ['the collapse of four rows', beforeCollapse()],
  ['a restart', beforeRestart()],
] as const) {
  profiler.attach(twins.pico);
  begin(event);
  twins.wait(20);
  profiler.begin(null);
}

const pico = firmware.flash();
new Twins(pico, firmware, () => {
  profiler.attach(pico);
  begin('power-on to title (the first cycles are of the 6.5 MHz ring oscillator)');
});
profiler.begin(null);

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

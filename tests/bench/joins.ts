// `make joins`: chooses the runs of steps that save most in the profile's events, and writes joins.inc.
// The firmware that it follows must have been built with none.
import assert from 'node:assert/strict';
import { writeWhole } from '../../host-sim/system/write-whole.js';
import { Firmware } from '../emulated/support/firmware.js';
import { followEvents } from './events.js';
import { Profiler, type Tally } from './profiler.js';

const PATH = 'boards/wasm3/joins.inc';
const HEADING = `// Runs of steps that one routine does, which saves three cycles and a word for each step but the first.
// \`make joins\` writes this list. Only a run's last step may be one after which the next does not run.
`;
/** Each takes about 30 bytes of RAM. */
const ROUTINES = 352;
const LONGEST_RUN = 4;
/** Of the commonest pairs, so many are tried for each choice. */
const TRIED = 12;
const ENDS_RUN = /^(jump|call|return|unreachable)_/;

interface Step {
  readonly name: string;
  /** Its share of each kind of event's steps, summed over the kinds. */
  weight: number;
  isBranchedTo: boolean;
}

const bytesOf = (name: string): number => 4 * (1 + (name.match(/[SI]/g)?.length ?? 0));

/** Stretches of the code that ran, with no branch into the middle of any. */
function findStretches(): Step[][] {
  const counts = new Map<Tally, Map<Step, number>>();
  const steps = new Map<number, Step>();
  const profiler = new Profiler(Firmware.of());
  let nextAddress = 0;
  profiler.onSteps = (name, address, tally): void => {
    assert.ok(!name.includes('.'), 'the firmware has joins already');
    if (!steps.has(address)) steps.set(address, { name, weight: 0, isBranchedTo: false });
    if (!counts.has(tally)) counts.set(tally, new Map());
    const [step, ofEvent] = [steps.get(address)!, counts.get(tally)!];
    ofEvent.set(step, (ofEvent.get(step) ?? 0) + 1);
    step.isBranchedTo ||= address !== nextAddress;
    nextAddress = ENDS_RUN.test(name) ? 0 : address + bytesOf(name);
  };
  followEvents(profiler, ['presses', 'repaints', 'bot', 'updates']);
  for (const ofEvent of counts.values()) {
    const total = [...ofEvent.values()].reduce((sum, count) => sum + count);
    for (const [step, count] of ofEvent) step.weight += count / total;
  }

  const stretches: Step[][] = [];
  for (const [, step] of [...steps].sort(([a], [b]) => a - b)) {
    if (step.isBranchedTo || step.name.startsWith('stock_')) stretches.push([]);
    stretches.at(-1)!.push(step);
  }
  return stretches.filter(({ length }) => length > 1);
}

/** As writer.c does it: a routine takes in each next step for as long as there is a join. */
function routinesOf(stretch: Step[], joins: Set<string>): { run: string; weight: number }[] {
  const routines: { run: string; weight: number }[] = [];
  for (const { name, weight } of stretch) {
    const last = routines.at(-1);
    if (last && joins.has(`${last.run}, ${name}`)) last.run += `, ${name}`;
    else routines.push({ run: name, weight });
  }
  return routines;
}

function startsOf(run: string): string[] {
  const names = run.split(', ');
  return names.slice(1).map((_, at) => names.slice(0, at + 2).join(', '));
}

function bestRun(stretches: Step[][], joins: Set<string>): string {
  const pairs = new Map<string, { weight: number; within: Set<Step[]> }>();
  for (const stretch of stretches) {
    routinesOf(stretch, joins).reduce((first, second) => {
      const run = `${first.run}, ${second.run}`;
      if (run.split(', ').length > LONGEST_RUN) return second;
      const { weight, within } = pairs.get(run) ?? { weight: 0, within: new Set<Step[]>() };
      pairs.set(run, { weight: weight + second.weight, within: within.add(stretch) });
      return second;
    });
  }
  const cost = (some: Step[][], known: Set<string>): number =>
    some.flatMap((one) => routinesOf(one, known)).reduce((sum, { weight }) => sum + weight, 0);
  const commonest = [...pairs].sort(([, a], [, b]) => b.weight - a.weight).slice(0, TRIED);
  const tried = commonest.map(([run, { within }]) => {
    const more = new Set([...joins, ...startsOf(run)]);
    const saving = cost([...within], joins) - cost([...within], more);
    return { run, worth: saving / (more.size - joins.size) };
  });
  return tried.sort((a, b) => b.worth - a.worth)[0]!.run;
}

const stretches = findStretches();
const joins = new Set<string>();
while (joins.size < ROUTINES) {
  for (const start of startsOf(bestRun(stretches, joins))) joins.add(start);
}
const longest = [...joins].filter(
  (run) => ![...joins].some((other) => other.startsWith(`${run},`)),
);
writeWhole(
  PATH,
  HEADING +
    longest
      .sort()
      .map((run) => `  join ${run}\n`)
      .join(''),
);

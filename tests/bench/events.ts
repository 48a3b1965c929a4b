// The events that `make profile` explains and `make joins` learns from.
import { Firmware } from '../emulated/support/firmware.js';
import { demoScript, playScript, setUpGame } from '../emulated/support/games.js';
import { Twins } from '../emulated/support/twins.js';
import { IN_PLAY, findCostliest, timeOnPico } from './costliest.js';
import { QUICK } from './figures.js';
import { type Profiler, Tally } from './profiler.js';
import {
  type Brink,
  STRONGEST_OPPONENT,
  beforeCollapse,
  beforeRestart,
  demoGames,
  kindOfEdge,
} from './workloads.js';

const PIECES = 4;
/** Long enough for the module's part of a large repaint. */
const REPAINT_MS = 3;

export const GROUPS = ['presses', 'repaints', 'bot', 'updates', 'start'] as const;
export type Group = (typeof GROUPS)[number];

/** Runs these groups of events under the profiler, and returns a tally for each kind of event. */
export function followEvents(profiler: Profiler, groups: readonly Group[]): Map<string, Tally> {
  const tallies = new Map<string, Tally>();
  const begin = ({ pico }: Pick<Twins, 'pico'>, event: string): void => {
    if (!tallies.has(event)) tallies.set(event, new Tally());
    profiler.begin(pico, tallies.get(event)!);
  };
  const follow = (twins: Twins, event: string, activity: () => void): void => {
    begin(twins, event);
    activity();
    profiler.end(twins.pico);
  };
  const followRepaint = (event: string, { twins }: Brink): void =>
    follow(twins, `${event}, the first ${REPAINT_MS} ms`, () => twins.wait(REPAINT_MS));

  const run: Record<Group, () => void> = {
    presses() {
      for (const request of demoGames(1).slice(1, 3)) {
        const twins = setUpGame(request);
        playScript(twins, demoScript(twins, request, PIECES), (buttons) => {
          twins.hold(buttons);
          follow(twins, kindOfEdge(twins), () => twins.settle());
        });
      }
    },
    repaints() {
      followRepaint('the collapse of four rows', beforeCollapse());
      followRepaint('a restart', beforeRestart());
    },
    bot() {
      const twins = setUpGame(STRONGEST_OPPONENT);
      twins.wait(500);
      for (let ms = 0; ms < 30; ms++)
        follow(twins, 'a millisecond of grade 7', () => twins.wait(1));
    },
    updates() {
      const twins = new Twins();
      const { updates } = findCostliest(twins, QUICK);
      const timed = updates.map((update) => ({ update, ms: timeOnPico(twins, update) }));
      timed.sort((a, b) => b.ms - a.ms);
      const inPlay = timed.find(({ update }) => update.scenes === IN_PLAY)!;
      for (const { update } of [inPlay, timed[0]!]) {
        const event = `the longest update ${update === inPlay.update ? 'in play' : `anywhere (${update.scenes})`}`;
        const onReturn = (): void => profiler.end(twins.pico);
        timeOnPico(twins, update, { onEntry: () => begin(twins, event), onReturn });
      }
    },
    start() {
      const pico = Firmware.of().flash();
      const event = 'a start, up to the title';
      new Twins(pico, Firmware.of(), () => begin({ pico }, event));
      profiler.end(pico);
    },
  };
  for (const group of groups) run[group]();
  return tallies;
}

// Measures the pico-lcd-1.3 UF2 in emulated time, so the same build always gives the same figures.
import assert from 'node:assert/strict';
import * as abi from '../../assembly/interface.js';
import { NANOS_PER_MS } from '../../host-sim/emulator/clock.js';
import { PANEL_SIZE } from '../../host-sim/emulator/board/st7789.js';
import type { StartRequest } from '../../host-sim/module/records.js';
import { Firmware } from '../emulated/support/firmware.js';
import {
  HARD_DROP,
  TURN,
  demoScript,
  flashWithGame,
  playScript,
  setUpGame,
} from '../emulated/support/games.js';
import { compileToy, toyCart } from '../emulated/support/toy-module.js';
import { Twins } from '../emulated/support/twins.js';
import { type Latency, percentAwake, timeEdge, timeUpdates, wireMs } from './probes.js';
import {
  type EdgeKind,
  FOUR_ROW_CLEAR,
  type Brink,
  beforeCollapse,
  beforeRestart,
  demoGames,
  kindOfEdge,
} from './workloads.js';

export const WHOLE_SCREEN_WIRE_MS = wireMs(PANEL_SIZE * PANEL_SIZE);
const PANEL_START_MS = 125;
/** A quarter of the screen. */
const LARGE_PIXELS = (PANEL_SIZE * PANEL_SIZE) / 4;

export interface Effort {
  readonly seeds: number;
  /** In each demo game. */
  readonly pieces: number;
  /** Presses tried, at as many moments, for each kind of large repaint. */
  readonly repaintPresses: number;
}

export const THOROUGH: Effort = { seeds: 3, pieces: 50, repaintPresses: 16 };
export const QUICK: Effort = { seeds: 1, pieces: 25, repaintPresses: 4 };

export interface Figure {
  readonly name: string;
  readonly unit: 'ms' | '%' | 'KB';
  readonly value: number;
  readonly target: number;
  /** What no firmware could better, where there is such a thing. */
  readonly limit?: number;
  readonly isHigherBetter?: boolean;
  readonly samples?: number;
}

export function meetsTarget({ value, target, isHigherBetter }: Figure): boolean {
  return isHigherBetter ? value >= target : value <= target;
}

/** By nearest rank. */
function percentile(values: readonly number[], percent: number): number {
  assert.ok(values.length > 0, 'nothing was measured');
  return values.toSorted((a, b) => a - b)[Math.ceil((percent / 100) * values.length) - 1]!;
}

function latency(name: string, all: Latency[], percent: number, target: number): Figure {
  const of = (key: keyof Latency): number =>
    percentile(
      all.map((one) => one[key]),
      percent,
    );
  return { name, unit: 'ms', value: of('ms'), target, limit: of('wireMs'), samples: all.length };
}

class Bench {
  private readonly firmware = Firmware.of();
  readonly updatesMs: number[] = [];
  freeRamBytes = Infinity;
  deepestStackBytes = 0;

  constructor(private readonly effort: Effort) {}

  private play(request: StartRequest, activity: (twins: Twins) => void): void {
    const twins = setUpGame(request);
    timeUpdates(twins, (ms) => this.updatesMs.push(ms));
    activity(twins);
    this.finish(twins);
  }

  private finish(twins: Twins): void {
    twins.assertSamePicture('after a benchmark game');
    const { firmware } = this;
    this.freeRamBytes = Math.min(this.freeRamBytes, firmware.freeRamBytes(twins.pico));
    this.deepestStackBytes = Math.max(
      this.deepestStackBytes,
      firmware.deepestStackBytes(twins.pico),
    );
  }

  private get requests(): StartRequest[] {
    return Array.from({ length: this.effort.seeds }, (_, index) => demoGames(index + 1)).flat();
  }

  presses(): Record<'move or turn' | 'hard drop', Latency[]> {
    const found = { 'move or turn': [] as Latency[], 'hard drop': [] as Latency[] };
    for (const request of this.requests) {
      this.play(request, (twins) =>
        playScript(twins, demoScript(twins, request, this.effort.pieces), (buttons) => {
          if (buttons === 0) return twins.hold(0);
          let kind = 'other' as EdgeKind;
          const timed = timeEdge(twins, buttons, () => (kind = kindOfEdge(twins)));
          if (timed && (kind === 'move or turn' || kind === 'hard drop')) found[kind].push(timed);
        }),
      );
    }
    return found;
  }

  /** Only for the times of their updates. */
  playAtLevel20(): void {
    for (const request of this.requests.map((game) => ({ ...game, level: 20 }))) {
      this.play(request, (twins) => {
        playScript(twins, demoScript(twins, request, this.effort.pieces));
      });
    }
  }

  pressesInRepaint(approach: () => Brink): Latency[] {
    const { repaintPresses } = this.effort;
    return Array.from({ length: repaintPresses }, (_, trial) => {
      const { twins, atMs } = approach();
      const { panel } = twins.pico;
      const pixelsBefore = panel.pixelCount;
      // Closer together at first, where the module is still at work.
      const laterMs = 8 * (trial / repaintPresses) ** 2;
      twins.runTo(atMs + Math.floor(laterMs) + 0.01 + 0.9 * (laterMs % 1));
      const timed = timeEdge(twins, twins.node.held | (trial % 2 ? TURN : abi.BUTTON_LEFT));
      this.finish(twins);
      assert.ok(timed && panel.pixelCount - pixelsBefore > LARGE_PIXELS, 'the repaint was small');
      return timed;
    });
  }

  /** Only for the times of its updates. */
  clearFourRows(): void {
    this.play(FOUR_ROW_CLEAR, (twins) => {
      twins.wait(100);
      twins.tap(HARD_DROP, 200);
      assert.equal(twins.node.report().lines, 4);
    });
  }

  /** The demo player's presses, slowed to five a second. */
  percentAwakeInPlay(): number {
    const request = { mode: 'pico', seed: 1, fixedLevel: true };
    const twins = setUpGame(request);
    const script = demoScript(twins, request, this.effort.pieces).map(({ buttons }, index) => ({
      atMs: 100 * (index + 1),
      buttons,
    }));
    const percent = percentAwake(twins, () => playScript(twins, script));
    assert.equal(twins.scene, abi.SCENE_PLAY);
    return percent;
  }
}

function percentAwakeOnMenu(): number {
  const twins = new Twins(flashWithGame({ mode: 'pico', seed: 1 }));
  twins.wait(1000);
  return percentAwake(twins, () => twins.wait(10_000));
}

function powerOnToTitleMs(): number {
  const twins = new Twins();
  const litMs = twins.nowMs;
  twins.assertSamePicture('the title');
  return Math.max(litMs, twins.pico.panel.lastChangeNanos / NANOS_PER_MS);
}

/** From the return of an `update` that changed every cell. No screen of the game changes so much. */
async function wholeScreenMs(): Promise<number> {
  const firmware = Firmware.of();
  const pico = firmware.flash({}, toyCart(await compileToy({ press: 'paint(1);' })));
  pico.powerOn();
  pico.run(500);
  const { processor, chip } = pico.machine;
  let returnMs = NaN;
  processor.breakAt(firmware.addressOf('game_update'), () =>
    processor.breakAt(chip.core.LR, () => (returnMs = pico.nowMs)),
  );
  pico.setButton('a', true);
  pico.run(100);
  assert.ok(pico.panel.changedNanos.every((nanos) => nanos / NANOS_PER_MS > returnMs));
  return pico.panel.lastChangeNanos / NANOS_PER_MS - returnMs;
}

export async function measureFigures(effort: Effort): Promise<Figure[]> {
  const bench = new Bench(effort);
  const presses = bench.presses();
  const inCollapse = bench.pressesInRepaint(beforeCollapse);
  const inRestart = bench.pressesInRepaint(beforeRestart);
  bench.playAtLevel20();
  bench.clearFourRows();
  const { updatesMs } = bench;
  return [
    latency('Move or turn, median', presses['move or turn'], 50, 0.9),
    latency('Move or turn, 99th percentile', presses['move or turn'], 99, 1.5),
    latency('Move or turn as four rows collapse, worst', inCollapse, 100, 3),
    latency('Move or turn as a new game is drawn, worst', inRestart, 100, 3),
    latency('Hard drop that clears nothing, 99th percentile', presses['hard drop'], 99, 3.5),
    {
      name: 'Longest update in play',
      unit: 'ms',
      value: percentile(updatesMs, 100),
      target: 2.5,
      samples: updatesMs.length,
    },
    {
      name: 'Whole-screen repaint',
      unit: 'ms',
      value: await wholeScreenMs(),
      target: 1.05 * WHOLE_SCREEN_WIRE_MS,
      limit: WHOLE_SCREEN_WIRE_MS,
    },
    {
      name: 'Power-on to title',
      unit: 'ms',
      value: powerOnToTitleMs(),
      target: 175,
      limit: PANEL_START_MS,
    },
    {
      name: 'Awake at 5 presses a second',
      unit: '%',
      value: bench.percentAwakeInPlay(),
      target: 1.5,
    },
    { name: 'Awake on a still menu', unit: '%', value: percentAwakeOnMenu(), target: 0.3 },
    {
      name: 'RAM free at the worst moment',
      unit: 'KB',
      value: bench.freeRamBytes / 1024,
      target: 16,
      isHigherBetter: true,
    },
    {
      name: 'Deepest C stack',
      unit: 'KB',
      value: bench.deepestStackBytes / 1024,
      target: Firmware.of().stackBytes / 2 / 1024,
    },
  ];
}

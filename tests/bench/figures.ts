// Measures the pico-lcd-1.3 UF2 in emulated time, so the same build always gives the same figures.
import assert from 'node:assert/strict';
import * as abi from '../../assembly/interface.js';
import { PANEL_SIZE } from '../../host-sim/emulator/board/panel.js';
import { NANOS_PER_MS } from '../../host-sim/emulator/clock.js';
import { freeRamIn } from '../../host-sim/emulator/trial.js';
import type { StartRequest } from '../../host-sim/module/records.js';
import { Firmware } from '../emulated/support/firmware.js';
import {
  TURN,
  demoScript,
  flashWithGame,
  playScript,
  setUpGame,
} from '../emulated/support/games.js';
import { compileToy, toyCart } from '../emulated/support/toy-module.js';
import { Twins } from '../emulated/support/twins.js';
import { IN_PLAY, type Tour, findCostliest, timeOnPico } from './costliest.js';
import type { Figure } from './figure.js';
import { type Latency, latency, percentAwake, timeEdge, wireMs } from './probes.js';
import { measureThinking } from './thinking.js';
import {
  type EdgeKind,
  type Brink,
  beforeCollapse,
  beforeEffect,
  beforeRestart,
  demoGames,
  kindOfEdge,
  startFirstGame,
} from './workloads.js';

const WHOLE_SCREEN_WIRE_MS = wireMs(PANEL_SIZE * PANEL_SIZE);
/** The panel's reset and its waits, and then a whole screen. */
const FIRST_PICTURE_MS = 135 + WHOLE_SCREEN_WIRE_MS;
/** A quarter of the screen. */
const LARGE_PIXELS = (PANEL_SIZE * PANEL_SIZE) / 4;

export interface Effort extends Tour {
  readonly seeds: number;
  /** In each demo game. */
  readonly pieces: number;
  /** Presses tried, at as many moments, for each kind of large repaint. */
  readonly repaintPresses: number;
  /** Of each round against the top grade. */
  readonly thinkingSeconds: number;
}

export const THOROUGH: Effort = {
  seeds: 2,
  pieces: 50,
  repaintPresses: 12,
  thinkingSeconds: 8,
  replayPieces: 400,
  walks: 1500,
  strayPresses: 10_000,
};
export const QUICK: Effort = {
  seeds: 1,
  pieces: 15,
  repaintPresses: 2,
  thinkingSeconds: 2,
  replayPieces: 40,
  walks: 100,
  strayPresses: 500,
};

type Presses = Record<'move or turn' | 'hard drop', Latency[]>;

class Bench {
  private readonly firmware = Firmware.of();
  deepestStackBytes = 0;

  constructor(private readonly effort: Effort) {}

  private play(request: StartRequest, activity: (twins: Twins) => void): void {
    const twins = setUpGame(request);
    activity(twins);
    this.finish(twins);
  }

  private finish(twins: Twins): void {
    twins.assertSamePicture('after a benchmark game');
    const { firmware } = this;
    this.deepestStackBytes = Math.max(
      this.deepestStackBytes,
      firmware.deepestStackBytes(twins.pico),
    );
  }

  private get requests(): StartRequest[] {
    return Array.from({ length: this.effort.seeds }, (_, index) => demoGames(index + 1)).flat();
  }

  private timePresses(twins: Twins, request: StartRequest, found: Presses): void {
    playScript(twins, demoScript(twins, request, this.effort.pieces), (buttons) => {
      if (buttons === 0) return twins.hold(0);
      let kind = 'other' as EdgeKind;
      const timed = timeEdge(twins, buttons, { onEdge: () => (kind = kindOfEdge(twins)) });
      if (timed && (kind === 'move or turn' || kind === 'hard drop')) found[kind].push(timed);
    });
  }

  presses(requests = this.requests): Presses {
    const found: Presses = { 'move or turn': [], 'hard drop': [] };
    for (const request of requests) {
      this.play(request, (twins) => this.timePresses(twins, request, found));
    }
    return found;
  }

  /** Nothing is copied in, and Node is told only what the firmware tells its own module. */
  movesFromPowerOn(): Latency[] {
    const twins = startFirstGame(new Twins());
    const { mode, seed } = twins.node.report();
    const found: Presses = { 'move or turn': [], 'hard drop': [] };
    this.timePresses(twins, { mode, seed }, found);
    this.finish(twins);
    assert.equal(twins.node.report().pieces, this.effort.pieces);
    return found['move or turn'];
  }

  pressesInRepaint(approach: () => Brink, leastPixels: number): Latency[] {
    const { repaintPresses } = this.effort;
    return Array.from({ length: repaintPresses }, (_, trial) => {
      const { twins, atMs } = approach();
      const { panel } = twins.pico;
      const pixelsBefore = panel.pixelCount;
      // A move and a turn at each moment. Closer together at first, where the module is still at work.
      const laterMs = 8 * ((trial & ~1) / repaintPresses) ** 2;
      twins.runTo(atMs + Math.floor(laterMs) + 0.01 + 0.9 * (laterMs % 1));
      const timed = timeEdge(twins, twins.node.held | (trial % 2 ? TURN : abi.BUTTON_LEFT));
      this.finish(twins);
      assert.ok(timed && panel.pixelCount - pixelsBefore > leastPixels, 'the repaint was small');
      return timed;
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

/** The functions for which there is no room run from flash, several times as slowly. */
function freeRamKb(): number {
  const twins = new Twins();
  twins.wait(100);
  return freeRamIn(twins.pico.serial) / 1024;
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

/** A pixel that has reached the panel waits for the glass's next scan: half of one, on average. */
function scanFigure(): Figure {
  const { scanHz } = new Twins().pico.panel;
  return {
    name: `After any of these, the wait for the ${scanHz} Hz scan, mean`,
    unit: 'ms',
    value: 500 / scanHz,
  };
}

function updateFigures(tour: Tour): Figure[] {
  const twins = new Twins();
  const { updates, tried } = findCostliest(twins, tour);
  const timed = updates.map((update) => ({ ...update, ms: timeOnPico(twins, update) }));
  const longest = (some: typeof timed): number => Math.max(...some.map(({ ms }) => ms));
  const inPlay = timed.filter(({ scenes }) => scenes === IN_PLAY);
  return [
    { name: 'Longest `update` in play', unit: 'ms', value: longest(inPlay), target: 1.3 },
    {
      name: 'Longest `update` anywhere',
      unit: 'ms',
      value: longest(timed),
      target: 16,
      samples: tried,
    },
  ];
}

/** Gives each figure as soon as it is known, since a thorough run takes minutes. */
export async function* measureFigures(effort: Effort): AsyncGenerator<Figure> {
  const bench = new Bench(effort);
  const presses = bench.presses();
  yield latency('Move or turn, median', presses['move or turn'], 50, 0.55);
  yield latency('Move or turn, 99th percentile', presses['move or turn'], 99, 0.8);
  yield latency('Hard drop that clears nothing, 99th percentile', presses['hard drop'], 99, 2.3);
  const first = bench.movesFromPowerOn();
  yield latency('From power-on by the pins alone: the first press', first.slice(0, 1), 100, 0.8);
  yield latency('The same game: move or turn, 99th percentile', first, 99, 0.8);
  for (const [repaint, approach, leastPixels] of [
    ['a new game is drawn', beforeRestart, LARGE_PIXELS],
    ['four rows collapse', beforeCollapse, LARGE_PIXELS],
    ['a banner goes', beforeEffect, LARGE_PIXELS / 10],
  ] as const) {
    const met = bench.pressesInRepaint(approach, leastPixels);
    yield latency(`Move or turn as ${repaint}, worst`, met, 100, 2);
  }
  yield* measureThinking(effort.seeds, effort.thinkingSeconds);
  yield scanFigure();
  yield* updateFigures(effort);
  yield* [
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
      limit: FIRST_PICTURE_MS,
    },
    {
      name: 'Awake at 5 presses a second, music off',
      unit: '%',
      value: bench.percentAwakeInPlay(),
      target: 0.55,
    },
    { name: 'Awake on a still menu', unit: '%', value: percentAwakeOnMenu(), target: 0.3 },
    {
      name: 'RAM free for translated code',
      unit: 'KB',
      value: freeRamKb(),
      target: 80,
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

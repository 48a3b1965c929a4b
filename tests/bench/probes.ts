// Instruments on a running Pico. None of them costs it any time.
import assert from 'node:assert/strict';
import * as abi from '../../assembly/interface.js';
import { NANOS_PER_MS } from '../../host-sim/emulator/clock.js';
import { GAP_CLOCKS } from '../../host-sim/emulator/board/spi-wire.js';
import { PANEL_SIZE } from '../../host-sim/emulator/board/panel.js';
import { WIRINGS } from '../../host-sim/emulator/board/wirings.js';
import { lookUpCell } from '../../host-sim/module/art.js';
import { colourAt, cornerOf } from '../../host-sim/module/picture.js';
import type { Twins } from '../emulated/support/twins.js';
import { type Figure, percentile } from './figure.js';

const STEP_MS = 0.25;
/** Just short of the demo player's next edge. */
const LONGEST_LATENCY_MS = 28;

export function wireMs(pixels: number): number {
  return (pixels * (16 + GAP_CLOCKS) * 1000) / WIRINGS['pico-lcd-1.3'].spiHz;
}

export interface Latency {
  readonly ms: number;
  /** What the changed pixels alone would take on the wire. */
  readonly wireMs: number;
}

export function latency(name: string, all: Latency[], percent: number, target?: number): Figure {
  const of = (key: keyof Latency): number =>
    percentile(
      all.map((one) => one[key]),
      percent,
    );
  return { name, unit: 'ms', value: of('ms'), target, limit: of('wireMs'), samples: all.length };
}

/** Each pixel of a cell, as its index on the panel and its colour. */
function pixelsOf(twins: Twins, index: number, cell: number): [number, number][] {
  const { glyph, ink } = lookUpCell(twins.node.art, cell);
  return [...glyph.rows.keys()].flatMap((y) =>
    Array.from({ length: abi.CELL_WIDTH }, (_, x): [number, number] => [
      cornerOf(index) + y * PANEL_SIZE + x,
      colourAt(glyph, ink, x, y),
    ]),
  );
}

/**
 * Changes what is held, and times it from the pin's edge until the panel has the last pixel of
 * the cells that the edge changed in Node. Null if it changed no pixel.
 */
export function timeEdge(
  twins: Twins,
  buttons: number,
  { onEdge, longestMs = LONGEST_LATENCY_MS }: { onEdge?: () => void; longestMs?: number } = {},
): Latency | null {
  const before = twins.node.screen.slice();
  const causeMs = twins.pico.nowMs;
  twins.hold(buttons);
  onEdge?.();
  return timeChange(twins, { causeMs, before, after: twins.node.screen }, longestMs);
}

/** Two screens in a row, and the time on the Pico's clock of what changed one into the other. */
export interface Change {
  readonly causeMs: number;
  readonly before: Uint16Array;
  readonly after: Uint16Array;
}

/** Runs until the panel has the last pixel of a change. Null if it changed no pixel. */
export function timeChange(
  twins: Twins,
  { causeMs, before, after }: Change,
  longestMs = LONGEST_LATENCY_MS,
): Latency | null {
  const { pico, node } = twins;
  const cells = [...before.keys()].filter((index) => before[index] !== after[index]);
  const pixelsIn = (screen: Uint16Array): [number, number][] =>
    cells.flatMap((index) => pixelsOf(twins, index, screen[index]!));
  const old = pixelsIn(before);
  const changed = pixelsIn(after).filter(([, colour], at) => colour !== old[at]![1]);
  if (changed.length === 0) return null;

  for (let isShown = false; !isShown;) {
    assert.ok(pico.nowMs - causeMs < longestMs, 'the panel never showed the change');
    twins.runTo(twins.nowMs + STEP_MS);
    const shown = pico.pixels();
    const isAsNow = (pixels: [number, number][]): boolean =>
      pixels.every(([index, colour]) => shown[index] === colour);
    isShown = isAsNow(changed) || isAsNow(pixelsIn(node.screen));
  }
  const lastNanos = changed.reduce((last, [at]) => Math.max(last, pico.panel.changedNanos[at]!), 0);
  return { ms: lastNanos / NANOS_PER_MS - causeMs, wireMs: wireMs(changed.length) };
}

/** The share of the time that the processor is awake during `activity`, as a percentage. */
export function percentAwake(twins: Twins, activity: () => void): number {
  const { processor } = twins.pico.machine;
  const [startMs, awakeNanos] = [twins.nowMs, processor.awakeNanos];
  activity();
  return (100 * (processor.awakeNanos - awakeNanos)) / NANOS_PER_MS / (twins.nowMs - startMs);
}

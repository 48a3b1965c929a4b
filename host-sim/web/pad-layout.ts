import type { Control } from './controls.js';

/** By number in the W3C's standard layout: face buttons, shoulders, triggers, middle, sticks, cross. */
const BUTTONS: readonly (Control | undefined)[] = [
  ...(['cw', 'ccw', 'hold', 'half'] as const),
  ...(['hold', 'hold', 'ccw', 'cw'] as const),
  ...(['undo', 'start', undefined, undefined] as const),
  ...(['up', 'down', 'left', 'right'] as const),
];
const FIRST_OF_CROSS = BUTTONS.indexOf('up');

/** A stick that trembles at one threshold would tap, so it lets go at a lower one. */
const PUSHED = 0.6;
const LET_GO = 0.4;

/** A cross given as one axis goes clockwise from up, from -1 to 1, and rests beyond 1. */
const HAT_AXIS = 9;
const HAT_X = [0, 1, 1, 1, 0, -1, -1, -1];
const HAT_Y = [-1, -1, 0, 1, 1, 1, 0, -1];

/**
 * What one gamepad's buttons and axes stand for. Where the browser does not know the gamepad, its
 * cross is among the axes, and is told from sticks and triggers by how those have behaved.
 */
export class PadLayout {
  /** Each value that an axis has had, as far as it tells what kind it is. */
  private readonly hasRested = new Set<number>();
  private readonly isAnalogue = new Set<number>();
  private hasHat = false;

  /** What is held now, by the name of its button or axis. */
  read(pad: Gamepad, before: ReadonlyMap<string, Control>): Map<string, Control> {
    const { buttons, axes } = pad;
    const hasCrossButtons = buttons.length >= BUTTONS.length;
    const held = new Map<string, Control>();
    const tilt = (source: string, value: number, low: Control, high: Control): void => {
      const control = value < 0 ? low : high;
      const threshold = before.get(source) === control ? LET_GO : PUSHED;
      if (Math.abs(value) > threshold) held.set(source, control);
    };

    BUTTONS.slice(0, hasCrossButtons ? undefined : FIRST_OF_CROSS).forEach((control, number) => {
      if (control && buttons[number]?.pressed) held.set(`button ${number}`, control);
    });
    // A simple pad reports its cross as its only stick, and would otherwise have no hard drop.
    const stickIsCross = !hasCrossButtons && axes.length <= 2;
    tilt('stick x', axes[0] ?? 0, 'left', 'right');
    tilt('stick y', axes[1] ?? 0, stickIsCross ? 'up' : 'stickUp', 'down');
    if (pad.mapping !== 'standard') {
      const [x, y] = this.hatOf(axes) ?? this.lastPairOf(axes);
      tilt('cross x', x, 'left', 'right');
      tilt('cross y', y, 'up', 'down');
    }
    return held;
  }

  /** As on Windows and macOS. */
  private hatOf(axes: readonly number[]): [x: number, y: number] | undefined {
    const value = axes[HAT_AXIS] ?? 0;
    const step = ((value + 1) / 2) * (HAT_X.length - 1);
    const way = Math.round(step);
    const isOnStep = Math.abs(step - way) < 0.1;
    // A trigger rests at -1 and may be pulled to 1, so those two prove nothing.
    this.hasHat ||= value > 1.1 || (isOnStep && Math.abs(value) < 0.9);
    if (!this.hasHat) return undefined;
    return isOnStep ? [HAT_X[way] ?? 0, HAT_Y[way] ?? 0] : [0, 0];
  }

  /** As on Linux: the last two axes, if they have been at 0 and are only ever -1, 0 or 1. */
  private lastPairOf(axes: readonly number[]): [x: number, y: number] {
    const numbers = [axes.length - 2, axes.length - 1];
    const [x = 0, y = 0] = numbers.map((number) => {
      const value = axes[number] ?? 0;
      if (value === 0) this.hasRested.add(number);
      if (!Number.isInteger(value)) this.isAnalogue.add(number);
      return this.hasRested.has(number) ? value : 0;
    });
    const isCross = axes.length > 3 && !numbers.some((number) => this.isAnalogue.has(number));
    return isCross ? [x, y] : [0, 0];
  }
}

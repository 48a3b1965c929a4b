import type { Control, HeldControls } from './controls.js';

/** By number in the W3C's standard layout: face buttons, shoulders, triggers, middle, sticks, cross. */
const BUTTONS: readonly (Control | undefined)[] = [
  ...(['cw', 'ccw', 'hold', 'half'] as const),
  ...(['hold', 'hold', 'ccw', 'cw'] as const),
  ...(['undo', 'start', undefined, undefined] as const),
  ...(['up', 'down', 'left', 'right'] as const),
];

/** The left stick's two axes, by the end that each is pushed to. */
const AXES: readonly (readonly [Control, Control])[] = [
  ['left', 'right'],
  ['stickUp', 'down'],
];
/** A stick that trembles at one threshold would tap, so it lets go at a lower one. */
const PUSHED = 0.6;
const LET_GO = 0.4;

/** A browser has no event for a gamepad's buttons, so they are read in each frame while one is there. */
export class Gamepads {
  private held = new Map<string, Control>();
  private frame: number | undefined;

  constructor(private readonly controls: HeldControls) {
    addEventListener('gamepadconnected', () => this.listen());
  }

  /** Reading stops by itself when the last gamepad goes, or the page loses the focus. */
  listen(): void {
    this.frame ??= requestAnimationFrame(() => this.read());
  }

  releaseAll(atMs: number): void {
    this.change(new Map(), () => atMs);
  }

  private read(): void {
    this.frame = undefined;
    // Some browsers give no gamepads to a page that is not served securely.
    const isHeard = 'getGamepads' in navigator && document.hasFocus();
    const pads = isHeard ? navigator.getGamepads().filter((pad) => pad?.connected) : [];
    const held = new Map<string, Control>();
    const times = new Map<string, number>();
    for (const pad of pads) {
      for (const [source, control] of pad ? this.controlsOf(pad) : []) {
        if (control) held.set(source, control);
        times.set(source, pad?.timestamp ?? performance.now());
      }
    }
    this.change(held, (source) => times.get(source) ?? performance.now());
    if (pads.length > 0) this.listen();
  }

  private *controlsOf({ index, buttons, axes }: Gamepad): Iterable<[string, Control | undefined]> {
    for (const [number, control] of BUTTONS.entries()) {
      yield [`pad ${index} button ${number}`, buttons[number]?.pressed ? control : undefined];
    }
    for (const [number, [low, high]] of AXES.entries()) {
      const source = `pad ${index} axis ${number}`;
      const tilt = axes[number] ?? 0;
      const end = tilt < 0 ? low : high;
      // A simple pad reports its cross as a stick, and would otherwise have no hard drop.
      const control = end === 'stickUp' && buttons.length <= BUTTONS.indexOf('up') ? 'up' : end;
      const threshold = this.held.get(source) === control ? LET_GO : PUSHED;
      yield [source, Math.abs(tilt) > threshold ? control : undefined];
    }
  }

  private change(held: Map<string, Control>, timeOf: (source: string) => number): void {
    const sources = new Set([...this.held.keys(), ...held.keys()]);
    this.held = held;
    for (const source of sources)
      this.controls.set('gamepad', source, held.get(source), timeOf(source));
  }
}

import type { Control } from './controls.js';
import { PadLayout } from './pad-layout.js';

export interface GamepadListener {
  /** `source` names one button or axis of the gamepad. Undefined is a release. */
  change(pad: number, source: string, control: Control | undefined, atMs: number): void;
  leave(pad: number): void;
}

interface Connected {
  readonly layout: PadLayout;
  held: ReadonlyMap<string, Control>;
}

/** A browser has no event for a gamepad's buttons, so they are read in each frame while one is there. */
export class Gamepads {
  private readonly pads = new Map<number, Connected>();
  private frame: number | undefined;

  constructor(private readonly listener: GamepadListener) {
    addEventListener('gamepadconnected', () => this.listen());
    addEventListener('focus', () => this.listen());
    this.listen();
  }

  /** Reading stops by itself when the last gamepad goes, or the page loses the focus. */
  private listen(): void {
    this.frame ??= requestAnimationFrame(() => this.read());
  }

  private read(): void {
    this.frame = undefined;
    // Some browsers give no gamepads to a page that is not served securely.
    if (!('getGamepads' in navigator) || !document.hasFocus()) return;
    const present = navigator.getGamepads().flatMap((pad) => (pad?.connected ? [pad] : []));
    for (const [index, known] of this.pads) {
      if (present.some((pad) => pad.index === index)) continue;
      this.pads.delete(index);
      this.change(index, known, new Map(), performance.now());
      this.listener.leave(index);
    }
    for (const pad of present) {
      const known = this.pads.get(pad.index) ?? { layout: new PadLayout(), held: new Map() };
      this.pads.set(pad.index, known);
      this.change(pad.index, known, known.layout.read(pad, known.held), pad.timestamp);
    }
    if (present.length > 0) this.listen();
  }

  /** Only changes are told, so a button that is held through a pause does not press again. */
  private change(index: number, pad: Connected, held: Connected['held'], atMs: number): void {
    const before = pad.held;
    pad.held = held;
    for (const source of new Set([...before.keys(), ...held.keys()])) {
      if (before.get(source) === held.get(source)) continue;
      this.listener.change(index, `pad ${index} ${source}`, held.get(source), atMs);
    }
  }
}

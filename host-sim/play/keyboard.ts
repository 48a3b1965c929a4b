import * as abi from '../../assembly/interface.js';
import type { Binding, Shortcut } from './bindings.js';
import type { KeyEvent } from './input.js';

/** A held key repeats at least this often, on the default settings of every system. */
export const MAX_REPEAT_GAP_MS = 100;

/** What a held key does again and again. It drops, turns, holds and pauses only once. */
const REPEATING =
  abi.ACTION_LEFT | abi.ACTION_RIGHT | abi.MENU_LEFT | abi.MENU_RIGHT | abi.MENU_UP | abi.MENU_DOWN;

/** One too many of these is easily put right, so a doubtful stroke counts as a press. */
const HARMLESS =
  abi.ACTION_TURN_CW | abi.ACTION_TURN_CCW | abi.ACTION_TURN_HALF | abi.ACTION_SOFT_DROP;

function asRepeat(bits: number): number {
  const isMove = bits & (abi.ACTION_LEFT | abi.ACTION_RIGHT | abi.ACTION_SOFT_DROP);
  return (bits & REPEATING) | (isMove ? abi.ACTION_IS_REPEAT : 0);
}

export interface KeyboardListener {
  bindingOf(key: string): Binding | undefined;
  /** The bits that are held from now on. */
  hold(bits: number): void;
  shortcut(shortcut: Shortcut): void;
}

/** Turns keys into held bits and shortcuts. */
export class Keyboard {
  /** When to call `releaseAll`: a soft drop that no repeat has renewed ends then. */
  deadlineMs = Infinity;

  private readonly down = new Map<string, number>();
  /** What is held by other means than keys. */
  private others = 0;
  private sent = 0;

  constructor(private readonly listener: KeyboardListener) {}

  /** For a screen that reports releases: a key is a button, and the game does the repeating. */
  track({ key, action }: KeyEvent): void {
    const binding = this.listener.bindingOf(key);
    if (typeof binding === 'string' && action === 'press') this.listener.shortcut(binding);
    if (action === 'repeat') return;
    this.down.delete(key);
    if (typeof binding === 'number' && action === 'press') {
      // Lift the bits first, so that this is a new press even if a release was lost or another key holds them.
      this.send(0, binding);
      this.down.set(key, binding);
    }
    this.send();
  }

  /** For a screen that reports only presses: each is a tap, so nothing can stick. */
  tap({ key, action, stroke = 'press' }: KeyEvent, nowMs: number): void {
    if (action === 'release') return;
    const binding = this.listener.bindingOf(key) ?? 0;
    const isHarmless = typeof binding === 'number' && (binding & HARMLESS) !== 0;
    const isRepeat = stroke === 'repeat' || (stroke === 'doubtful' && !isHarmless);
    if (!isRepeat) this.releaseAll();
    if (typeof binding === 'string') {
      if (!isRepeat) this.listener.shortcut(binding);
      return;
    }
    if (isRepeat && binding & abi.ACTION_SOFT_DROP) {
      this.down.set(key, abi.ACTION_SOFT_DROP);
      this.deadlineMs = nowMs + MAX_REPEAT_GAP_MS;
    }
    this.send(isRepeat ? asRepeat(binding) : binding);
    this.send();
  }

  holdAlso(bits: number): void {
    this.others = bits;
    this.send();
  }

  releaseAll(): void {
    this.others = 0;
    this.down.clear();
    this.deadlineMs = Infinity;
    this.send();
  }

  private send(tapped = 0, lifted = 0): void {
    const bits =
      [...this.down.values()].reduce((all, key) => all | key, tapped | this.others) & ~lifted;
    if (bits === this.sent) return;
    this.sent = bits;
    this.listener.hold(bits);
  }
}

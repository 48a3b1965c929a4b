import * as abi from '../../assembly/interface.js';
import type { KeyEvent, UserEvent } from './events.js';
import { BINDINGS, type Request } from '../play/bindings.js';
import { MAX_REPEAT_GAP_MS, RepeatDetector } from './repeats.js';

/** What a held key does again and again. It drops, turns, holds and pauses only once. */
const REPEATING =
  abi.ACTION_LEFT | abi.ACTION_RIGHT | abi.MENU_LEFT | abi.MENU_RIGHT | abi.MENU_UP | abi.MENU_DOWN;

/** One too many of these is easily put right, so a doubtful stroke counts as a press. */
const HARMLESS = abi.ACTION_TURN_CW | abi.ACTION_TURN_CCW | abi.ACTION_SOFT_DROP;

/** One read with this many characters that mean nothing here is pasted text. */
const PASTE_STRANGERS = 3;

export interface KeyboardListener {
  /** The bits that are held from now on. */
  hold(bits: number): void;
  request(request: Request): void;
}

/** Takes a paste out of one read, for terminals that do not bracket theirs. Releases stay. */
export function withoutPaste(events: readonly UserEvent[]): readonly UserEvent[] {
  const isPress = (event: UserEvent): event is KeyEvent =>
    event.type === 'key' && event.action === 'press';
  const strangers = events
    .filter(isPress)
    .filter(({ key }) => key.length === 1 && !BINDINGS.has(key));
  return strangers.length < PASTE_STRANGERS ? events : events.filter((event) => !isPress(event));
}

/** Turns keys into held bits and requests. */
export class Keyboard {
  /** When to call `releaseAll`: a soft drop that no repeat has renewed ends then. */
  deadlineMs = Infinity;

  private readonly down = new Map<string, number>();
  private readonly repeats = new RepeatDetector();
  private sent = 0;

  constructor(private readonly listener: KeyboardListener) {}

  /** For a terminal that reports releases: a key is a button, and the game does the repeating. */
  track({ key, action }: KeyEvent): void {
    const binding = BINDINGS.get(key);
    if (typeof binding === 'string' && action === 'press') this.listener.request(binding);
    if (typeof binding !== 'number' || action === 'repeat') return;
    this.down.delete(key);
    if (action === 'press') {
      // Each press is an edge, though a release was lost or another key has the same action.
      this.send(0, binding);
      this.down.set(key, binding);
    }
    this.send();
  }

  /** For a terminal that reports only presses: each is a tap, so nothing can stick. */
  tap({ key, action }: KeyEvent, nowMs: number): void {
    if (action === 'release') return;
    const stroke = this.repeats.classify(key, nowMs);
    const binding = BINDINGS.get(key) ?? 0;
    const isHarmless = typeof binding === 'number' && (binding & HARMLESS) !== 0;
    const isRepeat = stroke === 'repeat' || (stroke === 'doubtful' && !isHarmless);
    if (!isRepeat) this.releaseAll();
    if (typeof binding === 'string') {
      if (!isRepeat) this.listener.request(binding);
      return;
    }
    if (isRepeat && binding & abi.ACTION_SOFT_DROP) {
      this.down.set(key, abi.ACTION_SOFT_DROP);
      this.deadlineMs = nowMs + MAX_REPEAT_GAP_MS;
    }
    this.send(isRepeat ? binding & REPEATING : binding);
    this.send();
  }

  releaseAll(): void {
    this.down.clear();
    this.deadlineMs = Infinity;
    this.send();
  }

  private send(tapped = 0, lifted = 0): void {
    const bits = [...this.down.values()].reduce((all, key) => all | key, tapped) & ~lifted;
    if (bits === this.sent) return;
    this.sent = bits;
    this.listener.hold(bits);
  }
}

import type { Input } from '../play/input.js';
import { HeldControls } from './controls.js';
import { Gamepads } from './gamepads.js';
import { keyAt } from './key-places.js';
import type { Naming } from './naming.js';
import type { PageClock } from './page-clock.js';
import type { Screen } from './screen.js';
import type { Session } from './session.js';
import { TouchPad } from './touch.js';

export interface InputParts {
  readonly session: Session;
  readonly screen: Screen;
  readonly clock: PageClock;
  readonly naming: Naming;
  /** True while a dialog is in front of the game. */
  readonly isCovered: () => boolean;
  readonly onPress: () => void;
}

/** Gives the game its keys, fingers, gamepads and clicks, each with the time at which it happened. */
export class Inputs {
  private readonly touchPad: TouchPad;
  private readonly gamepads: Gamepads;
  /** The places of the keys that are down. Two, such as the Shifts, may be one key to the game. */
  private readonly down = new Set<string>();

  constructor(private readonly parts: InputParts) {
    const { session, screen, naming, isCovered, onPress } = parts;
    const controls = new HeldControls({
      meaning: () => session.meaning,
      press: (device) => {
        naming.use(device);
        onPress();
      },
      hold: (bits, atMs) => this.give({ type: 'buttons', bits: isCovered() ? 0 : bits }, atMs),
    });
    this.touchPad = new TouchPad(controls);
    this.gamepads = new Gamepads(controls);
    this.gamepads.listen();

    addEventListener('keydown', (event) => this.press(event));
    addEventListener('keyup', (event) => this.release(event.code, event.timeStamp));
    screen.canvas.addEventListener('pointerdown', (event) => {
      if (event.button !== 0) return;
      this.give({ type: 'click', cell: screen.cellUnder(event) }, event.timeStamp);
    });
    // A finger counts as permission to make a sound only when it is lifted.
    for (const type of ['pointerdown', 'pointerup', 'touchend'])
      addEventListener(type, onPress, true);
    addEventListener('blur', () => this.letGo());
    addEventListener('focus', () => this.gamepads.listen());
    // The player has lost the controls: to a flat battery, or because every button has moved.
    addEventListener('gamepaddisconnected', () => naming.device === 'gamepad' && this.letGo());
    window.screen.orientation.addEventListener('change', () => this.letGo());
  }

  /** Pauses, saves, and lets go of everything. */
  letGo(): void {
    const nowMs = performance.now();
    this.give({ type: 'focus-lost' }, nowMs);
    this.down.clear();
    this.touchPad.releaseAll(nowMs);
    this.gamepads.releaseAll(nowMs);
  }

  private press(event: KeyboardEvent): void {
    const { session, screen, naming, isCovered, onPress } = this.parts;
    const { code, timeStamp } = event;
    if (code === 'Tab') document.documentElement.classList.add('is-tabbing');
    // On a Mac, a key that is let go while Command is down gives no event.
    if (event.metaKey) for (const place of this.down) this.release(place, timeStamp);
    const key = keyAt(code);
    const isChord = event.ctrlKey || event.metaKey || event.altKey;
    const isForButton =
      event.target instanceof HTMLButtonElement && /^(enter|space)$/.test(key ?? '');
    if (!key || isChord || isForButton || isCovered() || !session.takes(key)) return;
    event.preventDefault();
    if (event.repeat) return;
    // Or the next hard drop would press whichever button of the page has the focus.
    if (key !== 'shift') screen.canvas.focus();
    naming.use('keyboard');
    onPress();
    this.down.add(code);
    this.give({ type: 'key', key, action: 'press' }, timeStamp);
  }

  private release(code: string, timeStamp: number): void {
    const key = keyAt(code);
    if (!key || !this.down.delete(code) || [...this.down].map(keyAt).includes(key)) return;
    this.give({ type: 'key', key, action: 'release' }, timeStamp);
  }

  private give(input: Input, timeStamp: number): void {
    this.parts.session.give({ ...input, steadyMs: this.parts.clock.steadyMsAt(timeStamp) });
  }
}

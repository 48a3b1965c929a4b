import type { Control } from './controls.js';
import { keyAt } from './key-places.js';
import type { Messages } from './messages.js';
import type { Half } from './naming.js';
import type { Side } from './side.js';
import type { Table } from './table.js';

/** By a key's place. naming.ts has their names. */
const HALVES: Readonly<Record<Half, Partial<Record<string, Control>>>> = {
  'left-keys': {
    ...{ a: 'left', d: 'right', s: 'down', w: 'up' },
    ...{ g: 'cw', f: 'ccw', t: 'half', r: 'hold', space: 'choose', escape: 'back' },
  },
  'right-keys': {
    ...{ left: 'left', right: 'right', down: 'down', up: 'up' },
    ...{ l: 'cw', k: 'ccw', o: 'half', i: 'hold', enter: 'start', backspace: 'back' },
  },
};

const CTRL_WARNING = 'Ctrl with W, T or N stays the browser’s, and Ctrl-W closes this tab.';

/** What the Controls page is told of a key that it cannot have. */
function refusalOf({ code }: KeyboardEvent): string {
  if (/^(Meta|OS)/.test(code))
    return 'The system keeps that key, and hides others while it is down.';
  if (code === 'CapsLock')
    return 'Caps Lock cannot be given: a Mac does not say when it is let go.';
  return 'That key cannot be given, since the system or the browser has a use for it.';
}

export interface KeyboardParts {
  readonly table: Table;
  readonly messages: Messages;
  readonly onPress: () => void;
  /** The focus is about to go to one of the page's own controls. */
  readonly onTab: () => void;
}

/** Decides whether a key is the browser's or a player's, and gives it to that player. */
export class KeyboardInput {
  /** How to let go of each key that is down, by its place. */
  private readonly down = new Map<string, (atMs: number) => void>();

  constructor(private readonly parts: KeyboardParts) {}

  press(event: KeyboardEvent): void {
    const { table, messages, onPress, onTab } = this.parts;
    const { code, timeStamp } = event;
    // On a Mac, a key that is let go while Command is down gives no event.
    if (event.metaKey) for (const place of this.down.keys()) this.release(place, timeStamp);
    const key = keyAt(code);
    if (table.typist.session.awaitsKey && !event.repeat) {
      if (key === undefined) messages.mention(refusalOf(event));
      if (key === 'ctrl') messages.mention(CTRL_WARNING);
    }
    const pressIt = key !== undefined && !this.isBrowsers(event, key) && this.pressOf(code, key);
    if (!pressIt) {
      if (key === 'tab') onTab();
      return;
    }
    event.preventDefault();
    if (event.repeat) return;
    // Or the next hard drop would press whichever button of the page has the focus.
    if (key !== 'shift') table.first.screen.canvas.focus();
    onPress();
    pressIt(timeStamp);
  }

  /** Returns whether the key was a player's. */
  release(code: string, atMs: number): boolean {
    const letGo = this.down.get(code);
    this.down.delete(code);
    letGo?.(atMs);
    return letGo !== undefined;
  }

  /** For when the players have been told that all is let go. */
  forget(): void {
    this.down.clear();
  }

  private isBrowsers(event: KeyboardEvent, key: string): boolean {
    const { session } = this.parts.table.typist;
    const isInPlay = session.meaning !== 'menu';
    // In play, a modifier that has been given to an action makes no chord.
    const makesChord = (modifier: string): boolean =>
      key !== modifier && !(isInPlay && this.isDown(modifier));
    if (event.metaKey) return true;
    if ((event.ctrlKey && makesChord('ctrl')) || (event.altKey && makesChord('alt'))) return true;
    // In menus Tab must still lead to the page's controls, and Enter and Space must press them.
    if (key === 'tab') return !isInPlay && !session.awaitsKey;
    return event.target instanceof HTMLButtonElement && (key === 'enter' || key === 'space');
  }

  private isDown(key: string): boolean {
    return [...this.down.keys()].some((place) => keyAt(place) === key);
  }

  /** What a press of the key does; undefined if it means nothing to either player. */
  private pressOf(code: string, key: string): ((atMs: number) => void) | undefined {
    const { table } = this.parts;
    if (!table.splitsKeyboard) {
      const side = table.typist;
      return side.session.takes(key) ? (atMs) => this.type(side, code, key, atMs) : undefined;
    }
    const half = HALVES['left-keys'][key] ? 'left-keys' : 'right-keys';
    const control = HALVES[half][key];
    const { controls } = table.sideOfHalf(half);
    if (!control) return undefined;
    return (atMs) => {
      this.down.set(code, (laterMs) => controls.set(half, code, undefined, laterMs));
      controls.set(half, code, control, atMs);
    };
  }

  private type(side: Side, code: string, key: string, atMs: number): void {
    this.down.set(code, (laterMs) => {
      // Two places, such as the Shifts, may be one key to the game.
      if (!this.isDown(key)) side.give({ type: 'key', key, action: 'release' }, laterMs);
    });
    side.naming.use('keyboard');
    side.give({ type: 'key', key, action: 'press' }, atMs);
  }
}

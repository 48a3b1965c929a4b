// The host's side of the module's Controls page: the keys' names, and its requests to change them.
import * as abi from '../../assembly/interface.js';
import type { KeyEvent } from './input.js';
import type { KeptKeys } from './kept-keys.js';
import {
  ACTIONS,
  type Action,
  DEFAULT_KEYS,
  type KeyMap,
  MEANINGS,
  PRESETS,
  actionOf,
  presetOf,
  withSwap,
} from './key-map.js';
import { keyLabel } from './key-names.js';
import type { Notices } from './notices.js';

/** An Enter this soon after the one that asked the question is no answer to it. */
const DOUBLE_TAP_MS = 500;

const KEY_NUMBERS: Record<Action, number> = {
  left: abi.KEY_LEFT,
  right: abi.KEY_RIGHT,
  down: abi.KEY_SOFT_DROP,
  drop: abi.KEY_HARD_DROP,
  cw: abi.KEY_TURN_CW,
  ccw: abi.KEY_TURN_CCW,
  half: abi.KEY_TURN_HALF,
  hold: abi.KEY_HOLD,
  undo: abi.KEY_UNDO,
  pause: abi.KEY_PAUSE,
  restart: abi.KEY_RESTART,
  screenshot: abi.KEY_SCREENSHOT,
  quit: abi.KEY_QUIT,
};

const PRESET_TITLES = { arrows: 'Arrows', wasd: 'WASD', vim: 'Vim', custom: 'Custom' };

/** Of the spare keys, only the second for a turn is worth its room on a small screen. */
function nameOf(keys: KeyMap, action: Action): string {
  return keys[action]
    .slice(0, action === 'cw' ? 2 : 1)
    .map(keyLabel)
    .join(', ');
}

/** By KEY_ number. */
export function keyNamesOf(keys: KeyMap): string[] {
  const names = new Array<string>(abi.KEY_COUNT).fill('');
  for (const action of ACTIONS) names[KEY_NUMBERS[action]] = nameOf(keys, action);
  names[abi.KEY_CHOOSE] = keyLabel('enter');
  names[abi.KEY_BACK] = keyLabel('escape');
  names[abi.KEY_PRESET] = PRESET_TITLES[presetOf(keys) ?? 'custom'];
  return names;
}

/** The presets in a ring, which a map of the player's own joins, so that browsing does not lose it. */
function withKeyRequest(keys: KeyMap, request: number, own: KeyMap | undefined): KeyMap {
  if (request === abi.KEY_REQUEST_RESET) return DEFAULT_KEYS;
  const ring: KeyMap[] = [...Object.values(PRESETS), ...(own ? [own] : [])];
  const preset = presetOf(keys);
  const at = ring.indexOf(preset ? PRESETS[preset] : keys);
  if (request === abi.KEY_REQUEST_NEXT_PRESET) return ring[(at + 1) % ring.length] ?? keys;
  return request === abi.KEY_REQUEST_PREVIOUS_PRESET ? (ring.at(at - 1) ?? keys) : keys;
}

/** Serves PORT_KEY_REQUEST. */
export class ControlsPage {
  /** The action that waits for a key, and since when. */
  private question: { readonly action: Action; readonly sinceMs: number } | undefined;

  /** `onDone` must describe the host again, which ends the request. */
  constructor(
    private readonly keys: KeptKeys,
    private readonly notices: Notices,
    private readonly onDone: () => void,
  ) {}

  /** Call it after each input, with the port's value. */
  serve(request: number, nowMs: number): void {
    const action = ACTIONS.find((each) => KEY_NUMBERS[each] + 1 === request);
    if (action !== this.question?.action) this.question = action && { action, sinceMs: nowMs };
    if (request === 0 || action) return;
    this.keys.change((map) => withKeyRequest(map, request, this.keys.own));
    this.onDone();
  }

  /** While the page waits for a key, a press goes to it alone. Chords cannot be given. */
  takes({ key, action, stroke }: KeyEvent, nowMs: number): boolean {
    const { question } = this;
    if (!question || action === 'release' || key.startsWith('ctrl+')) return false;
    const isDoubleTap = key === 'enter' && nowMs < question.sinceMs + DOUBLE_TAP_MS;
    if (action === 'repeat' || stroke === 'repeat' || isDoubleTap) return true;
    // Esc is the way out of the question, and changes nothing.
    if (key !== 'escape') this.give(question.action, key);
    this.onDone();
    return true;
  }

  private give(action: Action, key: string): void {
    const { keys, notices } = this;
    const loser = actionOf(keys.map, key);
    keys.change((map) => withSwap(map, action, key));
    if (loser === undefined || loser === action) return;
    const left = nameOf(keys.map, loser) || 'no key';
    notices.mention(`${keyLabel(key)} was the key for ${MEANINGS[loser]}, which now has ${left}.`);
  }
}

// The host's side of the module's Controls page: the keys' names, and its requests to change them.
import * as abi from '../../assembly/interface.js';
import {
  ACTIONS,
  type Action,
  DEFAULT_KEYS,
  type KeyMap,
  PRESETS,
  presetOf,
  withKeys,
} from './key-map.js';
import { keyLabel } from './key-names.js';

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

/** The action for which a PORT_KEY_REQUEST awaits a key, if it does. */
export function awaitedAction(request: number): Action | undefined {
  return ACTIONS.find((action) => KEY_NUMBERS[action] + 1 === request);
}

/** Esc is the way out of the question, and changes nothing. */
export function withAnswer(keys: KeyMap, action: Action, key: string): KeyMap {
  return key === 'escape' ? keys : withKeys(keys, action, [key]);
}

/** The presets in a ring, which a map of the player's own joins, so that browsing does not lose it. */
export function withKeyRequest(keys: KeyMap, request: number, own: KeyMap | undefined): KeyMap {
  if (request === abi.KEY_REQUEST_RESET) return DEFAULT_KEYS;
  const ring: KeyMap[] = [...Object.values(PRESETS), ...(own ? [own] : [])];
  const preset = presetOf(keys);
  const at = ring.indexOf(preset ? PRESETS[preset] : keys);
  if (request === abi.KEY_REQUEST_NEXT_PRESET) return ring[(at + 1) % ring.length] ?? keys;
  return request === abi.KEY_REQUEST_PREVIOUS_PRESET ? (ring.at(at - 1) ?? keys) : keys;
}

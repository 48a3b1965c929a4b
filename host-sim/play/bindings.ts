// What a key stands for. Keys give actions and not buttons, so that each keeps its meaning under
// any button layout.
import * as abi from '../../assembly/interface.js';
import { type Action, type KeyMap, actionOf } from './key-map.js';

/** What a key asks of the host, and not of the module. */
export type Shortcut = 'quit' | 'interrupt' | 'suspend' | 'redraw' | 'restart' | 'screenshot';

/** Bits of `held`, or a shortcut. */
export type Binding = number | Shortcut;

const BY_ACTION: Record<Action, Binding> = {
  left: abi.ACTION_LEFT,
  right: abi.ACTION_RIGHT,
  down: abi.ACTION_SOFT_DROP,
  drop: abi.ACTION_HARD_DROP,
  cw: abi.ACTION_TURN_CW,
  ccw: abi.ACTION_TURN_CCW,
  half: abi.ACTION_TURN_HALF,
  hold: abi.ACTION_HOLD,
  undo: abi.ACTION_UNDO,
  pause: abi.BUTTON_A,
  restart: 'restart',
  screenshot: 'screenshot',
  quit: 'quit',
};

const CHORDS = new Map<string, Shortcut>([
  ['ctrl+c', 'interrupt'],
  ['ctrl+\\', 'interrupt'],
  ['ctrl+z', 'suspend'],
  ['ctrl+l', 'redraw'],
]);

/** By the name of an arrow, or of the action that goes the same way. */
const MENU_DIRECTIONS = new Map([
  ['left', abi.MENU_LEFT],
  ['right', abi.MENU_RIGHT],
  ['up', abi.MENU_UP],
  ['down', abi.MENU_DOWN],
]);

/** No action goes up, so in menus that falls to the usual partner of a soft drop's key. */
const DOWN_PARTNERS = new Map(Object.entries({ k: 'j', w: 's', i: 'k' }));

export function isInterrupt(key: string): boolean {
  return CHORDS.get(key) === 'interrupt';
}

function menuBitsOf(keys: KeyMap, key: string, action: Action | undefined): number {
  const isUp = keys.down.includes(DOWN_PARTNERS.get(key) ?? '');
  const direction = MENU_DIRECTIONS.get(key) ?? MENU_DIRECTIONS.get(action ?? '');
  return direction ?? (isUp ? abi.MENU_UP : 0);
}

export function bindingOf(keys: KeyMap, key: string, isInPlay: boolean): Binding | undefined {
  const action = actionOf(keys, key);
  if (key === 'escape' || (key === 'backspace' && action === 'pause')) return abi.MENU_BACK;
  if (key === 'enter' && !isInPlay) return abi.BUTTON_A;
  const arrow = MENU_DIRECTIONS.get(key);
  if (action === undefined) return arrow ?? CHORDS.get(key);
  const binding = BY_ACTION[action];
  // Unlike an action's bit, a shortcut or a pause would act in a menu too.
  if (typeof binding === 'string' || action === 'pause')
    return isInPlay ? binding : (arrow ?? binding);
  return binding | menuBitsOf(keys, key, action);
}

import * as abi from '../../assembly/interface.js';

/** What a key asks of the simulator, and not of the game's buttons. */
export type Request = 'quit' | 'interrupt' | 'suspend' | 'redraw' | 'restart' | 'screenshot';

// Actions and not buttons, so that a key keeps its meaning under any button layout.
const LEFT = abi.ACTION_LEFT | abi.MENU_LEFT;
const RIGHT = abi.ACTION_RIGHT | abi.MENU_RIGHT;
const DOWN = abi.ACTION_SOFT_DROP | abi.MENU_DOWN;
const UP = abi.ACTION_TURN_CW | abi.MENU_UP;

/** For each key, the bits of `held` that it stands for, or a request. */
export const BINDINGS: ReadonlyMap<string, number | Request> = new Map<string, number | Request>([
  ['left', LEFT],
  ['right', RIGHT],
  ['down', DOWN],
  ['up', UP],
  ['h', LEFT],
  ['l', RIGHT],
  ['j', DOWN],
  ['k', UP],
  ['space', abi.ACTION_HARD_DROP],
  ['x', abi.ACTION_TURN_CW],
  ['z', abi.ACTION_TURN_CCW],
  // Where Z lies on a German keyboard.
  ['y', abi.ACTION_TURN_CCW],
  ['c', abi.ACTION_HOLD],
  ['enter', abi.BUTTON_A],
  ['p', abi.BUTTON_A],
  ['escape', abi.MENU_BACK],
  ['backspace', abi.MENU_BACK],
  ['r', 'restart'],
  ['s', 'screenshot'],
  ['q', 'quit'],
  ['ctrl+c', 'interrupt'],
  ['ctrl+\\', 'interrupt'],
  ['ctrl+z', 'suspend'],
  ['ctrl+l', 'redraw'],
]);

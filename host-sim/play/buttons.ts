// Keys for what knows only the nine buttons: a board, or a module that is not this game.
import * as abi from '../../assembly/interface.js';

/** Each key is the button that does its job in the default layout. */
const BITS_BY_BUTTON = new Map([
  [abi.BUTTON_LEFT, abi.MENU_LEFT],
  [abi.BUTTON_RIGHT, abi.MENU_RIGHT],
  [abi.BUTTON_UP, abi.MENU_UP],
  [abi.BUTTON_DOWN, abi.MENU_DOWN | abi.ACTION_SOFT_DROP],
  [abi.BUTTON_PRESS, abi.ACTION_TURN_CCW],
  [abi.BUTTON_A, 0],
  [abi.BUTTON_B, abi.ACTION_HARD_DROP | abi.MENU_BACK],
  [abi.BUTTON_X, abi.ACTION_HOLD],
  [abi.BUTTON_Y, abi.ACTION_TURN_CW],
]);

export const ALL_BUTTONS = [...BITS_BY_BUTTON.keys()].reduce((all, button) => all | button);

/** The BUTTON_ bits that stand for the bits of some keys. */
export function buttonsOf(bits: number): number {
  // The Up key turns too, but it is the stick and not Y.
  const held = bits & abi.MENU_UP ? bits & ~abi.ACTION_TURN_CW : bits;
  let buttons = 0;
  for (const [button, others] of BITS_BY_BUTTON) if (held & (button | others)) buttons |= button;
  return buttons;
}

// What each button does in play. A is not here, and menus never look here, so no choice of
// bindings can lock a player out.
import {
  ALL_ACTIONS,
  HARD_DROP,
  HOLD_PIECE,
  LEFT,
  RIGHT,
  SOFT_DROP,
  TURN_CCW,
  TURN_CW,
} from '../engine/game';
import { Table } from '../memory/table';

export const BUTTON_COUNT = 8;
export const DEFAULT_LAYOUT = 0;
const CUSTOM_LAYOUT = 2;
const STICK_IN = 4;

// prettier-ignore
const LAYOUTS = changetype<Table<i32>>(memory.data<i32>([
  // up      down       left  right  press     B           X           Y
  TURN_CW,   SOFT_DROP, LEFT, RIGHT, TURN_CCW, HARD_DROP,  HOLD_PIECE, TURN_CW, // default
  HARD_DROP, SOFT_DROP, LEFT, RIGHT, 0,        HOLD_PIECE, TURN_CCW,   TURN_CW, // modern
  0,         0,         0,    0,     0,        0,          0,          0,       // custom, once it is left
]));

/** An action or 0 for each button, in the order of the BUTTON_ bits. */
export const bindings = changetype<Table<u8>>(memory.data(BUTTON_COUNT));

export function useLayout(layout: i32): void {
  for (let button = 0; button < BUTTON_COUNT; button++) {
    bindings[button] = <u8>LAYOUTS[layout * BUTTON_COUNT + button];
  }
}

export function currentLayout(): i32 {
  for (let layout = 0; layout < CUSTOM_LAYOUT; layout++) {
    const buttons = LAYOUTS.from(layout * BUTTON_COUNT);
    let same = 0;
    while (same < BUTTON_COUNT && <i32>bindings[same] == buttons[same]) same++;
    if (same == BUTTON_COUNT) return layout;
  }
  return CUSTOM_LAYOUT;
}

/** Goes to the next (1) or the previous (-1) layout. A custom one stays among them until power-off. */
export function stepLayout(direction: i32): void {
  const layout = currentLayout();
  const custom = LAYOUTS.from(CUSTOM_LAYOUT * BUTTON_COUNT);
  let customActions = 0;
  for (let button = 0; button < BUTTON_COUNT; button++) {
    if (layout == CUSTOM_LAYOUT) custom[button] = bindings[button];
    customActions |= custom[button];
  }
  const count = CUSTOM_LAYOUT + i32(customActions != 0);
  useLayout((layout + count + direction) % count);
}

/** The last button but `except` that has the action, leaving out one that a board may lack; else -1. */
function holderOf(action: i32, except: i32): i32 {
  let button = BUTTON_COUNT - 1;
  for (; button >= 0; button--) {
    if (<i32>bindings[button] == action && button != except && button != STICK_IN) break;
  }
  return button;
}

/** Eight buttons share seven actions, so while the stick's press has one to itself, another is free. */
function spareButton(): i32 {
  let button = BUTTON_COUNT - 1;
  while (button > 0 && bindings[button] != 0 && holderOf(bindings[button], button) < 0) button--;
  return button;
}

/** The button's old action goes to the action's old button, or to a spare one, so none is lost. */
export function bind(button: i32, action: i32): void {
  const displaced = <i32>bindings[button];
  if (displaced == action) return;
  let other = holderOf(action, button);
  if (other < 0) other = spareButton();
  bindings[other] = <u8>displaced;
  bindings[button] = <u8>action;
}

export function bindingsAreWhole(): bool {
  let bound = 0;
  for (let button = 0; button < BUTTON_COUNT; button++) {
    const action = <i32>bindings[button];
    if (popcnt(action) > 1) return false;
    bound |= action;
  }
  return bound == ALL_ACTIONS;
}

export function actionsOf(buttons: i32): i32 {
  let actions = 0;
  for (; buttons != 0; buttons &= buttons - 1) actions |= bindings[ctz(buttons)];
  return actions;
}

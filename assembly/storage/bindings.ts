// What each button does in play. A is not here, and menus never look here, so no choice of
// bindings can lock a player out.
import { ALL_ACTIONS, HARD_DROP, HOLD_PIECE, LEFT, RIGHT } from '../engine/game';
import { SOFT_DROP, TURN_CCW, TURN_CW } from '../engine/game';
import { Table } from '../memory/table';

export const BUTTON_COUNT = 8;
export const DEFAULT_LAYOUT = 0;
export const CUSTOM_LAYOUT = 2;

// prettier-ignore
const LAYOUTS = changetype<Table<i32>>(memory.data<i32>([
  // up      down       left  right  press     B           X           Y
  TURN_CW,   SOFT_DROP, LEFT, RIGHT, TURN_CCW, HARD_DROP,  HOLD_PIECE, TURN_CW, // default
  HARD_DROP, SOFT_DROP, LEFT, RIGHT, 0,        HOLD_PIECE, TURN_CCW,   TURN_CW, // modern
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

/** Trades with the action's first button, so that every action still has one. */
export function bind(button: i32, action: i32): void {
  if (<i32>bindings[button] == action) return;
  let other = 0;
  while (<i32>bindings[other] != action) other++;
  bindings[other] = bindings[button];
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

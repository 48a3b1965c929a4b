// What each button does in play. A is not here, and menus never look here, so no choice of
// bindings can lock a player out.
import { BUTTON_PRESS, KEY_UNDO } from '../interface';
import { Action } from '../engine/game';
import { host } from '../memory/host';
import { List, Table, cycle } from '../memory/table';

/** A control is a bit, numbered as the interface's KEY_ values: one of the engine's actions, or this. */
export const UNDO = 1 << KEY_UNDO;
/** No game can be played without these. */
export const NEEDED = Action.Shifts | Action.SoftDrop | Action.TurnRight | Action.HardDrop;

export const BUTTON_COUNT = 8;
export const BINDABLE_BUTTONS = (1 << BUTTON_COUNT) - 1;
const NO_BUTTON = -1;

export const enum ButtonLayout {
  Default,
  Modern,
  Custom,
}

/** For up, down, left, right, the stick's press, B, X and Y. */
// prettier-ignore
const LAYOUTS = pack<List<List<u16>>>([
  [Action.TurnRight, Action.SoftDrop, Action.Left, Action.Right, Action.TurnLeft, Action.HardDrop, Action.Hold, Action.TurnRight],
  [Action.HardDrop, Action.SoftDrop, Action.Left, Action.Right, 0, Action.Hold, Action.TurnLeft, Action.TurnRight],
  // The player's own, once it has been left.
  [0, 0, 0, 0, 0, 0, 0, 0],
]);

/** A control or 0 for each button, in the order of the BUTTON_ bits. */
export const bindings = changetype<Table<u16>>(memory.data(BUTTON_COUNT * sizeof<u16>(), 4));

export function controlsOf(buttons: i32): i32 {
  let controls = 0;
  for (let binding = bindings; buttons != 0; buttons >>= 1, binding = binding.from(1)) {
    if (buttons & 1) controls |= binding[0];
  }
  return controls;
}

/** Whether a game can be played on the buttons that exist. A host with none has nothing to lose. */
export function bindingsArePlayable(): bool {
  const buttons = host.buttonsAmong(BINDABLE_BUTTONS);
  return (controlsOf(buttons != 0 ? buttons : BINDABLE_BUTTONS) & NEEDED) == NEEDED;
}

export function useLayout(layout: ButtonLayout): void {
  bindings.copy(LAYOUTS[layout], BUTTON_COUNT);
}

export function currentLayout(): ButtonLayout {
  for (let layout = ButtonLayout.Default; layout < ButtonLayout.Custom; layout++) {
    let same = 0;
    while (same < BUTTON_COUNT && bindings[same] == LAYOUTS[layout][same]) same++;
    if (same == BUTTON_COUNT) return layout;
  }
  return ButtonLayout.Custom;
}

/**
 * Goes to the next (1) or the previous (-1) layout that can be played here. A custom one stays among
 * them until power-off.
 */
export function stepLayout(direction: i32): void {
  let layout = currentLayout();
  if (layout == ButtonLayout.Custom) LAYOUTS[layout].copy(bindings, BUTTON_COUNT);
  do {
    layout = cycle(layout, direction, LAYOUTS.count);
    useLayout(layout);
  } while (layout != ButtonLayout.Default && !bindingsArePlayable());
}

/** The buttons that may be given a control unasked. Old firmware does not say if the stick presses. */
function dependableButtons(except: i32): i32 {
  return host.buttonsAmong(BINDABLE_BUTTONS & ~BUTTON_PRESS) & ~(1 << except);
}

/** The last of these buttons whose control is none of `wanted`, or is on another of them too. */
function spareAmong(buttons: i32, wanted: i32): i32 {
  let button = BUTTON_COUNT - 1;
  for (; button >= 0; button--) {
    const others = buttons & ~(1 << button);
    if (others != buttons && (bindings[button] & wanted & ~controlsOf(others)) == 0) break;
  }
  return button;
}

function holderAmong(buttons: i32, control: i32): i32 {
  let button = BUTTON_COUNT - 1;
  while (button >= 0 && !((buttons >> button) & 1 && <i32>bindings[button] == control)) button--;
  return button;
}

/**
 * The button's old control goes to the control's old button, or to a spare one. Where there is none,
 * a control that play can do without is given up. False if only needed ones are left.
 */
export function bind(button: i32, control: i32): bool {
  const displaced = <i32>bindings[button];
  if (displaced == control) return true;
  const others = dependableButtons(button);
  let heir = holderAmong(others, control);
  if (heir == NO_BUTTON && (displaced & ~controlsOf(others)) != 0) {
    heir = spareAmong(others, ~0);
    if (heir == NO_BUTTON && displaced & NEEDED) {
      heir = spareAmong(others, NEEDED);
      if (heir == NO_BUTTON) return false;
    }
  }
  if (heir != NO_BUTTON) bindings[heir] = <u16>displaced;
  bindings[button] = <u16>control;
  return true;
}

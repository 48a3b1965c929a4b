// What every scene with a list of items does with presses, held keys and clicks.
import * as abi from '../interface';
import { Effect } from '../audio/effects';
import { host } from '../memory/host';
import { List } from '../memory/table';
import { Setting, choiceCount, settings, stepSetting } from '../save/settings';
import { ROW } from '../video/screen';
import { Alarm, alarms } from './alarms';
import { menu } from './menu';
import { LINE_PITCH, valueWidth } from './menu-page';
import { Does } from './pages';
import { sound } from './sound';
import { stage } from './stage';

export const UPRIGHT = abi.BUTTON_UP | abi.BUTTON_DOWN;
export const SIDEWAYS = abi.BUTTON_LEFT | abi.BUTTON_RIGHT;
const DIRECTIONS = UPRIGHT | SIDEWAYS;
export const REPEAT_DELAY_MS = 400;
export const REPEAT_MS = 110;
const MOST_REPEATS = 40;
/** A held key steps a long range by each of these in turn, for so many repeats. */
const STRIDES = pack<List<u8>>([1, 5, 10, 50, 100]);
const REPEATS_IN_STRIDE = 8;
/** No stride crosses a range in fewer steps. */
const LEAST_STEPS = 16;

/** Buttons and MENU_ bits together, as the BUTTON_ bits that menus know. */
export function menuKeys(held: i32): i32 {
  return (
    ((held | (held >> ctz(abi.MENU_UP))) & (DIRECTIONS | abi.BUTTON_B)) | (held & abi.BUTTON_A)
  );
}

/** -1 for up or left, else 1. */
export function directionOf(keys: i32): i32 {
  return keys & (abi.BUTTON_UP | abi.BUTTON_LEFT) ? -1 : 1;
}

/** The menu keys of a new press. A direction among them starts to repeat. */
export function takeKeys(pressed: i32): i32 {
  const keys = menuKeys(pressed);
  if (keys == 0) return 0;
  menu.repeats = 0;
  alarms.set(Alarm.Scene, keys & DIRECTIONS ? REPEAT_DELAY_MS : 0);
  return keys;
}

/** The directions that are still held when the scene's alarm rings. */
export function repeatedKeys(): i32 {
  const keys = menuKeys(host.held) & DIRECTIONS;
  // A stuck stick must not go on rewriting the save for ever.
  if (keys != 0 && menu.repeats++ < MOST_REPEATS) alarms.set(Alarm.Scene, REPEAT_MS);
  return keys;
}

/** Steps on (1) or back (-1): the longer the key has been held, the further, and to round values. */
export function stepHeldSetting(setting: Setting, direction: i32): void {
  let index = min(menu.repeats / REPEATS_IN_STRIDE, STRIDES.count - 1);
  while (index > 0 && <i32>STRIDES[index] * LEAST_STEPS > choiceCount(setting)) index--;
  const stride = <i32>STRIDES[index];
  const past = (((direction * settings[setting]) % stride) + stride) % stride;
  stepSetting(setting, direction * (stride - past));
}

/** Answers menu keys with a sound and a new picture. False if there are none. */
export function acknowledge(keys: i32): bool {
  if (keys == 0) return false;
  stage.needsRedraw = 1;
  sound(keys & abi.BUTTON_A ? Effect.Choose : Effect.Move);
  return true;
}

/** What is left for a page's scene to do. */
const enum Wish {
  Nothing,
  Back,
  Choose,
  Step,
}

/** Does what is the same on every page. */
function steerList(keys: i32): Wish {
  if (!acknowledge(keys)) return Wish.Nothing;
  const item = menu.item;
  if (keys & abi.BUTTON_A) {
    if (item.does == Does.Back) return Wish.Back;
    if (item.does == Does.Name) return Wish.Choose;
    if (item.does != Does.Open) return item.isStepped && item.hasValue ? Wish.Step : Wish.Choose;
    menu.open(item.argument);
  } else if (keys & abi.BUTTON_B) {
    return Wish.Back;
  } else if (keys & SIDEWAYS) {
    return item.isStepped ? Wish.Step : Wish.Nothing;
  } else {
    menu.moveCursor(directionOf(keys));
  }
  return Wish.Nothing;
}

/**
 * Takes menu keys for a scene that is a list. The scene may have:
 *   choose()          A has chosen `menu.item`
 *   step(direction)   its value is to go on (1) or back (-1)
 *   back()            without one, B leads to the page's parent
 */
export function useList<T>(scene: T, keys: i32): void {
  const wish = steerList(keys);
  if (isDefined(scene.choose)) if (wish == Wish.Choose) scene.choose();
  if (isDefined(scene.step)) if (wish == Wish.Step) scene.step(directionOf(keys & SIDEWAYS));
  if (wish != Wish.Back) return;
  if (isDefined(scene.back)) scene.back();
  else menu.returnToParent();
}

/**
 * Moves the cursor to a click. One on a value's left or right half is that key, one on an arrow above
 * or below the list scrolls it, and any other is A.
 */
export function keysOfClick(place: u32, middle: i32): i32 {
  menu.repeats = 0;
  const page = menu.facts;
  const row = <i32>(place / ROW) - page.firstRow;
  const fromRight = middle + page.width / 2 - 1 - <i32>(place % ROW);
  const lastRow = (page.lines - 1) * LINE_PITCH;
  const top = menu.topLine;
  const line = top + max(row, 0) / LINE_PITCH;
  const isInList = row >= -1 && row <= lastRow + 1 && <u32>fromRight < <u32>page.width;
  if (!isInList || line >= menu.lineCount || (row < 0 && top == 0)) return 0;
  menu.goToLine(line);
  if (row < 0) return abi.BUTTON_UP;
  if (row > lastRow && line + 1 < menu.lineCount) return abi.BUTTON_DOWN;
  const item = menu.item;
  const room = item.hasValue && item.isStepped ? valueWidth() : 0;
  if (fromRight >= room) return abi.BUTTON_A;
  return fromRight < room / 2 ? abi.BUTTON_RIGHT : abi.BUTTON_LEFT;
}

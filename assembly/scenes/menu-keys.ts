// What every scene with a list of items does with presses, held keys and clicks.
import * as abi from '../interface';
import { changeItem, chooseItem, goBack } from '../app/items';
import { sound } from '../app/sound';
import { Effect } from '../audio/effects';
import { hasValue, valueWidth } from '../screens/menu';
import { Alarm, alarms } from '../state/alarms';
import { host } from '../state/host';
import { menu } from '../state/menu';
import { Does } from '../state/pages';
import { stage } from '../state/stage';
import { ROW } from '../video/screen';

export const UPRIGHT = abi.BUTTON_UP | abi.BUTTON_DOWN;
export const SIDEWAYS = abi.BUTTON_LEFT | abi.BUTTON_RIGHT;
const DIRECTIONS = UPRIGHT | SIDEWAYS;
export const REPEAT_DELAY_MS = 400;
export const REPEAT_MS = 110;
const MOST_REPEATS = 40;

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

export function acknowledge(keys: i32): void {
  stage.needsRedraw = 1;
  sound(keys & abi.BUTTON_A ? Effect.Choose : Effect.Move);
}

export function useList(keys: i32): void {
  if (keys == 0) return;
  acknowledge(keys);
  if (keys & abi.BUTTON_A) chooseItem(menu.item);
  else if (keys & abi.BUTTON_B) goBack();
  else if (keys & SIDEWAYS) changeItem(menu.item, directionOf(keys & SIDEWAYS));
  else menu.moveCursor(directionOf(keys));
}

/** A click on a value's left or right half changes it. Elsewhere on an item, it chooses it. */
export function clickList(place: u32, middle: i32): void {
  const page = menu.facts;
  const row = <i32>(place / ROW) - page.firstRow;
  const fromRight = middle + page.width / 2 - 1 - <i32>(place % ROW);
  if (row < 0 || <u32>fromRight >= <u32>page.width) return;
  for (let index = 0; index < page.items.count; index++) {
    const item = page.items[index];
    if (!menu.shows(item) || menu.shownBefore(index) != row / page.pitch) continue;
    menu.cursor = index;
    const room = hasValue(item) && item.does <= Does.KeyPreset ? valueWidth(item) : 0;
    if (fromRight >= room) return useList(abi.BUTTON_A);
    return useList(fromRight < room / 2 ? abi.BUTTON_RIGHT : abi.BUTTON_LEFT);
  }
}

import {
  BUTTON_A,
  BUTTON_B,
  BUTTON_DOWN,
  BUTTON_LEFT,
  BUTTON_RIGHT,
  BUTTON_UP,
} from '../interface';
import { MODES } from '../engine/modes';
import { pageColumn } from '../screens/menu';
import {
  BACK,
  BIND,
  BUTTONS_PAGE,
  LAYOUT,
  OPEN,
  PAGES,
  PAUSE_PAGE,
  PLAY,
  QUIT,
  RESTART,
  RESULTS_PAGE,
  SETTINGS_PAGE,
  TITLE_PAGE,
  VALUE_WIDTH,
  WATCH,
  cursors,
} from '../screens/pages';
import { ui } from '../screens/ui';
import { bind, stepLayout } from '../storage/bindings';
import { writeSave } from '../storage/save';
import { LEVEL, MODE, settings, stepSetting } from '../storage/settings';
import { click } from './feedback';
import { applyBrightness } from './idle';
import { request } from './request';
import { openPage, returnToPage } from './scene';
import { finish, goHome, resume, startRequested } from './session';
import { watch } from './watch';

function chosenItem(): i32 {
  return PAGES[ui.page].items[cursors[ui.page]].does;
}

function goBack(): void {
  if (ui.page == PAUSE_PAGE) resume();
  else if (ui.page == RESULTS_PAGE) goHome();
  else if (ui.page != TITLE_PAGE)
    returnToPage(ui.page == BUTTONS_PAGE ? SETTINGS_PAGE : ui.homePage);
}

function change(item: i32, direction: i32): void {
  if (item >= BIND) return;
  if (item == LAYOUT) stepLayout(direction);
  else stepSetting(item == PLAY ? MODE : item, direction);
  applyBrightness();
  writeSave();
}

function play(): void {
  const mode = settings[MODE];
  request.ask(mode, MODES[mode].followsLevelCurve ? settings[LEVEL] : 1, 0);
  startRequested();
}

function choose(item: i32): void {
  if (item == PLAY) play();
  else if (item == BACK) goBack();
  else if (item == WATCH) watch();
  else if (item == RESTART) startRequested();
  else if (item == QUIT) finish();
  else if (item >= OPEN) openPage(item - OPEN);
  else if (item >= BIND) ui.isCapturing = 1;
  else change(item, 1);
}

/** Takes the BUTTON_ bits just pressed, by their meaning in menus. */
export function pressInMenu(keys: i32): void {
  const count = PAGES[ui.page].count;
  ui.needsRedraw = 1;
  click();
  if (keys & BUTTON_A) choose(chosenItem());
  else if (keys & BUTTON_B) goBack();
  else if (keys & (BUTTON_LEFT | BUTTON_RIGHT)) change(chosenItem(), keys & BUTTON_LEFT ? -1 : 1);
  else if (keys & (BUTTON_UP | BUTTON_DOWN)) {
    cursors[ui.page] = <u8>((cursors[ui.page] + count + (keys & BUTTON_UP ? -1 : 1)) % count);
  }
}

/** Gives the chosen action the button that was pressed. Anything but those eight cancels. */
export function capture(buttons: i32): void {
  ui.isCapturing = 0;
  ui.needsRedraw = 1;
  if (buttons == 0) return;
  bind(ctz(buttons), 1 << (chosenItem() - BIND));
  writeSave();
}

/** A click on a value's left or right half changes it. Elsewhere on an item, it chooses it. */
export function clickInMenu(column: i32, row: i32): void {
  const page = PAGES[ui.page];
  const fromRight = pageColumn() + page.width - 1 - column;
  const index = (row - page.firstRow) / page.pitch;
  if (row < page.firstRow || index >= page.count || <u32>fromRight >= <u32>page.width) return;
  cursors[ui.page] = <u8>index;
  if (chosenItem() >= BIND || fromRight >= VALUE_WIDTH) pressInMenu(BUTTON_A);
  else pressInMenu(fromRight < VALUE_WIDTH / 2 ? BUTTON_RIGHT : BUTTON_LEFT);
}

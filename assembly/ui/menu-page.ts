// What all menu pages have: a heading, the items, and a hint for the chosen one.
import { HOST_LACKS_RELEASES, KEY_PRESET } from '../interface';
import { modeAt } from '../engine/modes';
import { host } from '../memory/host';
import { Text } from '../memory/table';
import { currentLayout } from '../save/bindings';
import { Setting, chosenLevel, settings } from '../save/settings';
import { say, sayNumber, sayValue } from '../video/phrase';
import { ROW, fillCells, put } from '../video/screen';
import { CENTRED, WIDE, print, show, showBig } from '../video/writing';
import { sayButtons, sayKeys } from './key-names';
import { menu } from './menu';
import { CONTROL_NAMES, Does, Item } from './pages';
import { showParagraph } from './paragraph';
import { Scene, stage } from './stage';

export const SCREEN_MIDDLE = ROW / 2;
const HINT_ROWS = 3;
const HINT_PLACE = 20 * ROW;
export const FOOT_PLACE = 23 * ROW;
const LESS_THAN = 0x3c;
const GREATER_THAN = 0x3e;
const LABEL_WIDTH = 26;
const BROWSED_WIDTH = 24;
const LEAST_VALUE_WIDTH = 12;

/** The cells at the right of an item that hold its value, arrows included. */
export function valueWidth(item: Item): i32 {
  if (item.does == Does.Browse) return BROWSED_WIDTH;
  return max(menu.facts.width - LABEL_WIDTH, LEAST_VALUE_WIDTH);
}

function sayItemValue(item: Item, isChosen: bool): void {
  switch (item.does) {
    case Does.Set:
      if (item.values != 0) sayValue(item.values, settings[item.argument]);
      else sayNumber(item.argument == Setting.Level ? chosenLevel() : settings[item.argument]);
      break;
    case Does.Browse:
      say(modeAt(menu.browsed).name);
      break;
    case Does.Layout:
      sayValue(item.values, currentLayout());
      break;
    case Does.KeyPreset:
      sayKeys(KEY_PRESET, false);
      break;
    default: {
      const isKey = item.does == Does.BindKey;
      if (isChosen && stage.scene == Scene.Capture) {
        sayValue(text('Press a button|Press a key'), i32(isKey));
      } else if (!(isKey ? sayKeys(item.argument, false) : sayButtons(item.argument, false))) {
        say(text('-'));
      }
    }
  }
}

/** Shows what has been said as one line of a list. */
export function showChoice(place: i32, width: i32, isChosen: bool): void {
  const paint = isChosen ? ink('chosen') : 0;
  show(place + 2, width - 2, paint | WIDE);
  fillCells(place, 2, 1, paint);
  if (isChosen) put(place, paint | glyph('cursor'));
}

function drawItem(item: Item, place: i32, width: i32, isChosen: bool): void {
  if (item.label != 0) say(item.label);
  else sayValue(CONTROL_NAMES, item.argument);
  showChoice(place, width, isChosen);
  if (!item.hasValue) return;

  const paint = isChosen ? ink('chosen') : ink('label');
  const room = valueWidth(item);
  const value = place + width - room;
  sayItemValue(item, isChosen);
  show(value + 1, room - 2, paint | CENTRED | WIDE);
  if (isChosen && item.isStepped) {
    put(value, paint | LESS_THAN);
    put(value + room - 1, paint | GREATER_THAN);
  }
  const isShiftRate = item.does == Does.Set && item.argument == Setting.ShiftRate;
  if (isShiftRate && host.says(HOST_LACKS_RELEASES)) {
    const note = text("Your system's key repeat rules these two");
    print(note, place + ROW + 2, width - 2, ink('accent'));
  }
}

/** Draws the page's items about a column. */
export function drawItems(middle: i32): void {
  const page = menu.facts;
  let place = page.firstRow * ROW + middle - page.width / 2;
  for (let index = 0; index < page.items.count; index++) {
    if (!menu.shows(page.items[index])) continue;
    drawItem(page.items[index], place, page.width, index == menu.cursor);
    place += page.pitch * ROW;
  }
}

/** Shows what has been said, in big letters on a band across the top. */
export function showHeading(): void {
  fillCells(0, 4 * ROW, 1, ink('bar'));
  fillCells(3 * ROW, ROW, 1, ink('wall') | glyph('flat-upper'));
  showBig(0, ROW, ink('bar') | CENTRED);
}

/** A notice covers whatever else is on its row. */
export function drawNotice(place: i32): void {
  if (stage.notice != 0) print(stage.notice, place, ROW, ink('warning') | CENTRED);
}

/** In the rows above the foot. */
export function drawHint(hint: Text): void {
  if (hint != 0) showParagraph(hint, HINT_PLACE + 1, ROW - 2, HINT_ROWS, ink('label') | WIDE);
  drawNotice(FOOT_PLACE);
}

/** A page that is a heading, a list and a hint. */
export function drawPlainPage(hint: Text): void {
  say(menu.facts.heading);
  showHeading();
  drawItems(SCREEN_MIDDLE);
  drawHint(hint);
}

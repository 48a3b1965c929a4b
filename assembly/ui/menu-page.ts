// What all menu pages have: a heading, the items, and a hint for the chosen one.
import { KEY_PRESET } from '../interface';
import { CUSTOM_RULES, CustomRule } from '../engine/custom';
import { modeAt } from '../engine/modes';
import { Text } from '../memory/table';
import { currentLayout } from '../save/bindings';
import { nameOfCurrentSet } from '../save/ready-rules';
import { Setting, chosenName, ownRules, settings } from '../save/settings';
import { chosenLevel } from '../save/start-levels';
import { say, sayNumber, sayValue } from '../video/phrase';
import { ROW, fillCells, put } from '../video/screen';
import { CENTRED, WIDE, show, showBig } from '../video/writing';
import { scanHz } from './backlight';
import { sayAllControls, sayKeys } from './key-names';
import { menu } from './menu';
import { CONTROL_NAMES, Does, Item } from './pages';
import { showParagraph, wideRows } from './paragraph';
import { Scene, stage } from './stage';
import { sayName } from './versus';

export const SCREEN_MIDDLE = ROW / 2;
const HINT_ROWS = 3;
const HINT_PLACE = 20 * ROW;
export const FOOT_PLACE = 23 * ROW;
const LESS_THAN = 0x3c;
const GREATER_THAN = 0x3e;
/** Rows from one line of a list to the next. */
export const LINE_PITCH = 2;

/** The cells at the right of an item that hold its value, arrows included. */
export function valueWidth(): i32 {
  return menu.facts.width - menu.facts.labelWidth;
}

/** `numbers` is for the values from 0 up, or is 0 for a rule that has only words. */
function sayRule(rule: CustomRule, numbers: Text): void {
  const value = ownRules()[rule];
  if (numbers != 0 && value >= 0) sayValue(numbers, value);
  else sayValue(CUSTOM_RULES[rule].words, value - CUSTOM_RULES[rule].least);
}

function sayItemValue(item: Item, isChosen: bool): void {
  switch (item.does) {
    case Does.Set:
      if (item.argument == Setting.Scan) sayValue(item.values, scanHz());
      else if (item.values != 0) sayValue(item.values, settings[item.argument]);
      else sayNumber(settings[item.argument]);
      break;
    case Does.Level:
      sayNumber(chosenLevel());
      break;
    case Does.Name:
      sayValue(text('# '), settings[Setting.Player] + 1);
      sayName(chosenName(), text('---'));
      break;
    case Does.Rule:
      sayRule(item.argument, item.values);
      break;
    case Does.ReadySet:
      say(nameOfCurrentSet());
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
      if (isChosen && stage.scene == Scene.Capture) say(text('?'));
      else if (!sayAllControls(item.argument, isKey, valueWidth() - 2)) say(text('-'));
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
  const room = valueWidth();
  const value = place + width - room;
  sayItemValue(item, isChosen);
  show(value + 1, room - 2, paint | CENTRED | WIDE);
  if (isChosen && item.isStepped) {
    put(value, paint | LESS_THAN);
    put(value + room - 1, paint | GREATER_THAN);
  }
}

export function drawArrow(place: i32, arrow: i32): void {
  put(place, ink('label') | arrow);
  put(place + 1, ink('label') | (arrow + 1));
}

/** Draws the page's items about a column, and an arrow where more are out of sight. */
export function drawItems(middle: i32): void {
  const page = menu.facts;
  const first = page.firstRow * ROW + middle;
  let line = -menu.topLine;
  if (line < 0) drawArrow(first - ROW - 1, glyph('more-above'));
  for (let index = 0; index < page.items.count; index++) {
    if (!menu.shows(page.items[index])) continue;
    const place = first + line * LINE_PITCH * ROW;
    if (line == page.lines) return drawArrow(place - ROW - 1, glyph('more-below'));
    if (line++ < 0) continue;
    drawItem(page.items[index], place - page.width / 2, page.width, index == menu.cursor);
  }
}

/** Shows what has been said, in big letters on a band across the top. */
export function showHeading(): void {
  fillCells(0, 4 * ROW, 1, ink('bar'));
  fillCells(3 * ROW, ROW, 1, ink('wall') | glyph('flat-upper'));
  showBig(0, ROW, ink('bar') | CENTRED);
}

export function drawHeading(heading: Text): void {
  say(heading);
  showHeading();
}

/** Shows what has been said, on a band across the bottom. */
export function showFoot(): void {
  show(FOOT_PLACE, ROW, ink('bar') | CENTRED | WIDE);
}

/** For pages that left and right turn. They count from 0. */
export function drawPageNumber(page: i32, count: i32): void {
  sayValue(text('< PAGE # '), page + 1);
  sayValue(text('OF # >'), count);
  showFoot();
}

/** A notice covers whatever else is on this row, and on as many above it as it needs. */
export function drawNotice(lastRow: i32): void {
  if (stage.notice == 0) return;
  const rows = wideRows(stage.notice, ROW);
  showParagraph(stage.notice, lastRow - (rows - 1) * ROW, ROW, rows, ink('warning') | WIDE);
}

/** In the rows above the foot, unless a notice takes its place. */
export function drawHint(hint: Text): void {
  if (stage.notice != 0) return drawNotice(FOOT_PLACE - ROW);
  if (hint != 0) showParagraph(hint, HINT_PLACE + 1, ROW - 2, HINT_ROWS, ink('label') | WIDE);
}

/** A page that is a heading, a list and a hint. */
export function drawPlainPage(hint: Text): void {
  drawHeading(menu.facts.heading);
  drawItems(SCREEN_MIDDLE);
  drawHint(hint);
}

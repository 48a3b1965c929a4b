import { MODES } from '../engine/modes';
import { currentLayout } from '../storage/bindings';
import { LEVEL, MODE, settings } from '../storage/settings';
import { ROW, cells, drawPanel, fillCells } from '../video/screen';
import { CENTRED, WIDE, print, say, sayValue, show } from '../video/writing';
import { sayEnding } from './bar';
import { layoutOfGame } from './layout';
import {
  BIND,
  HELP_PAGE,
  Item,
  LAYOUT,
  OPEN,
  PAGES,
  PAUSE_PAGE,
  PLAY,
  RESULTS_PAGE,
  SCORES_PAGE,
  TITLE_PAGE,
  VALUE_WIDTH,
  cursors,
} from './pages';
import { drawHelp, drawResults, drawScores, drawTitle, sayButtonsOf } from './sheets';
import { game, ui } from './ui';

const HINT_PLACE = 20 * ROW;
const LESS_THAN = 0x3c;
const GREATER_THAN = 0x3e;

/** The column in which the page's items begin. */
export function pageColumn(): i32 {
  const middle = ui.page >= PAUSE_PAGE ? (layoutOfGame().field % ROW) + game.field.width : ROW / 2;
  return middle - PAGES[ui.page].width / 2;
}

/** Says the item's value, and returns its style. */
function sayItemValue(item: Item, isChosen: bool): i32 {
  if (item.does == PLAY || item.does == MODE) {
    say(MODES[settings[MODE]].name);
    return WIDE;
  }
  if (item.does >= BIND) {
    if (isChosen && ui.isCapturing) say(text('Press a button'));
    else sayButtonsOf(item.does - BIND);
  } else {
    sayValue(item.values, item.does == LAYOUT ? currentLayout() : settings[item.does]);
  }
  return item.does == LEVEL ? WIDE : 0;
}

function drawItem(item: Item, place: i32, width: i32, isChosen: bool): void {
  const isUnused = item.does == LEVEL && !MODES[settings[MODE]].followsLevelCurve;
  const paint = isChosen ? ink('chosen') : isUnused ? ink('wall') : 0;
  fillCells(place, 2, 1, paint);
  if (isChosen) cells[place] = <u16>(paint | glyph('cursor'));
  print(item.label, place + 2, width - 2, paint | WIDE);
  if (item.does >= OPEN) return;

  const value = place + width - VALUE_WIDTH;
  show(value, VALUE_WIDTH, paint | CENTRED | sayItemValue(item, isChosen));
  if (!isChosen || item.does >= BIND) return;
  cells[value] = <u16>(paint | LESS_THAN);
  cells[value + VALUE_WIDTH - 1] = <u16>(paint | GREATER_THAN);
}

function drawHeading(): void {
  const page = PAGES[ui.page];
  if (ui.page >= PAUSE_PAGE) {
    const top = (page.firstRow - 4) * ROW + pageColumn();
    drawPanel(top - 1, page.width + 2, page.count * page.pitch + 5);
    print(page.heading, top + 2 * ROW, page.width, ink('label') | CENTRED | WIDE);
  } else if (ui.page != TITLE_PAGE) {
    fillCells(0, 3 * ROW, 1, ink('bar'));
    if (ui.page == RESULTS_PAGE) sayEnding();
    else say(page.heading);
    show(ROW, ROW, ink('bar') | CENTRED | WIDE);
  }
}

function drawHint(item: Item): void {
  const place = ui.page == RESULTS_PAGE ? 16 * ROW : HINT_PLACE;
  const hint = item.does == PLAY ? MODES[settings[MODE]].description : item.hint;
  if (ui.notice != 0) print(ui.notice, place, ROW, ink('warning') | CENTRED);
  else if (hint != 0) print(hint, place, ROW, ink('label') | CENTRED);
}

/** Call on a cleared screen, or over the play screen for a panel. */
export function drawMenu(): void {
  const page = PAGES[ui.page];
  const cursor = <i32>cursors[ui.page];
  drawHeading();
  if (ui.page == TITLE_PAGE) drawTitle();
  if (ui.page == SCORES_PAGE) drawScores();
  if (ui.page == HELP_PAGE) drawHelp();
  if (ui.page == RESULTS_PAGE) drawResults();
  for (let index = 0; index < page.count; index++) {
    const place = (page.firstRow + index * page.pitch) * ROW + pageColumn();
    drawItem(page.items[index], place, page.width, index == cursor);
  }
  drawHint(page.items[cursor]);
}

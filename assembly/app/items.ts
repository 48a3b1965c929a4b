// What the items of the menus do.
import * as abi from '../interface';
import { modeAt } from '../engine/modes';
import { Port } from '../memory/ports';
import { firstUnsolved } from '../puzzles/course';
import { writeSave } from '../save/write';
import { Layout, stepLayout, useLayout } from '../state/bindings';
import { host } from '../state/host';
import { lesson } from '../state/lesson';
import { shownMatch } from '../state/match';
import { menu } from '../state/menu';
import { Does, Item, Page } from '../state/pages';
import { neighbourOf } from '../state/picker';
import { Setting, chosenLevel, resetSettings, settings, stepSetting } from '../state/settings';
import { Scene, stage } from '../state/stage';
import { coach } from './coach';
import { finish } from './ending';
import { applyBrightness } from './idle';
import { leavePractice, showSolution, startDrill, startPuzzle } from './practice';
import { request } from './request';
import { goHome, resume, startRequested } from './session';
import { undo } from './undo';
import { watchBest, watchLast } from './watch';

export function goBack(): void {
  if (menu.page == Page.Pause) resume();
  else if (menu.page == Page.Results) goHome();
  else if (menu.page == Page.Outcome) leavePractice();
  else if (menu.page != Page.Title) menu.returnToParent();
}

/** Steps an item's value on (1) or back (-1). */
export function changeItem(item: Item, direction: i32): void {
  switch (item.does) {
    case Does.Set:
      stepSetting(item.argument, direction);
      applyBrightness();
      return writeSave();
    case Does.Play:
      stepSetting(Setting.Mode, direction);
      return writeSave();
    case Does.Layout:
      stepLayout(direction);
      return writeSave();
    case Does.Browse:
      menu.browsed = neighbourOf(menu.browsed, direction);
      break;
    case Does.KeyPreset:
      Port.write(
        abi.PORT_KEY_REQUEST,
        direction > 0 ? abi.KEY_REQUEST_NEXT_PRESET : abi.KEY_REQUEST_PREVIOUS_PRESET,
      );
  }
}

function playChosenMode(): void {
  request.ask(settings[Setting.Mode], chosenLevel(), 0);
  startRequested(true);
  coach.begin();
}

/** Only this one game gets the seed. */
function playSamePieces(): void {
  const flags = request.flags;
  request.flags |= abi.START_SEEDED;
  request.seed = shownMatch.player.game.options.seed;
  startRequested(true);
  request.flags = flags;
}

function resetPreferences(): void {
  resetSettings(true);
  useLayout(Layout.Default);
  applyBrightness();
  writeSave();
  menu.returnToParent();
  if (host.says(abi.HOST_CHANGES_KEYS)) Port.write(abi.PORT_KEY_REQUEST, abi.KEY_REQUEST_RESET);
}

function open(page: Page): void {
  if (page != Page.Totals) menu.browsed = settings[Setting.Mode];
  if (page == Page.Course) lesson.puzzle = firstUnsolved();
  menu.open(page);
}

export function chooseItem(item: Item): void {
  switch (item.does) {
    case Does.Play:
      return playChosenMode();
    case Does.BindButton:
    case Does.BindKey:
      return stage.go(Scene.Capture);
    case Does.Open:
      return open(item.argument);
    case Does.Back:
      return goBack();
    case Does.Reset:
      return resetPreferences();
    case Does.WatchLast:
      return watchLast();
    case Does.WatchBest:
      return watchBest(modeAt(menu.browsed));
    case Does.NextRival:
      request.extension.opponent = settings[Setting.Grade] = shownMatch.opponent + 1;
      // A position from a replay would bring its own opponent back.
      request.playsOn = 0;
      startRequested(true);
      return;
    case Does.Restart:
      startRequested(true);
      return;
    case Does.SamePieces:
      return playSamePieces();
    case Does.Undo:
      undo();
      return resume();
    case Does.Drill:
      return startDrill();
    case Does.NextPuzzle:
      return startPuzzle(lesson.puzzle + 1);
    case Does.Solution:
      return showSolution();
    case Does.Quit:
      return lesson.isPuzzling(shownMatch.player.game) ? leavePractice() : finish();
    default:
      changeItem(item, 1);
  }
}

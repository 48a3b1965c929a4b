import {
  PORT_SCENE,
  PORT_STALL_IS_HARMLESS,
  SCENE_COUNTDOWN,
  SCENE_MENU,
  SCENE_PAUSE,
  SCENE_RESULTS,
  SCENE_TITLE,
} from '../interface';
import { Port } from '../memory/ports';
import { PAUSE_PAGE, RESULTS_PAGE, TITLE_PAGE, cursors } from '../screens/pages';
import { isMoving } from '../screens/present';
import { NO_NEWS, ui } from '../screens/ui';
import { NEWS_ALARM, SCENE_ALARM, alarms } from './alarms';

/** Whatever the last scene was in the middle of ends here. */
export function enterScene(scene: i32): void {
  Port.write(PORT_SCENE, scene);
  Port.write(PORT_STALL_IS_HARMLESS, i32(!isMoving() && scene != SCENE_COUNTDOWN));
  alarms[SCENE_ALARM] = alarms[NEWS_ALARM] = 0;
  ui.news = NO_NEWS;
  ui.steps = ui.isLingering = ui.isCapturing = 0;
  ui.needsRedraw = 1;
}

export function returnToPage(page: i32): void {
  let scene = SCENE_MENU;
  if (page == TITLE_PAGE) scene = SCENE_TITLE;
  if (page == PAUSE_PAGE) scene = SCENE_PAUSE;
  if (page == RESULTS_PAGE) scene = SCENE_RESULTS;
  if (scene != SCENE_MENU) ui.homePage = page;
  ui.page = page;
  enterScene(scene);
}

export function openPage(page: i32): void {
  cursors[page] = 0;
  returnToPage(page);
}

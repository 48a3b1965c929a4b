// Sends presses, and the scene's alarm, to whatever the scene makes of them.
import {
  BUTTON_A,
  BUTTON_B,
  BUTTON_DOWN,
  BUTTON_LEFT,
  BUTTON_RIGHT,
  BUTTON_UP,
  MENU_BACK,
  MENU_UP,
  SCENE_COUNTDOWN,
  SCENE_DEMO,
  SCENE_PLAY,
  SCENE_REPLAY,
} from '../interface';
import { uncoverField } from '../screens/present';
import { ATTRACT, RESTART_STEPS, ui } from '../screens/ui';
import { SCENE_ALARM, alarms } from './alarms';
import { click } from './feedback';
import { host } from './host';
import { attend } from './idle';
import { capture, pressInMenu } from './menu';
import { BINDABLE_BUTTONS, pad } from './pad';
import { enterScene } from './scene';
import { COUNTDOWN_STEP_MS, LINGER_MS, goHome, pause, startRequested, stepDemo } from './session';
import { pressInReplay } from './watch';

const DIRECTIONS = BUTTON_UP | BUTTON_DOWN | BUTTON_LEFT | BUTTON_RIGHT;
const RESTART_STEP_MS = 1000 / RESTART_STEPS;
const REPEAT_DELAY_MS = 400;
const REPEAT_MS = 110;
const MOST_REPEATS = 40;

/** Buttons and MENU_ bits together, as the BUTTON_ bits that menus know. */
function menuKeys(held: i32): i32 {
  return ((held | (held >> ctz(MENU_UP))) & (DIRECTIONS | BUTTON_B)) | (held & BUTTON_A);
}

function pressOutOfPlay(pressed: i32): void {
  const keys = menuKeys(pressed);
  if (ui.notice != 0) ui.needsRedraw = 1;
  ui.notice = 0;
  if (ui.scene == SCENE_DEMO) {
    if (ui.purpose == ATTRACT) goHome();
    else pause();
  } else if (ui.scene == SCENE_COUNTDOWN) {
    if (pressed & (BUTTON_A | MENU_BACK)) pause();
  } else if (ui.isCapturing) {
    capture(pressed & BINDABLE_BUTTONS);
  } else if (keys != 0 && ui.scene == SCENE_REPLAY) {
    pressInReplay(keys);
  } else if (ui.isLingering) {
    // B is both hard drop and back, so the results wait until it is left alone.
    if (pressed & BUTTON_B) alarms[SCENE_ALARM] = LINGER_MS;
  } else if (keys != 0) {
    ui.steps = ui.repeats = 0;
    alarms[SCENE_ALARM] = keys & DIRECTIONS ? REPEAT_DELAY_MS : 0;
    pressInMenu(keys);
    pad.discountHeld();
  }
}

export function setHeld(held: i32): void {
  const pressed = held & ~host.held;
  host.held = held;
  // The press that wakes the panel does nothing else.
  if (pressed != 0 && attend()) return;

  if (ui.scene != SCENE_PLAY) {
    if (pressed != 0) pressOutOfPlay(pressed);
  } else if (pressed & (BUTTON_A | MENU_BACK)) {
    pause();
    if (!(pressed & BUTTON_A)) return;
    ui.steps = 1;
    alarms[SCENE_ALARM] = RESTART_STEP_MS;
  } else {
    pad.feed();
  }
}

function stepCountdown(): void {
  ui.needsRedraw = 1;
  click();
  if (--ui.steps > 0) {
    alarms[SCENE_ALARM] = COUNTDOWN_STEP_MS;
    return;
  }
  enterScene(SCENE_PLAY);
  uncoverField();
  pad.discountHeld();
  pad.feed();
}

function stepRestartBar(): void {
  ui.needsRedraw = 1;
  if (!(host.held & BUTTON_A)) {
    ui.steps = 0;
  } else if (ui.steps++ < RESTART_STEPS) {
    alarms[SCENE_ALARM] = RESTART_STEP_MS;
  } else {
    startRequested();
    pad.discountHeld();
  }
}

function repeatKey(): void {
  const keys = menuKeys(host.held) & DIRECTIONS;
  if (keys == 0) return;
  pressInMenu(keys);
  // A stuck stick must not go on rewriting the save for ever.
  if (ui.repeats++ < MOST_REPEATS) alarms[SCENE_ALARM] = REPEAT_MS;
}

export function ringSceneAlarm(): void {
  if (ui.scene == SCENE_DEMO) stepDemo();
  else if (ui.scene == SCENE_COUNTDOWN) stepCountdown();
  else if (ui.isLingering) enterScene(ui.scene);
  else if (ui.steps != 0) stepRestartBar();
  else repeatKey();
}

// What happens when nobody presses anything: the demo, then a dim panel, then a sleeping one.
import {
  PORT_BACKLIGHT,
  SCENE_DEMO,
  SCENE_PLAY,
  SCENE_REPLAY,
  SCENE_TITLE,
  START_DEMO,
} from '../interface';
import { STILL } from '../engine/modes';
import { Port } from '../memory/ports';
import { ATTRACT, game, isReplayRunning, ui } from '../screens/ui';
import { BRIGHTNESS, MODE, settings } from '../storage/settings';
import { IDLE_ALARM, alarms } from './alarms';
import { host } from './host';
import { request } from './request';
import { goHome, pause, start } from './session';

const ATTENDED = 0;
const LEFT_ALONE = 1;
const DIMMED = 2;

const STAGE_MS = 15_000;
const DEMO_MS = 120_000;
const DIM_MS = 30_000;
const DIM_DIVISOR = 6;

@unmanaged
class Idle {
  stage: i32;
}
const idle = changetype<Idle>(memory.data(offsetof<Idle>(), 4));

/** Squared, because the eye's steps are not the backlight's. */
function fullDuty(): i32 {
  return 4 * settings[BRIGHTNESS] * settings[BRIGHTNESS] - 1;
}

export function applyBrightness(): void {
  Port.write(PORT_BACKLIGHT, fullDuty());
}

/** Notes that someone is there. True if that woke the panel. */
export function attend(): bool {
  const woke = idle.stage == DIMMED;
  idle.stage = ATTENDED;
  alarms[IDLE_ALARM] = STAGE_MS;
  if (woke) applyBrightness();
  return woke;
}

/** Whether something goes on that will end without a press. */
function isWorthWatching(): bool {
  if (ui.scene == SCENE_REPLAY) return isReplayRunning();
  if (ui.scene == SCENE_DEMO) return ui.purpose != ATTRACT;
  return ui.scene == SCENE_PLAY && game.rowUs != STILL;
}

export function growIdle(): void {
  if (idle.stage == DIMMED) return Port.write(PORT_BACKLIGHT, 0);
  alarms[IDLE_ALARM] = STAGE_MS;
  if (isWorthWatching()) return;
  if (idle.stage++ == ATTENDED) {
    if (ui.scene != SCENE_TITLE || ui.notice != 0) return;
    request.ask(settings[MODE], 1, START_DEMO);
    start(ATTRACT);
    alarms[IDLE_ALARM] = DEMO_MS;
    return;
  }
  if (ui.purpose == ATTRACT) goHome();
  if (host.staysAwake) {
    idle.stage = LEFT_ALONE;
    alarms[IDLE_ALARM] = 0;
    return;
  }
  pause();
  Port.write(PORT_BACKLIGHT, 1 + fullDuty() / DIM_DIVISOR);
  alarms[IDLE_ALARM] = DIM_MS;
}

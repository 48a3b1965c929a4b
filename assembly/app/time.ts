// Time passes from one deadline to the next, however seldom the host calls, so the outcome cannot
// depend on when it does.
import { SCENE_REPLAY } from '../interface';
import { NEVER, advance, untilNextTimer } from '../engine/timers';
import { untilPictureChanges } from '../screens/play';
import { isMoving } from '../screens/present';
import { NO_NEWS, game, ui } from '../screens/ui';
import { Alarm, IDLE_ALARM, NEWS_ALARM, SCENE_ALARM, TONE_ALARM, alarms } from './alarms';
import { announce, playNextNote } from './feedback';
import { host } from './host';
import { growIdle } from './idle';
import { ringSceneAlarm } from './input';
import { followGame } from './session';
import { advanceReplay, realWait } from './watch';

@unmanaged
class Schedule {
  /** From the host's last call to the first timer. */
  waitMs: u32;
}
const schedule = changetype<Schedule>(memory.data(offsetof<Schedule>(), 4));

function untilFirstTimer(): u32 {
  let wait = isMoving() ? untilNextTimer(game) : NEVER;
  if (ui.scene == SCENE_REPLAY) wait = realWait(wait);
  wait = Alarm.sooner(wait, TONE_ALARM);
  wait = Alarm.sooner(wait, NEWS_ALARM);
  wait = Alarm.sooner(wait, IDLE_ALARM);
  return Alarm.sooner(wait, SCENE_ALARM);
}

function elapse(ms: u32): void {
  host.uptimeMs += ms;
  const ringing =
    Alarm.countDown(TONE_ALARM, ms) |
    Alarm.countDown(NEWS_ALARM, ms) |
    Alarm.countDown(IDLE_ALARM, ms) |
    Alarm.countDown(SCENE_ALARM, ms);
  if (ringing & (1 << TONE_ALARM)) playNextNote();
  if (ringing & (1 << NEWS_ALARM)) announce(NO_NEWS);

  const scene = ui.scene;
  if (scene == SCENE_REPLAY) {
    advanceReplay(ms);
  } else if (isMoving()) {
    advance(game, ms);
    followGame();
  }
  if (ringing & (1 << SCENE_ALARM) && ui.scene == scene) ringSceneAlarm();
  if (ringing & (1 << IDLE_ALARM) && alarms[IDLE_ALARM] == 0) growIdle();
}

/** Runs every timer that is due by `nowMs`. */
export function catchUp(nowMs: u32): void {
  let left = nowMs - host.nowMs;
  host.nowMs = nowMs;
  for (let wait = schedule.waitMs; wait <= left; wait = untilFirstTimer()) {
    elapse(wait);
    left -= wait;
  }
  if (left != 0) elapse(left);
}

/** Notes the first timer, and returns the time until the host should next call. */
export function plan(): u32 {
  const wait = untilFirstTimer();
  schedule.waitMs = wait;
  if (!isMoving()) return wait;
  const picture = untilPictureChanges();
  return min(wait, ui.scene == SCENE_REPLAY ? realWait(picture) : picture);
}

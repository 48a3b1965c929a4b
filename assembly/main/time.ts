// Time passes from one deadline to the next, however seldom the host calls, so the outcome cannot
// depend on when it does.
import { PORT_BUSY_MS } from '../interface';
import { coach } from '../app/coach';
import { ringNews } from '../app/feedback';
import { growIdle } from '../app/idle';
import { elapseLive, untilLiveTimer } from '../app/live';
import { ringEffect, ringMusic } from '../app/sound';
import { elapseReplay, ringSurvey, untilReplayTimer } from '../app/watch';
import { busyMs } from '../engine/timers';
import { Port } from '../memory/ports';
import { viewer } from '../replay/viewer';
import { Call, callScene, enterScene } from '../scenes/director';
import { untilPictureChanges } from '../screens/play';
import { Alarm, alarms } from '../state/alarms';
import { host } from '../state/host';
import { shownMatch } from '../state/match';
import { Motion, stage } from '../state/stage';

@unmanaged
class Schedule {
  /** From the host's last call to the first timer. */
  waitMs: u32;
}
const schedule = changetype<Schedule>(memory.data(offsetof<Schedule>(), 4));

function untilFirstTimer(): u32 {
  const wait = alarms.untilFirst;
  if (stage.motion == Motion.Live) return min(wait, untilLiveTimer());
  return stage.motion == Motion.Tape ? min(wait, untilReplayTimer()) : wait;
}

function ring(alarm: Alarm): void {
  switch (alarm) {
    case Alarm.Effect:
      return ringEffect();
    case Alarm.Music:
      return ringMusic();
    case Alarm.News:
      return ringNews();
    case Alarm.Coach:
      return coach.ring();
    case Alarm.Scene:
      return callScene(Call.Ring, 0);
    case Alarm.Survey:
      return ringSurvey();
    default:
      growIdle();
  }
}

function elapse(ms: u32): void {
  const alarmIsDue = ms == alarms.untilFirst;
  host.uptimeMs += ms;
  if (stage.motion == Motion.Live) elapseLive(ms);
  else if (stage.motion == Motion.Tape) elapseReplay(ms);
  if (stage.isEntering) enterScene();
  if (!alarmIsDue) return;
  for (let alarm: Alarm; (alarm = alarms.takeDue()) != Alarm.None; enterScene()) ring(alarm);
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
  const game = shownMatch.player.game;
  schedule.waitMs = wait;
  Port.write(PORT_BUSY_MS, stage.motion == Motion.Live ? busyMs(game) : 0);
  if (stage.motion == Motion.None) return wait;
  const picture = untilPictureChanges(game);
  return min(wait, stage.motion == Motion.Tape ? viewer.realWait(picture) : picture);
}

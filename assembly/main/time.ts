// Time passes from one deadline to the next, however seldom the host calls, so the outcome cannot
// depend on when it does.
import { PORT_BUSY_MS } from '../interface';
import { busyMs } from '../engine/timers';
import { shownMatch } from '../match/match';
import { host } from '../memory/host';
import { Port } from '../memory/ports';
import { scanTrialScene } from '../menus/scan-trial';
import { activity } from '../session/activity';
import { Activity } from '../session/facts';
import { elapseLive, untilLiveTimer } from '../session/live';
import { Alarm, alarms } from '../ui/alarms';
import { coach } from '../ui/coach';
import { ringNews } from '../ui/feedback';
import { untilPictureChanges } from '../ui/play-screen';
import { ringEffect, ringMusic } from '../ui/sound';
import { stage } from '../ui/stage';
import { viewer } from '../watch/viewer';
import { elapseReplay, ringSurvey, untilReplayTimer } from '../watch/watching';
import { settle } from './director';
import { ringCable } from './duel-calls';
import { fewButtons } from './few-buttons';
import { growIdle } from './idle';
import { Call, callScene } from './scenes';

@unmanaged
class Schedule {
  /** From the host's last call to the first timer. */
  waitMs: u32;
}
const schedule = changetype<Schedule>(memory.data(offsetof<Schedule>(), 4));

function untilFirstTimer(): u32 {
  const wait = alarms.untilFirst;
  if (!stage.isMoving) return wait;
  return min(wait, activity.kind == Activity.Watching ? untilReplayTimer() : untilLiveTimer());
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
    case Alarm.Cable:
      return ringCable();
    case Alarm.KeptDown:
      return fewButtons.ring();
    case Alarm.ScanTrial:
      return scanTrialScene.countDown();
    default:
      growIdle();
  }
}

function elapse(ms: u32): void {
  const alarmIsDue = ms == alarms.untilFirst;
  host.uptimeMs += ms;
  if (stage.isMoving) {
    if (activity.kind == Activity.Watching) elapseReplay(ms);
    else elapseLive(ms);
    if (activity.cues != 0 || stage.isEntering) settle();
  }
  if (!alarmIsDue) return;
  for (let alarm = alarms.takeDue(); alarm != Alarm.None; alarm = alarms.takeDue()) {
    ring(alarm);
    settle();
  }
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
  const isWatching = activity.kind == Activity.Watching;
  schedule.waitMs = wait;
  Port.write(PORT_BUSY_MS, stage.isMoving && !isWatching ? busyMs(game) : 0);
  if (!stage.isMoving) return wait;
  const picture = untilPictureChanges(game);
  return min(wait, isWatching ? viewer.realWait(picture) : picture);
}

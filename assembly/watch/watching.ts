// Watching a replay: opening it, winding it, and letting its time pass.
import * as abi from '../interface';
import { Game } from '../engine/game';
import { shownMatch } from '../match/match';
import { SLICE_MS, playback, sliceWork } from '../replay/playback';
import { Measure, playhead } from '../replay/playhead';
import { recorder } from '../replay/recorder';
import { survey } from '../replay/survey';
import { followMatch } from '../session/live';
import { leaveReplay, visit } from '../session/replays';
import { Alarm, alarms } from '../ui/alarms';
import { drawNews } from '../ui/bar';
import { announce, announceEnd } from '../ui/feedback';
import { Part, Topic, news } from '../ui/news';
import { Scene, stage } from '../ui/stage';
import { drawReplayBar } from './timeline';
import { NORMAL_SPEED, Tool, viewer } from './viewer';

/** A wind of no more slices than this leaves the last picture up, so that a step does not flicker. */
const QUIET_SLICES = 20;

/** Does one slice of what the playback has to do. */
export function workOnReplay(): void {
  if (!playback.work()) {
    const neededRedraw = stage.needsRedraw;
    stage.go(Scene.Seeking);
    if (++viewer.slices <= QUIET_SLICES) stage.needsRedraw = neededRedraw;
    return;
  }
  viewer.slices = 0;
  if (playback.problem) {
    leaveReplay();
    const isForeign = playback.problem == abi.RESULT_UNKNOWN_MODE;
    stage.warn(
      isForeign ? text('That replay is of an unknown mode') : text('That replay cannot be read'),
    );
    return;
  }
  for (let number = 0; number < shownMatch.seatCount; number++)
    shownMatch.seat(number).takeEvents();
  viewer.quarters = 0;
  announce(Topic.None, false);
  stage.go(Scene.Replay);
}

/** Starts to wind the replay. It goes on in slices if it is far. */
export function seek(measure: Measure, target: i32): void {
  playback.seek(measure, target);
  workOnReplay();
}

/** Does half a slice of the survey, since the replay needs the rest of the time. */
export function ringSurvey(): void {
  if (stage.scene != Scene.Replay || survey.isDone) return;
  if (survey.work(sliceWork() >> 1)) news.changes |= Part.Bar;
  alarms.set(Alarm.Survey, SLICE_MS);
}

/** The timeline's cursor moves at the end of each of its cells. */
export function untilReplayTimer(): u32 {
  const untilCell = <u32>(survey.cellMs - (playhead.atMs % survey.cellMs));
  return viewer.realWait(min(shownMatch.untilNextTimer(), untilCell));
}

export function elapseReplay(realMs: u32): void {
  if (!viewer.isRunning) return;
  const cell = survey.cellOf(playhead);
  playback.playTo(Measure.Ms, viewer.timeAfter(realMs), i32.MAX_VALUE);
  if (survey.cellOf(playhead) != cell) news.changes |= Part.Bar;
  followMatch();
  if (playback.verdict != abi.VERDICT_NONE) workOnReplay();
}

@unmanaged
class WatchingActivity {
  begin(): void {
    viewer.speed = NORMAL_SPEED;
    viewer.isPaused = 0;
    viewer.tool = Tool.Time;
    viewer.slices = QUIET_SLICES;
    if (visit.isOwn) playback.openOwn(recorder.finishedMs);
    else playback.open();
    workOnReplay();
  }

  atEnd(): void {
    announceEnd(shownMatch.player.game);
  }

  drawBar(game: Game): void {
    if (!drawNews(game)) drawReplayBar(game);
  }
}

export const watchingActivity = changetype<WatchingActivity>(0);

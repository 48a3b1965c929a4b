// Watching a replay: fetching it, opening it, and going back to where one came from.
import * as abi from '../interface';
import { Revision } from '../engine/options';
import { setActions } from '../engine/controls';
import { Mode } from '../engine/modes';
import { Port } from '../memory/ports';
import { SLICE_MS, playback, sliceWork } from '../replay/playback';
import { Measure, playhead } from '../replay/playhead';
import { recorder } from '../replay/recorder';
import { survey } from '../replay/survey';
import { hasReplay, isOverrun } from '../replay/tape';
import { NORMAL_SPEED, Tool, viewer } from '../replay/viewer';
import { Alarm, alarms } from '../state/alarms';
import { host } from '../state/host';
import { endedMatch, shownMatch } from '../state/match';
import { menu } from '../state/menu';
import { Part, Topic, news } from '../state/news';
import { Page } from '../state/pages';
import { Purpose } from '../state/session';
import { Setting, settings } from '../state/settings';
import { Scene, stage } from '../state/stage';
import { announce } from './feedback';
import { followMatch } from './live';
import { request } from './request';
import { clearStage, goHome, setAside, startRequested } from './session';

/** A wind of no more slices than this leaves the last picture up, so that a step does not flicker. */
const QUIET_SLICES = 20;

export function isWatching(): bool {
  return stage.scene == Scene.Replay || stage.scene == Scene.Seeking;
}

function tapeHoldsOwnReplay(): bool {
  return (
    Port.read(abi.PORT_REPLAY_COUNT) != 0 && Port.read(abi.PORT_REPLAY_END) == recorder.finishedAt
  );
}

export function leaveReplay(): void {
  if (viewer.cameFrom == Page.Title) return goHome();
  announce(Topic.None, false);
  if (viewer.cameFrom == Page.Results) shownMatch.copy(endedMatch);
  menu.returnTo(viewer.cameFrom);
}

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

/** Starts to open the replay on the tape. False, with a notice, if there is none. */
export function openReplay(trustsOwn: bool): bool {
  Port.write(abi.PORT_REPLAY_WANTED, 0);
  if (!hasReplay() || isOverrun(Port.read(abi.PORT_REPLAY_START))) {
    stage.warn(hasReplay() ? text('That game was too long to keep') : text('No game to watch yet'));
    return false;
  }
  if (!isWatching()) {
    const hasEnded =
      stage.scene == Scene.Results || (stage.scene == Scene.Lingering && shownMatch.isOver);
    viewer.cameFrom = hasEnded
      ? Page.Results
      : stage.scene == Scene.Scores
        ? Page.Scores
        : Page.Title;
    endedMatch.copy(shownMatch);
  }
  setAside();
  clearStage(Purpose.Practice);
  viewer.speed = NORMAL_SPEED;
  viewer.isPaused = 0;
  viewer.tool = Tool.Time;
  viewer.slices = QUIET_SLICES;
  if (trustsOwn && tapeHoldsOwnReplay()) playback.openOwn(recorder.finishedMs);
  else playback.open();
  workOnReplay();
  return true;
}

/** A host that keeps replays is asked, unless the tape still holds the one that was made here. */
export function watchLast(): void {
  if (tapeHoldsOwnReplay() || !host.says(abi.HOST_KEEPS_REPLAYS)) openReplay(true);
  else Port.write(abi.PORT_REPLAY_WANTED, abi.REPLAY_LAST);
}

export function watchBest(mode: Mode): void {
  Port.write(abi.PORT_REPLAY_WANTED, mode.id + 1);
}

/** Gives the player the position on show, as practice. A restart comes back to it. */
export function playOn(): void {
  for (let number = 0; number < shownMatch.seatCount; number++) {
    setActions(shownMatch.seat(number).game, 0);
    shownMatch.seat(number).game.options.revision = Revision.Latest;
  }
  shownMatch.flags |= abi.GAME_PRACTICE;
  if (shownMatch.opponent == abi.OPPONENT_HOST) shownMatch.opponent = settings[Setting.Grade];
  recorder.begin(shownMatch, true);
  request.askLike(shownMatch);
  request.playsOn = 1;
  startRequested(true);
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

// Watching a replay: fetching it, opening it, and going back to where one came from.
import * as abi from '../interface';
import { Mode } from '../engine/modes';
import { Port } from '../memory/ports';
import { playback } from '../replay/playback';
import { recorder } from '../replay/recorder';
import { hasReplay, isOverrun } from '../replay/tape';
import { NORMAL_SPEED, viewer } from '../replay/viewer';
import { host } from '../state/host';
import { endedMatch, shownMatch } from '../state/match';
import { menu } from '../state/menu';
import { Topic } from '../state/news';
import { Page } from '../state/pages';
import { Purpose } from '../state/session';
import { Scene, stage } from '../state/stage';
import { announce } from './feedback';
import { followMatch } from './live';
import { clearStage, goHome, setAside } from './session';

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

/** Does one slice of what the playback has to do. True if more is left. */
export function workOnReplay(): bool {
  if (!playback.work(shownMatch)) {
    stage.go(Scene.Seeking);
    return true;
  }
  if (playback.problem) {
    leaveReplay();
    const isForeign = playback.problem == abi.RESULT_UNKNOWN_MODE;
    stage.warn(
      isForeign ? text('That replay is of an unknown mode') : text('That replay cannot be read'),
    );
    return false;
  }
  for (let number = 0; number < shownMatch.seatCount; number++)
    shownMatch.seat(number).takeEvents();
  viewer.quarters = 0;
  announce(Topic.None, false);
  stage.go(Scene.Replay);
  return false;
}

/** Starts to wind the replay. It goes on in slices if it is far. */
export function seek(toMs: i32): bool {
  playback.seek(shownMatch, toMs);
  return workOnReplay();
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
  if (trustsOwn && tapeHoldsOwnReplay()) playback.openOwn(shownMatch, recorder.finishedMs);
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

export function untilReplayTimer(): u32 {
  return viewer.realWait(shownMatch.untilNextTimer());
}

export function elapseReplay(realMs: u32): void {
  if (!viewer.isRunning) return;
  playback.playTo(shownMatch, viewer.timeAfter(realMs), i32.MAX_VALUE);
  followMatch();
  if (playback.verdict != abi.VERDICT_NONE) stage.go(Scene.Replay);
}

// Fetching a replay onto the tape, and going to watch it and back.
import * as abi from '../interface';
import { Mode } from '../engine/modes';
import { MATCH_BYTES, Match, shownMatch } from '../match/match';
import { host } from '../memory/host';
import { Port } from '../memory/ports';
import { recorder } from '../replay/recorder';
import { hasReplay, isOverrun } from '../replay/tape';
import { menu } from '../ui/menu';
import { Page } from '../ui/pages';
import { Scene, stage } from '../ui/stage';
import { activity } from './activity';
import { Activity } from './facts';
import { goHome, switchTo } from './flow';

/** An ended match, kept for its results while a replay is watched. */
const endedMatch = changetype<Match>(memory.data(MATCH_BYTES, 4));

@unmanaged
class Visit {
  /** Where leaving goes back to. */
  cameFrom: Page;
  /** The replay was recorded here, and needs no check. */
  isOwn: i32;
}
export const visit = changetype<Visit>(memory.data(offsetof<Visit>(), 4));

function tapeHoldsOwnReplay(): bool {
  return (
    Port.read(abi.PORT_REPLAY_COUNT) != 0 && Port.read(abi.PORT_REPLAY_END) == recorder.finishedAt
  );
}

function pageToReturnTo(): Page {
  if (stage.scene == Scene.Scores) return Page.Scores;
  // Their matches cannot be played again from the usual results.
  if (activity.facts.isShared || activity.facts.isForShow) return Page.Title;
  const hasEnded = stage.scene == Scene.Lingering && !activity.isLive;
  return hasEnded || stage.scene == Scene.Results ? Page.Results : Page.Title;
}

/** Goes to watch the replay on the tape. False, with a notice, if there is none. */
export function watch(trustsOwn: bool): bool {
  Port.write(abi.PORT_REPLAY_WANTED, 0);
  if (!hasReplay() || isOverrun(Port.read(abi.PORT_REPLAY_START))) {
    stage.warn(hasReplay() ? text('That game was too long to keep') : text('No game to watch yet'));
    return false;
  }
  if (activity.kind != Activity.Watching) {
    visit.cameFrom = pageToReturnTo();
    endedMatch.copy(shownMatch);
  }
  visit.isOwn = i32(trustsOwn && tapeHoldsOwnReplay());
  // A recording that ended now would take the place of the one to be watched.
  activity.dropRecording();
  switchTo(Activity.Watching);
  return true;
}

export function leaveReplay(): void {
  if (visit.cameFrom == Page.Title) return goHome();
  switchTo(Activity.None);
  shownMatch.copy(endedMatch);
  menu.returnTo(visit.cameFrom);
}

/** A host that keeps replays is asked, unless the tape still holds the one that was made here. */
export function watchLast(): void {
  if (tapeHoldsOwnReplay() || !host.says(abi.HOST_KEEPS_REPLAYS)) watch(true);
  else Port.write(abi.PORT_REPLAY_WANTED, abi.REPLAY_LAST);
}

export function watchBest(mode: Mode): void {
  Port.write(abi.PORT_REPLAY_WANTED, mode.id + 1);
}

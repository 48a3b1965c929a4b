// The ways from one activity, or one part of a match, to the next, each with the scene that it leads to.
import { Effect } from '../audio/effects';
import { Goal } from '../engine/options';
import { shownMatch } from '../match/match';
import { suspended } from '../save/suspended';
import { PAUSE_CONTROL, coach } from '../ui/coach';
import { announce, announceEnd } from '../ui/feedback';
import { menu } from '../ui/menu';
import { Topic } from '../ui/news';
import { Page } from '../ui/pages';
import { sound } from '../ui/sound';
import { Scene, stage } from '../ui/stage';
import { Cue, activity } from './activity';
import { ACTIVITIES, Activity } from './facts';
import { followMatch, letGo } from './live';
import { pad } from './pad';
import { request } from './request';

/** Shows the first suspended match, paused, if there is one; else the title. */
export function goHome(): void {
  if (suspended.isEmpty) activity.change(Activity.None);
  else activity.change(Activity.Ranked, true);
  menu.open(activity.isLive ? Page.Pause : Page.Title);
}

/** Does nothing unless a match is being played, or is about to be. */
export function pause(): void {
  if (!activity.isLive || activity.facts.isForShow) return;
  const isAboutToGo = stage.scene == Scene.Countdown || stage.scene == Scene.Lingering;
  if (!stage.isMoving && !isAboutToGo) return;
  letGo();
  coach.noteUse(PAUSE_CONTROL);
  activity.suspend();
  announce(Topic.None, false);
  menu.open(Page.Pause);
}

/** Begins an activity. A ranked match that it does not replace waits in the save. */
export function switchTo(next: Activity): void {
  if (activity.facts.isRanked && !ACTIVITIES[next].isRanked) pause();
  activity.change(next);
}

function play(): void {
  stage.go(shownMatch.player.hasBot ? Scene.Demo : Scene.Play);
}

/** Starts the match that `request` asks for. A player is warned of one that begins at once. */
export function start(isPlayersDoing: bool): void {
  if (request.needsRival) return switchTo(Activity.Lobby);
  switchTo(request.activity);
  if (isPlayersDoing && request.needsCountdown) stage.go(Scene.Countdown);
  else play();
  followMatch();
}

/** Keys that the player already holds are charged, and are no new presses. */
export function playWithCharge(): void {
  play();
  if (stage.scene == Scene.Play) pad.takeOver(true);
}

/** Goes on after a pause or an ended round, by way of the countdown unless it is a puzzle. */
export function resume(): void {
  if (activity.facts.isShared) return activity.cue(Cue.Resume);
  activity.resume();
  if (shownMatch.player.game.options.goal != Goal.None) playWithCharge();
  else stage.go(Scene.Countdown);
}

/** Ends the match where it stands, and shows its results. */
export function finish(results: Page = Page.Results): void {
  activity.finish();
  if (activity.rank == 0) sound(Effect.NewBest);
  menu.open(results);
  if (shownMatch.isOver) stage.go(Scene.Lingering);
}

/** Call when the player's game has ended. */
export function endRound(): void {
  announceEnd(shownMatch.player.game);
  if (shownMatch.isOver) finish();
  else stage.go(Scene.Lingering);
}

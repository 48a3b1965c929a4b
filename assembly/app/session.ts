// A match's life outside the engine: started, paused, saved and resumed.
import { OPPONENT_HOST, START_DEMO } from '../interface';
import { Goal } from '../engine/options';
import { Rule } from '../engine/mode';
import { mix } from '../engine/random';
import { drill } from '../puzzles/drill';
import { recorder } from '../replay/recorder';
import { Code } from '../replay/tape';
import { suspended } from '../save/suspended';
import { writeSave } from '../save/write';
import { history } from '../state/history';
import { host } from '../state/host';
import { Activity, lesson } from '../state/lesson';
import { scratchMatch, shownMatch } from '../state/match';
import { menu } from '../state/menu';
import { Topic } from '../state/news';
import { Page } from '../state/pages';
import { totals } from '../state/progress';
import { Controller } from '../state/seat';
import { Purpose, session } from '../state/session';
import { Setting, settings } from '../state/settings';
import { Motion, Scene, stage } from '../state/stage';
import { giveSeats } from './bots';
import { PAUSE_CONTROL, coach } from './coach';
import { close, settle } from './ending';
import { announce } from './feedback';
import { beginRecording, followMatch, letGo } from './live';
import { pad } from './pad';
import { request, useHandling } from './request';
import { rewindMusic } from './sound';

/** Undo is for zen and for practice. It does not keep rows that wait to enter. */
function beginHistory(): void {
  const seat = shownMatch.player;
  const mode = seat.game.mode;
  const isAllowed = session.purpose == Purpose.Practice || mode.has(Rule.Immortal);
  const isPlayers = seat.controller == Controller.Buttons && lesson.activity != Activity.Drill;
  history.begin(seat.game, isAllowed && isPlayers && !mode.has(Rule.Attacks));
}

/** The drill deals its pieces outside the rules, so no replay could follow it. */
function isRecorded(): bool {
  return session.purpose != Purpose.Attract && lesson.activity != Activity.Drill;
}

/** Leaves nothing of the last match on the screen or in the air. */
export function clearStage(purpose: Purpose): void {
  session.purpose = purpose;
  lesson.activity = lesson.isShown = history.isOn = 0;
  announce(Topic.None, false);
  coach.dismiss();
  rewindMusic();
}

/** Shows the suspended match, paused, if there is one; else the title. */
export function goHome(): void {
  recorder.isOn = 0;
  clearStage(Purpose.Ranked);
  suspended.adopt();
  session.isLive = i32(suspended.restore(shownMatch));
  if (!session.isLive) return menu.open(Page.Title);
  // A host's opponent has not outlived the host, so the bot stands in.
  if (shownMatch.opponent == OPPONENT_HOST) shownMatch.opponent = settings[Setting.Grade];
  giveSeats(Controller.Buttons);
  beginHistory();
  request.askLike(shownMatch);
  menu.open(Page.Pause);
}

export function suspend(): void {
  if (session.purpose == Purpose.Ranked) suspended.store(shownMatch);
  // Of all practice, only the drill has something to keep: its longest streak.
  else if (lesson.activity != Activity.Drill) return;
  writeSave();
}

/** Does nothing unless a match is being played, or is about to be. */
export function pause(): void {
  if (!session.isLive || session.purpose == Purpose.Attract) return;
  const isAboutToGo = stage.scene == Scene.Countdown || stage.scene == Scene.Lingering;
  if (stage.motion != Motion.Live && !isAboutToGo) return;
  letGo();
  coach.noteUse(PAUSE_CONTROL);
  suspend();
  announce(Topic.None, false);
  menu.open(Page.Pause);
}

/** Frees the match on show for something else. A ranked one waits in the save. */
export function setAside(): void {
  pause();
  session.isLive = recorder.isOn = 0;
}

/**
 * A ranked match settles the ranked one before it, which the save learns at the next pause or
 * ending: writing it now would hold up the first press.
 */
function makeWay(purpose: Purpose): void {
  const endsLive = session.purpose == Purpose.Practice || purpose == Purpose.Ranked;
  if (session.isLive && endsLive) close(false);
  setAside();
  if (purpose == Purpose.Ranked && suspended.restore(scratchMatch)) settle(scratchMatch);
}

/** Starts the match that `request` asks for. A timed one, or one from a replay, has a countdown. */
export function start(purpose: Purpose, isPlayersDoing: bool): bool {
  makeWay(purpose);
  if (!request.build(shownMatch, mix(host.entropy ^ mix(host.uptimeMs)))) {
    goHome();
    return false;
  }
  // Two games begun in one millisecond still differ.
  host.entropy = shownMatch.player.game.options.seed;
  session.isLive = 1;
  clearStage(purpose);
  lesson.activity = request.activity;
  if (lesson.activity == Activity.Lesson) coach.teach(lesson.newControls);
  if (lesson.activity == Activity.Drill) drill.begin(shownMatch.player.game);
  giveSeats(request.flags & START_DEMO ? Controller.Bot : Controller.Buttons);
  if (isRecorded()) beginRecording(request.isSetUp);
  beginHistory();
  const needsWarning = shownMatch.player.game.mode.isTimed || request.playsOn != 0;
  if (isPlayersDoing && needsWarning) stage.go(Scene.Countdown);
  else play();
  followMatch();
  return true;
}

export function startRequested(isPlayersDoing: bool): bool {
  return start(request.isRanked ? Purpose.Ranked : Purpose.Practice, isPlayersDoing);
}

function play(): void {
  stage.go(shownMatch.player.controller == Controller.Bot ? Scene.Demo : Scene.Play);
}

/** Keys that the player already holds are charged, and are no new presses. */
export function playWithCharge(): void {
  play();
  if (stage.scene == Scene.Play) pad.takeOver(true);
}

/** Goes on after a pause or an ended round, by way of the countdown unless it is a puzzle. */
export function resume(): void {
  const player = shownMatch.player;
  if (player.controller == Controller.Buttons) useHandling(player.game);
  if (recorder.isOn) recorder.record(player, Code.Handling);
  else if (isRecorded()) beginRecording(true);
  if (shownMatch.roundIsOver) {
    recorder.record(player, Code.NextRound);
    if (session.purpose == Purpose.Ranked) totals.addClears(player.game);
    shownMatch.nextRound();
    giveSeats(player.controller);
  }
  if (player.game.options.goal != Goal.None) playWithCharge();
  else stage.go(Scene.Countdown);
}

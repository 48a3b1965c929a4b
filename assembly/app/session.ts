// A game's life outside the engine: started, paused, saved, resumed, finished.
import {
  PHASE_WON,
  SCENE_COUNTDOWN,
  SCENE_DEMO,
  SCENE_PLAY,
  SCENE_REPLAY,
  START_DEMO,
} from '../interface';
import { DemoPlayer } from '../demo/player';
import { setActions } from '../engine/controls';
import { ENDED } from '../engine/game';
import { mix } from '../engine/random';
import { PAUSE_PAGE, RESULTS_PAGE, TITLE_PAGE } from '../screens/pages';
import { ATTRACT, PRACTICE, RANKED, TAPE_NEWS, game, ui } from '../screens/ui';
import { UNPLACED, enterStanding } from '../storage/best';
import { recorder } from '../storage/recorder';
import { writeSave } from '../storage/save';
import { suspended } from '../storage/suspended';
import { EVENT_END, EVENT_HANDLING, isOverrun } from '../storage/tape';
import { SCENE_ALARM, alarms } from './alarms';
import { announce, giveFeedback } from './feedback';
import { host } from './host';
import { request, useHandling } from './request';
import { enterScene, openPage } from './scene';

const COUNTDOWN_STEPS = 3;
export const COUNTDOWN_STEP_MS = 400;
/** Long enough to see the end, and for a player's last presses to choose nothing. */
export const LINGER_MS = 1000;

@unmanaged
class Session {
  /** A game has begun and has not finished, though it may be paused. */
  isLive: i32;
  /** The suspended game is ours, and not one merged in from another copy's save. */
  ownsSuspended: i32;
  saidTapeIsFull: i32;
}

export const session = changetype<Session>(memory.data(offsetof<Session>(), 4));
const demoPlayer = changetype<DemoPlayer>(memory.data(offsetof<DemoPlayer>(), 4));

function suspend(): void {
  suspended.store(game);
  session.ownsSuspended = 1;
  writeSave();
}

/** Enters the game among the best, if it belongs there, and forgets its suspended copy. */
function settle(): void {
  const counts = game.mode.ranksByTime ? game.phase == PHASE_WON : game.score > 0;
  if (counts) {
    ui.rank = enterStanding(game.modeNumber, game.score, game.lines, game.level, game.elapsedMs);
  }
  if (session.ownsSuspended) suspended.length = session.ownsSuspended = 0;
}

/** Shows the suspended game, paused, if there is one; else the title. */
export function goHome(): void {
  recorder.isOn = 0;
  ui.purpose = RANKED;
  session.isLive = session.ownsSuspended = i32(suspended.restore(game));
  if (session.isLive) request.ask(game.modeNumber, game.startLevel, 0);
  else suspended.length = 0;
  openPage(session.isLive ? PAUSE_PAGE : TITLE_PAGE);
}

/** Ends the game where it stands, and shows its results. */
export function finish(): void {
  if (ui.purpose == ATTRACT) return goHome();
  recorder.record(game, EVENT_END);
  session.isLive = 0;
  ui.rank = UNPLACED;
  if (ui.purpose == RANKED) {
    settle();
    writeSave();
  }
  openPage(RESULTS_PAGE);
  if (!game.isOver) return;
  ui.isLingering = 1;
  alarms[SCENE_ALARM] = LINGER_MS;
}

/** Passes on whatever the engine has just done. */
export function followGame(): void {
  const events = game.events;
  if (events == 0) return;
  game.events = 0;
  ui.changes |= events;
  giveFeedback(events);
  if (events & ENDED && ui.scene != SCENE_REPLAY) finish();
}

/** Holds these actions in the live game from now on. */
export function act(actions: i32): void {
  if (actions == game.actions) return;
  recorder.record(game, actions);
  setActions(game, actions);
  if (recorder.isOn && !session.saidTapeIsFull && isOverrun(recorder.start)) {
    session.saidTapeIsFull = 1;
    announce(TAPE_NEWS);
  }
  followGame();
}

/** Does nothing unless a game is being played, or is about to be. */
export function pause(): void {
  if (!session.isLive || ui.purpose == ATTRACT) return;
  if (ui.scene == SCENE_PLAY || ui.scene == SCENE_DEMO) {
    act(0);
    if (ui.purpose == RANKED) suspend();
  } else if (ui.scene != SCENE_COUNTDOWN) {
    return;
  }
  openPage(PAUSE_PAGE);
}

/** Frees `game` for something else. A ranked game waits in the save. */
export function setAside(): void {
  pause();
  session.isLive = recorder.isOn = 0;
}

function beginRecording(withPosition: bool): void {
  session.saidTapeIsFull = 0;
  recorder.begin(game, withPosition);
}

/**
 * Starts the game that `request` asks for. A ranked one settles the ranked game before it, which
 * the save learns at the next pause or ending: writing it now would hold up the first press.
 */
export function start(purpose: i32): bool {
  const isOnShow = session.isLive != 0 && ui.purpose == RANKED;
  setAside();
  if (purpose == RANKED && session.ownsSuspended && (isOnShow || suspended.restore(game))) settle();
  if (!request.build(game, mix(host.entropy ^ mix(host.uptimeMs)))) {
    goHome();
    return false;
  }
  // Two games begun in one millisecond still differ.
  host.entropy = game.seed;
  session.isLive = 1;
  ui.purpose = purpose;
  if (purpose != ATTRACT) beginRecording(request.isSetUp);
  enterScene(request.flags & START_DEMO ? SCENE_DEMO : SCENE_PLAY);
  demoPlayer.reset();
  if (ui.scene == SCENE_DEMO) alarms[SCENE_ALARM] = 1;
  followGame();
  return true;
}

export function startRequested(): bool {
  return start(request.isRanked ? RANKED : PRACTICE);
}

export function stepDemo(): void {
  alarms[SCENE_ALARM] = demoPlayer.step(game);
  act(demoPlayer.actions);
}

export function resume(): void {
  useHandling(game);
  if (recorder.isOn) recorder.record(game, EVENT_HANDLING);
  else beginRecording(true);
  enterScene(SCENE_COUNTDOWN);
  ui.steps = COUNTDOWN_STEPS;
  alarms[SCENE_ALARM] = COUNTDOWN_STEP_MS;
}

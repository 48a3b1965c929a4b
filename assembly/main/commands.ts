import * as abi from '../interface';
import { Rule } from '../engine/mode';
import { scratchMatch, shownMatch } from '../match/match';
import { buttons } from '../memory/buttons';
import { host } from '../memory/host';
import { Port } from '../memory/ports';
import { startHostsLesson } from '../practice/puzzle';
import { describeReplay, playback } from '../replay/playback';
import { Measure } from '../replay/playhead';
import { recorder } from '../replay/recorder';
import { hasReplay } from '../replay/tape';
import { mergeScores, mergeSharedSave, openSave, takeBase } from '../save/read';
import { suspended } from '../save/suspended';
import { activity } from '../session/activity';
import { Activity } from '../session/facts';
import { goHome, pause, start } from '../session/flow';
import { watch } from '../session/replays';
import { request } from '../session/request';
import { applyBrightness, applyScan } from '../ui/backlight';
import { announce } from '../ui/feedback';
import { menu } from '../ui/menu';
import { Topic, news } from '../ui/news';
import { Page } from '../ui/pages';
import { Scene, stage } from '../ui/stage';
import { viewer } from '../watch/viewer';
import { seek, workOnReplay } from '../watch/watching';
import { runBotCommand } from './bot-commands';
import { settle } from './director';
import { leaveDuel, openLobby } from './duel-calls';
import { attend, suitIdlenessToScene } from './idle';
import { click } from './input';
import { reportBest, reportMatch, reportRecord, reportSeat } from './report';
import { uselessActions } from './useless-actions';

/** With this many pieces down, an untimed game is worth a question. */
const PIECES_WORTH_KEEPING = 3;

function resultOf(isDone: bool): i32 {
  return isDone ? abi.RESULT_OK : abi.RESULT_REFUSED;
}

function startFromInbox(): i32 {
  const result = request.takeFromInbox();
  if (result == abi.RESULT_OK) start((request.order.flags & abi.START_WITH_COUNTDOWN) != 0);
  return result;
}

function canRestart(): bool {
  if (activity.facts.isForShow) return false;
  return activity.facts.isRequested != 0 || stage.scene == Scene.Results;
}

/** A race is begun again at a whim, but not from its menus, where the key may be a slip. */
function isWorthAQuestion(): bool {
  const player = shownMatch.player;
  const mode = player.game.mode;
  // Custom rules may time a game of an hour.
  const isRacing = stage.isMoving && mode.isTimed && !mode.has(Rule.Custom) && !shownMatch.hasRival;
  if (!activity.isLive || isRacing || stage.scene == Scene.Outcome) return false;
  return player.pieces >= PIECES_WORTH_KEEPING;
}

/** In play the bar asks for a second press. In a menu, the pause menu's question does. */
function askRestart(): void {
  const isAsked = stage.isMoving ? news.topic == Topic.AskRestart : menu.page == Page.Restart;
  if (isAsked || !isWorthAQuestion()) start(true);
  else if (stage.isMoving) announce(Topic.AskRestart, false);
  else menu.open(Page.Restart);
}

function pauseAnything(): void {
  if (activity.kind != Activity.Watching) return pause();
  viewer.isPaused = 1;
  stage.go(stage.scene);
}

/** The released commands finish their work before they return. */
function finishSeeking(): i32 {
  settle();
  while (stage.scene == Scene.Seeking) workOnReplay();
  return playback.problem;
}

function describe(): i32 {
  if (!hasReplay()) return abi.RESULT_REFUSED;
  const result = describeReplay();
  if (result == abi.RESULT_OK) reportSeat(scratchMatch, scratchMatch.player);
  return result;
}

/** Passes on the RESULT_ of a merge. A match on show that another copy has overtaken gives way. */
function afterMerge(result: i32): i32 {
  stage.needsRedraw = 1;
  if (suspended.isOutdated) {
    goHome();
    stage.warn(text('That game has gone on somewhere else'));
  }
  return result;
}

function openFile(): i32 {
  const result = afterMerge(openSave());
  applyBrightness();
  applyScan();
  const isAtRest = activity.facts.isForShow || stage.scene == Scene.Title;
  if (result == abi.RESULT_OK && isAtRest) goHome();
  return result;
}

function takeHostChange(): void {
  buttons.count();
  Port.write(abi.PORT_KEY_REQUEST, 0);
  stage.needsRedraw = 1;
  if (stage.scene == Scene.Capture || stage.scene == Scene.Settings) menu.returnTo(menu.page);
}

/** A replay that comes when the player has moved on is not shown. */
function showSupplied(): bool {
  const isWanted = Port.read(abi.PORT_REPLAY_WANTED) != 0 && !activity.isLive;
  Port.write(abi.PORT_REPLAY_WANTED, 0);
  return isWanted && watch(false);
}

function isPersonsDoing(id: i32): bool {
  const isEarly = id <= abi.COMMAND_SEEK && id != abi.COMMAND_PAUSE;
  return isEarly || id == abi.COMMAND_ASK_RESTART || id == abi.COMMAND_START_LESSON;
}

/** Returns a RESULT_. */
export function runCommand(id: i32, argument: i32): i32 {
  if (isPersonsDoing(id)) attend();
  if (recorder.isInterrupted) activity.dropRecording();
  switch (id) {
    case abi.COMMAND_START:
      return startFromInbox();
    case abi.COMMAND_START_LESSON:
      return startHostsLesson();
    case abi.COMMAND_PAUSE:
      pauseAnything();
      break;
    case abi.COMMAND_RESTART:
    case abi.COMMAND_ASK_RESTART:
      if (!canRestart()) return abi.RESULT_REFUSED;
      if (id == abi.COMMAND_RESTART) start(false);
      else askRestart();
      break;
    case abi.COMMAND_CLICK:
      if (<u32>argument >= <u32>(abi.SCREEN_ROWS * abi.SCREEN_COLUMNS)) return abi.RESULT_REFUSED;
      click(argument);
      break;
    case abi.COMMAND_PLAY_REPLAY:
      return watch(false) ? finishSeeking() : abi.RESULT_REFUSED;
    case abi.COMMAND_SEEK:
      if (activity.kind != Activity.Watching) return abi.RESULT_REFUSED;
      seek(Measure.Ms, argument);
      return finishSeeking();
    case abi.COMMAND_SHOW_REPLAY:
      return resultOf(showSupplied());
    case abi.COMMAND_LACK_REPLAY:
      Port.write(abi.PORT_REPLAY_WANTED, 0);
      stage.warn(text('No replay of that game is kept'));
      break;
    case abi.COMMAND_DESCRIBE_REPLAY:
      return describe();
    case abi.COMMAND_MERGE_SAVE:
      return afterMerge(mergeSharedSave());
    case abi.COMMAND_TAKE_BASE:
      takeBase();
      break;
    case abi.COMMAND_OPEN_SAVE:
      return openFile();
    case abi.COMMAND_MERGE_SCORES:
      return afterMerge(mergeScores());
    case abi.COMMAND_REPORT:
      reportSeat(shownMatch, shownMatch.player);
      Port.write(abi.REPORT_USELESS_ACTIONS, uselessActions());
      break;
    case abi.COMMAND_REPORT_SEAT:
      if (<u32>argument >= <u32>shownMatch.seatCount) return abi.RESULT_REFUSED;
      reportSeat(shownMatch, shownMatch.seat(argument));
      break;
    case abi.COMMAND_REPORT_MATCH:
      reportMatch(shownMatch);
      break;
    case abi.COMMAND_REPORT_RECORD:
      return resultOf(reportRecord(argument));
    case abi.COMMAND_REPORT_BEST:
      return resultOf(reportBest(argument));
    case abi.COMMAND_STAY_AWAKE:
      host.staysAwake = 1;
      suitIdlenessToScene();
      break;
    case abi.COMMAND_HOST_CHANGED:
      takeHostChange();
      break;
    case abi.COMMAND_OPEN_LOBBY:
      return resultOf(openLobby(argument));
    case abi.COMMAND_LEAVE_DUEL:
      return resultOf(leaveDuel());
    case abi.COMMAND_OFFER_PLACE:
    case abi.COMMAND_FORFEIT:
    case abi.COMMAND_PONDER:
    case abi.COMMAND_LOCK_PLACE:
    case abi.COMMAND_SEND_ROWS:
      return resultOf(runBotCommand(id, argument));
    default:
      return abi.RESULT_REFUSED;
  }
  return abi.RESULT_OK;
}

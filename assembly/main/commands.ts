import * as abi from '../interface';
import { announce } from '../app/feedback';
import { attend, suitIdlenessToScene } from '../app/idle';
import { startHostsLesson } from '../app/practice';
import { reportBest, reportSeat } from '../app/report';
import { request } from '../app/request';
import { pause, startRequested } from '../app/session';
import { isWatching, openReplay, seek, workOnReplay } from '../app/watch';
import { Port } from '../memory/ports';
import { describeReplay, playback } from '../replay/playback';
import { Measure } from '../replay/playhead';
import { hasReplay } from '../replay/tape';
import { viewer } from '../replay/viewer';
import { Take, mergeSave } from '../save/read';
import { host } from '../state/host';
import { Activity, lesson } from '../state/lesson';
import { scratchMatch, shownMatch } from '../state/match';
import { menu } from '../state/menu';
import { Topic, news } from '../state/news';
import { Page } from '../state/pages';
import { Purpose, session } from '../state/session';
import { Motion, Scene, stage } from '../state/stage';
import { runBotCommand } from './bot-commands';
import { click } from './input';

/** With this many pieces down, an untimed game is worth a question. */
const PIECES_WORTH_KEEPING = 3;

function resultOf(isDone: bool): i32 {
  return isDone ? abi.RESULT_OK : abi.RESULT_REFUSED;
}

function canRestart(): bool {
  if (session.purpose == Purpose.Attract) return false;
  return (
    session.isLive != 0 ||
    lesson.activity != Activity.None ||
    stage.scene == Scene.Results ||
    stage.scene == Scene.Lingering
  );
}

/** In play the bar asks for a second press. In a menu, the pause menu's question does. */
function askRestart(): bool {
  if (!canRestart()) return false;
  const game = shownMatch.player.game;
  const isQuickToRedo = (game.mode.isTimed && !shownMatch.hasRival) || stage.scene == Scene.Outcome;
  const pieces = game.position.pieces + shownMatch.player.earlierPieces;
  const isAsked =
    stage.motion == Motion.Live
      ? news.topic == Topic.AskRestart
      : menu.page == Page.Restart && stage.scene == Scene.Pause;
  if (!session.isLive || isQuickToRedo || pieces < PIECES_WORTH_KEEPING || isAsked) {
    return startRequested(true);
  }
  if (stage.motion == Motion.Live) announce(Topic.AskRestart, false);
  else menu.open(Page.Restart);
  return true;
}

function pauseAnything(): void {
  if (!isWatching()) return pause();
  viewer.isPaused = 1;
  stage.go(stage.scene);
}

/** The released commands finish their work before they return. */
function finishSeeking(): i32 {
  while (stage.scene == Scene.Seeking) workOnReplay();
  return playback.problem;
}

function describe(): i32 {
  if (!hasReplay()) return abi.RESULT_REFUSED;
  const result = describeReplay();
  if (result == abi.RESULT_OK) reportSeat(scratchMatch, scratchMatch.player);
  return result;
}

function merge(take: Take): i32 {
  stage.needsRedraw = 1;
  return mergeSave(take);
}

function takeHostChange(): void {
  Port.write(abi.PORT_KEY_REQUEST, 0);
  stage.needsRedraw = 1;
  if (stage.scene == Scene.Capture || stage.scene == Scene.Menu) menu.returnTo(menu.page);
}

/** A replay that comes when the player has moved on is not shown. */
function showSupplied(): bool {
  const isWanted = Port.read(abi.PORT_REPLAY_WANTED) != 0 && session.isLive == 0;
  Port.write(abi.PORT_REPLAY_WANTED, 0);
  return isWanted && openReplay(false);
}

/** Returns a RESULT_. */
export function runCommand(id: i32, argument: i32): i32 {
  // These are a person's doing, so they count as attention.
  if ((id <= abi.COMMAND_SEEK && id != abi.COMMAND_PAUSE) || id == abi.COMMAND_ASK_RESTART)
    attend();
  switch (id) {
    case abi.COMMAND_START:
      return resultOf(request.takeFromInbox() && startRequested(false));
    case abi.COMMAND_START_LESSON:
      attend();
      return resultOf(startHostsLesson());
    case abi.COMMAND_PAUSE:
      pauseAnything();
      break;
    case abi.COMMAND_RESTART:
      return resultOf(canRestart() && startRequested(false));
    case abi.COMMAND_ASK_RESTART:
      return resultOf(askRestart());
    case abi.COMMAND_CLICK:
      if (<u32>argument >= <u32>(abi.SCREEN_ROWS * abi.SCREEN_COLUMNS)) return abi.RESULT_REFUSED;
      click(argument);
      break;
    case abi.COMMAND_PLAY_REPLAY:
      return openReplay(false) ? finishSeeking() : abi.RESULT_REFUSED;
    case abi.COMMAND_SEEK:
      if (!isWatching()) return abi.RESULT_REFUSED;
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
      return merge(Take.Games);
    case abi.COMMAND_MERGE_SCORES:
      return merge(Take.Scores);
    case abi.COMMAND_REPORT:
      reportSeat(shownMatch, shownMatch.player);
      break;
    case abi.COMMAND_REPORT_SEAT:
      if (<u32>argument >= <u32>shownMatch.seatCount) return abi.RESULT_REFUSED;
      reportSeat(shownMatch, shownMatch.seat(argument));
      break;
    case abi.COMMAND_REPORT_BEST:
      return resultOf(reportBest(argument));
    case abi.COMMAND_STAY_AWAKE:
      host.staysAwake = 1;
      suitIdlenessToScene();
      break;
    case abi.COMMAND_HOST_CHANGED:
      takeHostChange();
      break;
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

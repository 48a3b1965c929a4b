import * as abi from '../interface';
import { ATTRACT, ui } from '../screens/ui';
import { mergeSave } from '../storage/save';
import { host } from './host';
import { attend } from './idle';
import { clickAt } from './pointer';
import { reportBest, reportGame } from './report';
import { inboxRequest, request } from './request';
import { enterScene } from './scene';
import { pause, session, startRequested } from './session';
import { seek, watch } from './watch';

function resultOf(isDone: bool): i32 {
  return isDone ? abi.RESULT_OK : abi.RESULT_REFUSED;
}

function startFromInbox(): bool {
  if (!inboxRequest.isInRange) return false;
  request.copy(inboxRequest);
  return startRequested();
}

function restart(): bool {
  const hasGame = (session.isLive && ui.purpose != ATTRACT) || ui.scene == abi.SCENE_RESULTS;
  return hasGame && startRequested();
}

function pauseAnything(): void {
  if (ui.scene != abi.SCENE_REPLAY) return pause();
  ui.replayIsPaused = 1;
  enterScene(abi.SCENE_REPLAY);
}

/** Returns a RESULT_. */
export function runCommand(id: i32, argument: i32): i32 {
  // These are a person's doing, so they count as attention.
  if (id <= abi.COMMAND_SEEK && id != abi.COMMAND_PAUSE) attend();
  switch (id) {
    case abi.COMMAND_START:
      return resultOf(startFromInbox());
    case abi.COMMAND_PAUSE:
      pauseAnything();
      break;
    case abi.COMMAND_RESTART:
      return resultOf(restart());
    case abi.COMMAND_CLICK:
      if (<u32>argument >= <u32>(abi.SCREEN_ROWS * abi.SCREEN_COLUMNS)) return abi.RESULT_REFUSED;
      clickAt(argument);
      break;
    case abi.COMMAND_PLAY_REPLAY:
      return watch();
    case abi.COMMAND_SEEK:
      if (ui.scene != abi.SCENE_REPLAY) return abi.RESULT_REFUSED;
      seek(argument);
      break;
    case abi.COMMAND_MERGE_SAVE:
      ui.needsRedraw = 1;
      return mergeSave();
    case abi.COMMAND_REPORT:
      reportGame();
      break;
    case abi.COMMAND_REPORT_BEST:
      return resultOf(reportBest(argument));
    case abi.COMMAND_STAY_AWAKE:
      host.staysAwake = 1;
      break;
    default:
      return abi.RESULT_REFUSED;
  }
  return abi.RESULT_OK;
}

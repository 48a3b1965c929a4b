// Watching a replay: its speed, pausing and seeking.
import {
  BUTTON_A,
  BUTTON_B,
  BUTTON_DOWN,
  BUTTON_LEFT,
  BUTTON_RIGHT,
  BUTTON_UP,
  PORT_REPLAY_START,
  RESULT_OK,
  RESULT_REFUSED,
  SCENE_REPLAY,
  SCENE_RESULTS,
  VERDICT_NONE,
} from '../interface';
import { NEVER } from '../engine/timers';
import { Port } from '../memory/ports';
import { RESULTS_PAGE } from '../screens/pages';
import { NORMAL_SPEED, PRACTICE, game, isReplayRunning, ui } from '../screens/ui';
import { playback } from '../storage/playback';
import { hasReplay, isOverrun } from '../storage/tape';
import { enterScene, returnToPage } from './scene';
import { followGame, goHome, setAside } from './session';

const FASTEST_SPEED = 5;
const SEEK_MS = 5000;

@unmanaged
class Watching {
  /** Quarters of a millisecond of the replay that have passed but are not yet played. */
  quarters: u32;
  cameFromResults: i32;
}
const watching = changetype<Watching>(memory.data(offsetof<Watching>(), 4));

export function seek(toMs: i32): void {
  toMs = max(toMs, 0);
  if (toMs < playback.atMs) playback.rewind(game);
  playback.playFor(game, toMs - playback.atMs);
  game.events = watching.quarters = 0;
  enterScene(SCENE_REPLAY);
}

/** Starts the last finished replay, or says why not. Returns a RESULT_. */
export function watch(): i32 {
  ui.needsRedraw = 1;
  if (!hasReplay() || isOverrun(Port.read(PORT_REPLAY_START))) {
    ui.notice = hasReplay() ? text('That game was too long to keep') : text('No game to watch yet');
    return RESULT_REFUSED;
  }
  watching.cameFromResults = i32(ui.scene == SCENE_RESULTS);
  setAside();
  const result = playback.open(game);
  if (result != RESULT_OK) {
    goHome();
    ui.notice = text('That replay cannot be read');
    return result;
  }
  ui.purpose = PRACTICE;
  ui.replaySpeed = NORMAL_SPEED;
  ui.replayIsPaused = 0;
  seek(0);
  return RESULT_OK;
}

/** The real time in which so much of the replay passes, or less if an event comes first. */
export function realWait(gameMs: u32): u32 {
  if (!isReplayRunning()) return NEVER;
  const wait = min<u32>(gameMs, playback.untilEventMs);
  return wait == 0 ? 0 : ((4 * wait - watching.quarters - 1) >> ui.replaySpeed) + 1;
}

export function advanceReplay(realMs: u32): void {
  if (!isReplayRunning()) return;
  const quarters = watching.quarters + (realMs << ui.replaySpeed);
  watching.quarters = quarters & 3;
  playback.playFor(game, quarters >> 2);
  followGame();
  if (playback.verdict != VERDICT_NONE) enterScene(SCENE_REPLAY);
}

function leave(): void {
  if (!watching.cameFromResults) return goHome();
  // The results are those of the game on show, so it must reach its end.
  seek(playback.lengthMs);
  returnToPage(RESULTS_PAGE);
}

export function pressInReplay(keys: i32): void {
  if (keys & BUTTON_B) return leave();
  if (keys & BUTTON_LEFT) seek(playback.atMs - SEEK_MS);
  if (keys & BUTTON_RIGHT) seek(playback.atMs + SEEK_MS);
  if (keys & BUTTON_UP) ui.replaySpeed = min(ui.replaySpeed + 1, FASTEST_SPEED);
  if (keys & BUTTON_DOWN) ui.replaySpeed = max(ui.replaySpeed - 1, 0);
  if (keys & BUTTON_A) {
    ui.replayIsPaused = i32(isReplayRunning());
    if (playback.verdict != VERDICT_NONE) seek(0);
  }
  enterScene(SCENE_REPLAY);
}

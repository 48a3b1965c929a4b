// Tones, and news on the bar.
import { PHASE_WON } from '../interface';
import {
  CLEAR_TUNE,
  FEAT_TUNE,
  HOLD_TUNE,
  LAND_TUNE,
  LOSS_TUNE,
  MOVE_TUNE,
  TURN_TUNE,
  Tune,
  WIN_TUNE,
  speaker,
} from '../audio/tones';
import { ENDED, HELD, LEVELLED_UP, LOCKED, MOVED, NO_SPIN, TURNED } from '../engine/game';
import { MOST_LINES } from '../engine/scoring';
import { noteLock } from '../screens/bar';
import {
  ATTRACT,
  BAR_CHANGED,
  LEVEL_NEWS,
  LOCK_NEWS,
  NO_NEWS,
  TAPE_NEWS,
  game,
  ui,
} from '../screens/ui';
import { SOUND, settings } from '../storage/settings';
import { NEWS_ALARM, TONE_ALARM, alarms } from './alarms';

const NEWS_MS = 1500;
const TAPE_NEWS_MS = 4000;

@unmanaged
class Playing {
  /** A fanfare is not cut short by a click. */
  isFanfare: i32;
}
const playing = changetype<Playing>(memory.data(offsetof<Playing>(), 4));

function play(tune: Tune, isFanfare: bool): void {
  if (!settings[SOUND] || ui.purpose == ATTRACT) return;
  if (!isFanfare && playing.isFanfare && alarms[TONE_ALARM] != 0) return;
  playing.isFanfare = i32(isFanfare);
  alarms[TONE_ALARM] = speaker.start(tune);
}

export function click(): void {
  play(MOVE_TUNE, false);
}

export function playNextNote(): void {
  alarms[TONE_ALARM] = speaker.nextNote();
}

export function announce(news: i32): void {
  ui.news = news;
  ui.changes |= BAR_CHANGED;
  alarms[NEWS_ALARM] = news == NO_NEWS ? 0 : news == TAPE_NEWS ? TAPE_NEWS_MS : NEWS_MS;
}

function reportLock(events: i32): void {
  const isFeat =
    game.lockSpin != NO_SPIN || game.lockLines == MOST_LINES || game.lockWasPerfect != 0;
  if (game.lockLines == 0) play(LAND_TUNE, false);
  else play(isFeat || (events & LEVELLED_UP) != 0 ? FEAT_TUNE : CLEAR_TUNE, true);

  if (ui.news == TAPE_NEWS || ui.purpose == ATTRACT) return;
  if (events & LEVELLED_UP && !isFeat) {
    announce(LEVEL_NEWS);
  } else if (isFeat || game.lockLines > 1 || game.combo > 1) {
    noteLock();
    announce(LOCK_NEWS);
  }
}

export function giveFeedback(events: i32): void {
  if (events & ENDED) {
    play(game.phase == PHASE_WON ? WIN_TUNE : LOSS_TUNE, true);
    announce(NO_NEWS);
    ui.needsRedraw = 1;
  } else if (events & LOCKED) reportLock(events);
  else if (events & HELD) play(HOLD_TUNE, false);
  else if (events & TURNED) play(TURN_TUNE, false);
  else if (events & MOVED) click();
}

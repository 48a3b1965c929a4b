// The line across the play screen: the mode's name, unless there is something better to say.
import { PHASE_WON, SCENE_DEMO, SCENE_PAUSE, SCENE_REPLAY, VERDICT_NONE } from '../interface';
import { playback } from '../storage/playback';
import { INK_MASK, ROW, cells } from '../video/screen';
import { CENTRED, WIDE, print, say, sayTime, sayValue, show } from '../video/writing';
import { layoutOfGame } from './layout';
import {
  ATTRACT,
  LEVEL_NEWS,
  LOCK_NEWS,
  RESTART_STEPS,
  TAPE_NEWS,
  game,
  isReplayRunning,
  ui,
} from './ui';
import { stackIsHigh } from './well';

/** A tap of A is over by this step, and shows no bar. */
const FIRST_SHOWN_STEP = 4;

export function sayEnding(): void {
  const timeIsUp = game.phase == PHASE_WON && game.mode.goalMs != 0;
  sayValue(text('GAME ENDED|GAME ENDED|GAME OVER|YOU WIN|TIME UP'), game.phase + i32(timeIsUp));
}

/** The lock that is in the news. Others may come while it is on show. */
@unmanaged
class Feat {
  lines: i32;
  spin: i32;
  combo: i32;
  isBackToBack: i32;
  isPerfect: i32;
}
const feat = changetype<Feat>(memory.data(offsetof<Feat>(), 4));

export function noteLock(): void {
  feat.lines = game.lockLines;
  feat.spin = game.lockSpin;
  feat.combo = game.combo;
  feat.isBackToBack = game.lockWasBackToBack;
  feat.isPerfect = game.lockWasPerfect;
}

function sayLock(): void {
  say(text(' '));
  sayValue(text('|B2B '), feat.isBackToBack);
  if (feat.isPerfect) {
    say(text('ALL CLEAR '));
  } else {
    sayValue(text('|MINI T-SPIN |T-SPIN '), feat.spin);
    sayValue(text('|SINGLE |DOUBLE |TRIPLE |QUAD '), feat.lines);
  }
  sayValue(text('||COMBO # '), feat.combo);
}

function sayReplay(): void {
  if (playback.verdict != VERDICT_NONE) {
    sayValue(
      text('|End of the replay|This replay did not end as it was recorded'),
      playback.verdict,
    );
  } else if (ui.replayIsPaused) {
    say(text('Replay paused   < > seek   Length '));
    sayTime(playback.lengthMs, 0);
  } else {
    say(game.mode.name);
    say(text(' replay'));
    sayValue(text(' 0.25x| 0.5x|| 2x| 4x| 8x'), ui.replaySpeed);
  }
}

function drawRestartBar(place: i32): void {
  print(text('HOLD TO RESTART'), place, ROW, ink('bar') | WIDE | CENTRED);
  for (let cell = place + (ui.steps * ROW) / RESTART_STEPS - 1; cell >= place; cell--) {
    cells[cell] = <u16>((cells[cell] & ~INK_MASK) | ink('warning'));
  }
}

/** Says what the bar is to show, and returns its look. */
function sayBar(): i32 {
  if (ui.news == LOCK_NEWS) {
    sayLock();
    return ink('news') | WIDE;
  }
  if (ui.news == LEVEL_NEWS) {
    sayValue(text('LEVEL #'), game.level);
    return ink('news') | WIDE;
  }
  if (ui.news == TAPE_NEWS) {
    say(text('Too long to keep as a replay. Play on!'));
    return ink('news');
  }
  if (ui.scene == SCENE_REPLAY) {
    sayReplay();
    return ink('bar') | (isReplayRunning() ? WIDE : 0);
  }
  if (game.isOver) {
    sayEnding();
    return (game.phase == PHASE_WON ? ink('news') : ink('warning')) | WIDE;
  }
  if (ui.scene == SCENE_DEMO && ui.purpose == ATTRACT) {
    say(text('DEMO'));
  } else if (stackIsHigh()) {
    say(text('DANGER'));
    return ink('warning') | WIDE;
  } else {
    say(game.mode.name);
  }
  return ink('bar') | WIDE;
}

export function drawBar(): void {
  const place = layoutOfGame().bar;
  if (ui.scene == SCENE_PAUSE && ui.steps >= FIRST_SHOWN_STEP) drawRestartBar(place);
  else show(place, ROW, sayBar() | CENTRED);
}

// The line across the play screen: the mode's name, unless there is something better to say.
import { PHASE_WON, SCENE_DEMO, SCENE_PAUSE, SCENE_REPLAY, VERDICT_NONE } from '../interface';
import { playback } from '../storage/playback';
import { INK_MASK, ROW, cells } from '../video/screen';
import { CENTRED, WIDE, print, say, sayTime, sayValue, show } from '../video/writing';
import { layoutOfGame } from './layout';
import { ATTRACT, LEVEL_NEWS, LOCK_NEWS, RESTART_STEPS, TAPE_NEWS, game, ui } from './ui';
import { stackIsHigh } from './well';

/** A tap of A is over by this step, and shows no bar. */
const FIRST_SHOWN_STEP = 4;

export function sayEnding(): void {
  const timeIsUp = game.phase == PHASE_WON && game.mode.goalMs != 0;
  sayValue(text('GAME ENDED|GAME ENDED|GAME OVER|YOU WIN|TIME UP'), game.phase + i32(timeIsUp));
}

function sayLock(): void {
  say(text(' '));
  sayValue(text('|B2B '), game.lockWasBackToBack);
  if (game.lockWasPerfect) {
    say(text('ALL CLEAR '));
  } else {
    sayValue(text('|MINI T-SPIN |T-SPIN '), game.lockSpin);
    sayValue(text('|SINGLE |DOUBLE |TRIPLE |QUAD '), game.lockLines);
  }
  sayValue(text('||COMBO # '), game.combo);
}

function sayReplay(): void {
  if (playback.verdict != VERDICT_NONE) {
    sayValue(
      text('|End of the replay   A again   B leave|This replay did not end as it was recorded'),
      playback.verdict,
    );
  } else if (ui.replayIsPaused) {
    say(text('Replay paused   A play   < > seek   B leave'));
  } else {
    say(text('Replay of '));
    sayTime(playback.lengthMs, 0);
    sayValue(text(', 1/4 speed|, 1/2 speed||, 2x speed|, 4x speed|, 8x speed'), ui.replaySpeed);
    say(text('   A pause'));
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
    return ink('bar');
  }
  if (game.isOver) {
    sayEnding();
    return (game.phase == PHASE_WON ? ink('news') : ink('warning')) | WIDE;
  }
  if (ui.scene == SCENE_DEMO && ui.purpose == ATTRACT) {
    say(text('DEMO - PRESS A'));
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

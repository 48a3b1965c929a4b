// The ended game stays on show for a moment, before its results or the next round.
import { BUTTON_A, BUTTON_B, MENU_BACK } from '../interface';
import { Game, Phase } from '../engine/game';
import { shownMatch } from '../match/match';
import { activity } from '../session/activity';
import { Activity } from '../session/facts';
import { goHome, pause, resume } from '../session/flow';
import { Alarm, alarms } from '../ui/alarms';
import { drawRoundResults } from '../ui/match-figures';
import { menu } from '../ui/menu';
import { overlayPlace, showOverlay } from '../ui/overlay';
import { sayValue } from '../video/phrase';
import { ROW } from '../video/screen';

/** Long enough to see the end, and for a player's last presses to choose nothing. */
const LINGER_MS = 1000;
/** Between rounds there are figures to read. */
const ROUND_BREAK_MS = 3000;
const BOX_WIDTH = 20;

/** In the order of the words that `draw` has for them. */
const enum Verdict {
  GameOver,
  YouWin,
  TimeUp,
  NewBest,
  YouLose,
  RoundWon,
  RoundLost,
  RoundTied,
}

function verdictOf(game: Game): Verdict {
  if (activity.rank == 0 && !activity.isLive) return Verdict.NewBest;
  const isLost = game.phase == Phase.Lost;
  if (!shownMatch.isOver) {
    if (shownMatch.rival.game.phase == game.phase) return Verdict.RoundTied;
    return isLost ? Verdict.RoundLost : Verdict.RoundWon;
  }
  if (isLost) return shownMatch.hasRival ? Verdict.YouLose : Verdict.GameOver;
  return game.isTimeUp ? Verdict.TimeUp : Verdict.YouWin;
}

@unmanaged
class LingeringScene {
  /** A match is saved between its rounds, so that a power cut costs one round at most. */
  enter(): void {
    alarms.set(Alarm.Scene, shownMatch.isOver ? LINGER_MS : ROUND_BREAK_MS);
    if (activity.isLive && activity.facts.isRanked) activity.suspend();
  }

  /** B is both hard drop and back, so the results wait until it is left alone. */
  press(pressed: i32): void {
    if (pressed & (BUTTON_A | MENU_BACK)) pause();
    if (pressed & BUTTON_B && !activity.isLive) alarms.set(Alarm.Scene, LINGER_MS);
  }

  ring(): void {
    if (!shownMatch.isOver) resume();
    else if (activity.kind == Activity.Demo) goHome();
    else menu.returnTo(menu.page);
  }

  draw(): void {
    const game = shownMatch.player.game;
    const verdict = verdictOf(game);
    const isGood = game.phase == Phase.Won || verdict == Verdict.NewBest;
    const paint = isGood ? ink('good') : ink('danger');
    if (shownMatch.isOver) sayValue(text('GAME|YOU|TIME|NEW|YOU'), verdict);
    else sayValue(text('ROUND #'), shownMatch.round + 1);
    showOverlay(game, 0, BOX_WIDTH, paint);
    sayValue(text('OVER|WIN!|UP|BEST!|LOSE|WON|LOST|TIED'), verdict);
    showOverlay(game, 1, BOX_WIDTH, paint);
    if (shownMatch.isOver) return;
    drawRoundResults(shownMatch, overlayPlace(game, 2, BOX_WIDTH) + ROW, BOX_WIDTH);
  }
}

export const lingeringScene = changetype<LingeringScene>(0);

// After anything has happened, tells the activity and the scene, and brings the picture up to date.
import { sitting } from '../duel/sitting';
import { Game } from '../engine/game';
import { shownMatch } from '../match/match';
import { Setting, settings } from '../save/settings';
import { takeSaveWarning } from '../save/write';
import { Cue, activity } from '../session/activity';
import { Activity } from '../session/facts';
import { news } from '../ui/news';
import { drawPlayChanges, drawPlayFrame, fillHiddenPlay, fillPlay } from '../ui/play-screen';
import { playMusic } from '../ui/sound';
import { Backdrop, stage } from '../ui/stage';
import { clearScreen, theme } from '../video/screen';
import { NORMAL_SPEED, viewer } from '../watch/viewer';
import { Draw, callActivity } from './activities';
import { suitIdlenessToScene } from './idle';
import { Call, callScene } from './scenes';

/** Music plays while a game moves at its own speed. */
function wantsMusic(): bool {
  if (!stage.isMoving) return false;
  return activity.kind != Activity.Watching || (viewer.isRunning && viewer.speed == NORMAL_SPEED);
}

/** Call after anything that may have changed the activity or the scene. */
export function settle(): void {
  while (activity.cues != 0 || stage.isEntering) {
    if (activity.cues != 0) {
      const cues = activity.takeCues();
      if (cues & Cue.Begin) sitting.followActivity();
      callActivity(cues);
    } else {
      stage.isEntering = 0;
      playMusic(wantsMusic());
      suitIdlenessToScene();
      callScene(Call.Enter, 0);
    }
  }
}

function drawMatch(game: Game): void {
  drawPlayFrame(game);
  callActivity(Draw.Beside);
  if (stage.backdrop == Backdrop.PausedMatch && game.mode.isTimed) fillHiddenPlay(game);
  else fillPlay(game);
  callActivity(Draw.Bar);
}

/** Brings the framebuffer up to date. Hosts send only the cells that differ. */
export function present(): void {
  const player = shownMatch.player;
  if (stage.needsRedraw) {
    stage.needsRedraw = 0;
    const warning = takeSaveWarning();
    if (warning != 0) stage.notice = warning;
    theme.choose(settings[Setting.Theme]);
    clearScreen();
    if (stage.backdrop != Backdrop.None) drawMatch(player.game);
    callScene(Call.Draw, 0);
  } else if (!stage.isMoving) {
    // A duel's rival may be playing already. That is drawn when this side begins.
    return;
  } else if (drawPlayChanges(player)) {
    callActivity(Draw.Bar);
  }
  player.changes = player.changedRows = news.changes = 0;
  shownMatch.rival.changes = shownMatch.rival.changedRows = 0;
}

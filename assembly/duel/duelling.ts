// A duel's match, as an activity.
import { contact } from '../cable/contact';
import { Game, Phase } from '../engine/game';
import { shownMatch } from '../match/match';
import { drawUsualBar, showAs } from '../ui/bar';
import { stage } from '../ui/stage';
import { say } from '../video/phrase';
import { Ending, bout } from './bout';
import { games } from './games';
import { sitting } from './sitting';

@unmanaged
class DuelActivity {
  atLock(): void {
    games.tellLock();
    sitting.act();
  }

  atEnd(): void {
    stage.needsRedraw = 1;
    this.atLock();
  }

  atPause(): void {
    if (bout.isOn) bout.notePause();
    sitting.act();
  }

  resume(): void {
    bout.resume();
    sitting.act();
  }

  quit(): void {
    bout.quit();
    sitting.act();
  }

  drawBar(game: Game): void {
    if (bout.isOn && contact.isSilent) say(text('NO WORD FROM THE RIVAL'));
    else if (bout.isOn && bout.isPaused && bout.isPausedByRival) say(text('THE RIVAL HAS PAUSED'));
    else if (game.isOver && !shownMatch.roundIsOver) say(text('TOPPED OUT'));
    else if (bout.ending == Ending.RivalQuit && !bout.isOn) say(text('THE RIVAL GAVE UP'));
    else return drawUsualBar(game);
    showAs(contact.isSilent || game.phase == Phase.Lost ? ink('warning') : ink('news'), game);
  }
}

export const duelActivity = changetype<DuelActivity>(0);

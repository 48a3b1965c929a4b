// A duel's results, from which the next match can start.
import { shownMatch } from '../match/match';
import { Activity } from '../session/facts';
import { goHome, switchTo } from '../session/flow';
import { sayEnding } from '../ui/bar';
import { drawMatchResults, sayTally, showTally } from '../ui/match-figures';
import { menu } from '../ui/menu';
import { SCREEN_MIDDLE, drawItems, showHeading } from '../ui/menu-page';
import { Does } from '../ui/pages';
import { say, sayValue } from '../video/phrase';
import { ROW } from '../video/screen';
import { CENTRED, WIDE, show } from '../video/writing';
import { bout } from './bout';
import { drawWaiting } from './lobby';
import { sitting } from './sitting';
import { terms } from './terms';

const REASON_PLACE = 7 * ROW;

@unmanaged
class RematchScene {
  choose(): void {
    if (menu.item.does == Does.Lobby) return switchTo(Activity.Lobby);
    terms.sayReady();
    sitting.act();
  }

  back(): void {
    goHome();
  }

  draw(): void {
    if (shownMatch.isOver) sayEnding(shownMatch);
    else say(text('NO RESULT'));
    showHeading();
    drawMatchResults(shownMatch);
    sayValue(
      text('YOU GAVE UP|CUT OFF|THE TWO GAMES DIFFERED|THE RIVAL GAVE UP|THE RIVAL IS GONE|'),
      bout.ending,
    );
    show(REASON_PLACE, ROW, ink('accent') | CENTRED | WIDE);
    sayTally(bout.wins, bout.losses);
    showTally();
    drawItems(SCREEN_MIDDLE);
    drawWaiting();
  }
}

export const rematchScene = changetype<RematchScene>(0);

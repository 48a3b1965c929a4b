// A duel's results, from which the next match can start.
import { MOST_SEATS, Match, shownMatch } from '../match/match';
import { Seat } from '../match/seat';
import { Activity } from '../session/facts';
import { goHome, switchTo } from '../session/flow';
import { sayEnding } from '../ui/bar';
import { Rate, sayRate, sayTally } from '../ui/match-figures';
import { menu } from '../ui/menu';
import { SCREEN_MIDDLE, drawItems, showHeading } from '../ui/menu-page';
import { Does } from '../ui/pages';
import { drawRounds, sayName, sayRivalIn } from '../ui/versus';
import { say, sayValue } from '../video/phrase';
import { ROW } from '../video/screen';
import { CENTRED, WIDE, show } from '../video/writing';
import { bout } from './bout';
import { drawWaiting } from './lobby';
import { sitting } from './sitting';
import { terms } from './terms';

const ROUNDS_PLACE = 4 * ROW;
const REASON_PLACE = 7 * ROW;
const TALLY_PLACE = 9 * ROW;
const RATES_PLACE = 11 * ROW;
const SIDE_WIDTH = 14;

/** What is said of each side stands at that side of the screen. */
function showFor(seat: Seat, row: i32, paint: i32): void {
  show(row + seat.number * (ROW - SIDE_WIDTH), SIDE_WIDTH, paint | CENTRED | WIDE);
}

function drawFigures(match: Match): void {
  drawRounds(match, ROUNDS_PLACE + SCREEN_MIDDLE);
  sayName(match.player.name, text('YOU'));
  showFor(match.player, ROUNDS_PLACE + ROW, ink('good'));
  sayRivalIn(match);
  showFor(match.rival, ROUNDS_PLACE + ROW, ink('danger'));
  for (let rate = Rate.ForMinute, row = RATES_PLACE; rate <= Rate.Pace; rate++, row += 2 * ROW) {
    sayValue(text('|APM|PER PIECE|PIECES/S'), rate);
    show(row + SIDE_WIDTH, ROW - 2 * SIDE_WIDTH, ink('label') | CENTRED | WIDE);
    for (let number = 0; number < MOST_SEATS; number++) {
      sayRate(rate, match.seat(number), true);
      showFor(match.seat(number), row, 0);
    }
  }
}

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
    drawFigures(shownMatch);
    sayValue(
      text('YOU GAVE UP|CUT OFF|THE TWO GAMES DIFFERED|THE RIVAL GAVE UP|THE RIVAL IS GONE|'),
      bout.ending,
    );
    show(REASON_PLACE, ROW, ink('accent') | CENTRED | WIDE);
    say(text('SO FAR: '));
    sayTally(bout.wins, bout.losses);
    show(TALLY_PLACE, ROW, ink('label') | CENTRED | WIDE);
    drawItems(SCREEN_MIDDLE);
    drawWaiting();
  }
}

export const rematchScene = changetype<RematchScene>(0);

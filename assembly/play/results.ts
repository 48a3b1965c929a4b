import { BUTTON_B, BUTTON_LEFT, BUTTON_RIGHT } from '../interface';
import { shownMatch } from '../match/match';
import { cycle } from '../memory/table';
import { Setting, settings } from '../save/settings';
import { activity } from '../session/activity';
import { goHome, start } from '../session/flow';
import { watchLast } from '../session/replays';
import { request } from '../session/request';
import { sayEnding } from '../ui/bar';
import { drawMatchResults } from '../ui/match-figures';
import { menu } from '../ui/menu';
import {
  SIDEWAYS,
  UPRIGHT,
  acknowledge,
  directionOf,
  keysOfClick,
  repeatedKeys,
  takeKeys,
  useList,
} from '../ui/menu-keys';
import {
  FOOT_PLACE,
  SCREEN_MIDDLE,
  drawItems,
  drawNotice,
  drawPageNumber,
  showFoot,
  showHeading,
} from '../ui/menu-page';
import { Does, Needs } from '../ui/pages';
import { say } from '../video/phrase';
import {
  FIGURE_PAGES,
  drawFigureList,
  drawMainFigures,
  drawMainMatchFigures,
} from './result-figures';

const MENU_MIDDLE = 13;

function pageCount(): i32 {
  return 1 + (shownMatch.hasRival ? 1 : FIGURE_PAGES.count);
}

/** The first page has the menu. Left and right turn to the others, which have only figures. */
@unmanaged
class ResultsScene {
  private page: i32;

  enter(): void {
    this.page = 0;
  }

  press(pressed: i32): void {
    this.use(takeKeys(pressed));
  }

  ring(): void {
    this.use(repeatedKeys() & UPRIGHT);
  }

  click(place: i32): void {
    if (place >= FOOT_PLACE)
      this.use(place < FOOT_PLACE + SCREEN_MIDDLE ? BUTTON_LEFT : BUTTON_RIGHT);
    else this.use(this.page == 0 ? keysOfClick(place, MENU_MIDDLE) : BUTTON_B);
  }

  offers(): Needs {
    return shownMatch.leadsToNextGrade ? Needs.NextRival : Needs.NoNextRival;
  }

  choose(): void {
    const item = menu.item;
    if (item.does == Does.WatchLast) return watchLast();
    if (item.does == Does.SamePieces) {
      request.useSeed(shownMatch.player.game.options.seed);
    } else if (item.does == Does.NextRival) {
      settings[Setting.Grade] = shownMatch.opponent + 1;
      request.moveOnTo(settings[Setting.Grade]);
    } else {
      request.moveOn();
    }
    start(true);
  }

  back(): void {
    goHome();
  }

  draw(): void {
    const game = shownMatch.player.game;
    if (activity.rank == 0) say(text('NEW BEST!'));
    else sayEnding(shownMatch);
    showHeading();
    if (this.page == 0) {
      if (shownMatch.hasRival) drawMainMatchFigures(shownMatch);
      else drawMainFigures(game);
      drawItems(MENU_MIDDLE);
      say(text('< MORE FIGURES >'));
      showFoot();
    } else {
      if (shownMatch.hasRival) drawMatchResults(shownMatch);
      else drawFigureList(FIGURE_PAGES[this.page - 1], game);
      drawPageNumber(this.page, pageCount());
    }
    drawNotice(FOOT_PLACE);
  }

  private use(keys: i32): void {
    if (this.page == 0 && !(keys & SIDEWAYS)) return useList(this, keys);
    if (!acknowledge(keys)) return;
    this.page = keys & SIDEWAYS ? cycle(this.page, directionOf(keys & SIDEWAYS), pageCount()) : 0;
  }
}

export const resultsScene = changetype<ResultsScene>(memory.data(offsetof<ResultsScene>(), 4));

// The menus over a paused game.
import { Caller, contact } from '../cable/contact';
import { Game } from '../engine/game';
import { shownMatch } from '../match/match';
import { undoLog } from '../match/undo-log';
import { Cue, activity } from '../session/activity';
import { Activity } from '../session/facts';
import { resume, start, switchTo } from '../session/flow';
import { undo, undoLosesPlace } from '../session/live';
import { layoutOf } from '../ui/layout';
import { menu } from '../ui/menu';
import { keysOfClick } from '../ui/menu-keys';
import { FOOT_PLACE, LINE_PITCH, drawItems, drawNotice } from '../ui/menu-page';
import { Does, Needs, Page } from '../ui/pages';
import { ROW, drawBox } from '../video/screen';
import { CENTRED, WIDE, print } from '../video/writing';

/** The column that the items are centred on. */
function pauseMiddle(game: Game): i32 {
  return layoutOf(game).middle % ROW;
}

@unmanaged
class PauseScene {
  offers(): Needs {
    const canUndo = undoLog.canUndo(shownMatch.player.game);
    return (
      (activity.facts.isRequested ? Needs.Restart : 0) |
      (canUndo ? Needs.Undo : 0) |
      // A suspended game stands in for the title, so the lobby is reached from here.
      (activity.facts.isRanked ? Needs.Lobby : 0) |
      (activity.hasHint ? Needs.Hint : 0)
    );
  }

  choose(): void {
    const item = menu.item;
    if (item.does == Does.Restart) return start(true);
    if (item.does == Does.Quit) return activity.cue(Cue.Quit);
    if (item.does == Does.Lobby) return switchTo(Activity.Lobby);
    undo();
    resume();
  }

  back(): void {
    if (menu.page == Page.Pause) resume();
    else menu.returnToParent();
  }

  keysAt(place: i32): i32 {
    return keysOfClick(place, pauseMiddle(shownMatch.player.game));
  }

  draw(): void {
    const game = shownMatch.player.game;
    const page = menu.facts;
    const middle = pauseMiddle(game);
    const top = (page.firstRow - 4) * ROW + middle - page.width / 2;
    drawBox(top - 1, page.width + 2, menu.lineCount * LINE_PITCH + 5);
    print(page.heading, top + 2 * ROW, page.width, ink('label') | CENTRED | WIDE);
    drawItems(middle);
    const look = ink('news') | CENTRED | WIDE;
    if (menu.item.does == Does.Undo && undoLosesPlace()) {
      print(text('UNDO MAKES IT PRACTICE'), layoutOf(game).bar, ROW, look);
    } else if (activity.facts.isRanked && contact.caller != Caller.Nobody) {
      print(text('A RIVAL WAITS IN DUEL'), layoutOf(game).bar, ROW, look);
    }
    drawNotice(FOOT_PLACE);
  }
}

export const pauseScene = changetype<PauseScene>(0);

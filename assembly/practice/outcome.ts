// A puzzle, or the showing of its solution, has ended.
import { ACTION_UNDO, BUTTON_B } from '../interface';
import { Phase } from '../engine/game';
import { shownMatch } from '../match/match';
import { undoLog } from '../match/undo-log';
import { BINDABLE_BUTTONS, UNDO, controlsOf } from '../save/bindings';
import { activity } from '../session/activity';
import { Activity } from '../session/facts';
import { playWithCharge, resume, start, switchTo } from '../session/flow';
import { undo } from '../session/live';
import { Alarm, alarms } from '../ui/alarms';
import { menu } from '../ui/menu';
import { SIDEWAYS, UPRIGHT, keysOfClick, repeatedKeys, takeKeys, useList } from '../ui/menu-keys';
import { LINE_PITCH, SCREEN_MIDDLE, drawItems } from '../ui/menu-page';
import { Does, Needs } from '../ui/pages';
import { stage } from '../ui/stage';
import { say, sayValue } from '../video/phrase';
import { ROW, drawBox } from '../video/screen';
import { BIG_ROWS, CENTRED, showBig } from '../video/writing';
import { lesson } from './lesson';
import { leavePuzzle, startPuzzle } from './puzzle';

/** The menu comes later than the verdict, so that a player's last presses choose nothing. */
const MENU_DELAY_MS = 500;
const FREE_BUTTONS = BINDABLE_BUTTONS & ~(SIDEWAYS | UPRIGHT | BUTTON_B);

@unmanaged
class OutcomeScene {
  private hasMenu: i32;

  enter(): void {
    this.hasMenu = 0;
    alarms.set(Alarm.Scene, MENU_DELAY_MS);
  }

  offers(): Needs {
    const game = shownMatch.player.game;
    const isSolved = activity.kind == Activity.Puzzle && game.phase == Phase.Won;
    return (
      (isSolved && lesson.hasNext ? Needs.NextPuzzle : 0) |
      (activity.isLive && undoLog.canUndo(game) ? Needs.Undo : 0) |
      (lesson.solution[0] != 0 ? Needs.Solution : 0)
    );
  }

  press(pressed: i32): void {
    const asksUndo = (pressed & ACTION_UNDO) | (controlsOf(pressed & FREE_BUTTONS) & UNDO);
    if (asksUndo && activity.isLive && undo()) playWithCharge();
    else if (this.hasMenu) useList(this, takeKeys(pressed));
  }

  ring(): void {
    if (this.hasMenu) useList(this, repeatedKeys());
    else this.hasMenu = stage.needsRedraw = 1;
  }

  click(place: i32): void {
    if (this.hasMenu) useList(this, keysOfClick(place, SCREEN_MIDDLE));
  }

  choose(): void {
    const item = menu.item;
    if (item.does == Does.NextPuzzle) startPuzzle(lesson.puzzle + 1);
    else if (item.does == Does.Restart) start(true);
    else if (item.does == Does.Solution) switchTo(Activity.Solution);
    else if (item.does == Does.Quit) leavePuzzle();
    else if (undo()) resume();
  }

  back(): void {
    leavePuzzle();
  }

  /** The box keeps to the top, and leaves in sight what the pieces have built. */
  draw(): void {
    const page = menu.facts;
    const top = (page.firstRow - BIG_ROWS - 2) * ROW;
    const isSolved = shownMatch.player.game.phase == Phase.Won;
    const itemRows = this.hasMenu ? menu.lineCount * LINE_PITCH : 1;
    drawBox(top, ROW, BIG_ROWS + 2 + itemRows);
    if (activity.kind == Activity.Solution) say(text('NOW YOU'));
    else sayValue(text('NOT YET|SOLVED!'), i32(isSolved));
    showBig(top + ROW + 1, ROW - 2, (isSolved ? ink('good') : ink('accent')) | CENTRED);
    if (this.hasMenu) drawItems(SCREEN_MIDDLE);
  }
}

export const outcomeScene = changetype<OutcomeScene>(memory.data(offsetof<OutcomeScene>(), 4));

// A puzzle has ended. One that is not solved stays live, so that its last piece can be taken back.
import { ACTION_UNDO, BUTTON_B } from '../interface';
import { coach } from '../app/coach';
import { act } from '../app/live';
import { noteSolved } from '../app/practice';
import { playWithCharge } from '../app/session';
import { undo } from '../app/undo';
import { Phase } from '../engine/game';
import { SCREEN_MIDDLE } from '../screens/menu';
import { drawOutcome } from '../screens/outcome';
import { Alarm, alarms } from '../state/alarms';
import { BINDABLE_BUTTONS, UNDO, controlsOf } from '../state/bindings';
import { shownMatch } from '../state/match';
import { session } from '../state/session';
import { stage } from '../state/stage';
import { SIDEWAYS, UPRIGHT, clickList, repeatedKeys, takeKeys, useList } from './menu-keys';

/** The menu comes later than the verdict, so that a player's last presses choose nothing. */
const MENU_DELAY_MS = 500;
const FREE_BUTTONS = BINDABLE_BUTTONS & ~(SIDEWAYS | UPRIGHT | BUTTON_B);

@unmanaged
class OutcomeScene {
  private hasMenu: i32;

  enter(): void {
    this.hasMenu = 0;
    coach.dismiss();
    alarms.set(Alarm.Scene, MENU_DELAY_MS);
    if (!session.isLive) return;
    act(shownMatch.player, 0);
    if (shownMatch.player.game.phase == Phase.Won) noteSolved();
  }

  press(pressed: i32): void {
    const asksUndo = (pressed & ACTION_UNDO) | (controlsOf(pressed & FREE_BUTTONS) & UNDO);
    if (asksUndo && session.isLive && undo()) playWithCharge();
    else if (this.hasMenu) useList(takeKeys(pressed));
  }

  ring(): void {
    if (this.hasMenu) useList(repeatedKeys());
    else this.hasMenu = stage.needsRedraw = 1;
  }

  click(place: i32): void {
    if (this.hasMenu) clickList(place, SCREEN_MIDDLE);
  }

  draw(): void {
    drawOutcome(shownMatch.player, this.hasMenu != 0);
  }
}

export const outcomeScene = changetype<OutcomeScene>(memory.data(offsetof<OutcomeScene>(), 4));

// From what the host says is held to the engine's actions.
import { ACTION_LEFT, BUTTON_DOWN, BUTTON_LEFT, BUTTON_RIGHT, BUTTON_UP } from '../interface';
import { ALL_ACTIONS, HARD_DROP, LEFT, RIGHT, SOFT_DROP } from '../engine/game';
import { game } from '../screens/ui';
import { BUTTON_COUNT, actionsOf } from '../storage/bindings';
import { DIAGONALS, DOUBLE_TAP, settings } from '../storage/settings';
import { host } from './host';
import { act } from './session';

export const BINDABLE_BUTTONS = (1 << BUTTON_COUNT) - 1;
const UPRIGHT = BUTTON_UP | BUTTON_DOWN;
const SIDEWAYS = BUTTON_LEFT | BUTTON_RIGHT;
const DOUBLE_TAP_MS = 250;
/** No finger is quicker, but a keyboard's repeat is. */
const QUICKEST_TAP_MS = 60;

@unmanaged
class Pad {
  /** The buttons that counted last time. */
  private buttons: i32;
  /** Actions that were already held when play began, and count only once pressed again. */
  private stale: i32;
  private lastTapMs: u32;
  /** The piece, counted from 1, for which soft drop has just been tapped; else 0. */
  private tappedPiece: i32;

  /** Notes a press, and tells whether it is the second of two soft drops with nothing between. */
  isSecondTap(pressed: i32, leastMs: u32, mostMs: u32): bool {
    const piece = pressed == SOFT_DROP ? game.pieces + 1 : 0;
    const gapMs = host.uptimeMs - this.lastTapMs;
    const isSecond = piece != 0 && piece == this.tappedPiece && gapMs >= leastMs && gapMs <= mostMs;
    this.tappedPiece = piece;
    this.lastTapMs = host.uptimeMs;
    return isSecond;
  }

  /** Passes a change in what is held on to the game. */
  feed(): void {
    const before = this.buttons;
    let actions = this.read();
    this.stale &= actions;
    // A second button for an action that is held is a new press of it.
    const again = actionsOf(this.buttons & ~before) & game.actions;
    if (again != 0) act(game.actions & ~again);

    actions &= ~this.stale;
    const pressed = actions & ~game.actions;
    if (pressed != 0 && settings[DOUBLE_TAP]) {
      if (this.isSecondTap(pressed, QUICKEST_TAP_MS, DOUBLE_TAP_MS)) actions |= HARD_DROP;
    }
    act(actions);
  }

  /** The B that leaves a menu must not drop a piece, but a direction may be held in readiness. */
  discountHeld(): void {
    this.stale = this.read() & ~(LEFT | RIGHT | SOFT_DROP);
    this.tappedPiece = 0;
  }

  private read(): i32 {
    let buttons = host.held & BINDABLE_BUTTONS;
    // The direction that the stick went in first stands.
    if (!settings[DIAGONALS] && buttons & UPRIGHT && buttons & SIDEWAYS) {
      buttons &= this.buttons & UPRIGHT ? ~SIDEWAYS : ~UPRIGHT;
    }
    this.buttons = buttons;
    return actionsOf(buttons) | ((host.held >> ctz(ACTION_LEFT)) & ALL_ACTIONS);
  }
}

export const pad = changetype<Pad>(memory.data(offsetof<Pad>(), 4));

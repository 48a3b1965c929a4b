// From what the host says is held to the engine's actions.
import { ACTION_LEFT, BUTTON_DOWN, BUTTON_LEFT, BUTTON_RIGHT, BUTTON_UP } from '../interface';
import { ALL_ACTIONS, HARD_DROP, LEFT, RIGHT, SOFT_DROP } from '../engine/game';
import { BUTTON_COUNT, actionsOf } from '../storage/bindings';
import { DIAGONALS, DOUBLE_TAP, settings } from '../storage/settings';
import { host } from './host';

export const BINDABLE_BUTTONS = (1 << BUTTON_COUNT) - 1;
const UPRIGHT = BUTTON_UP | BUTTON_DOWN;
const SIDEWAYS = BUTTON_LEFT | BUTTON_RIGHT;
const DOUBLE_TAP_MS = 250;

@unmanaged
class Pad {
  /** The buttons that counted last time. */
  private buttons: i32;
  /** Actions that were already held when play began, and count only once pressed again. */
  private stale: i32;
  private lastTapMs: u32;
  private hasTapped: i32;

  /** Notes a tap of down, and tells whether it is the second of two. */
  isSecondTap(withinMs: u32): bool {
    const isSecond = this.hasTapped != 0 && host.uptimeMs - this.lastTapMs <= withinMs;
    this.hasTapped = i32(!isSecond);
    this.lastTapMs = host.uptimeMs;
    return isSecond;
  }

  read(): i32 {
    let buttons = host.held & BINDABLE_BUTTONS;
    // The direction that the stick went in first stands.
    if (!settings[DIAGONALS] && buttons & UPRIGHT && buttons & SIDEWAYS) {
      buttons &= this.buttons & UPRIGHT ? ~SIDEWAYS : ~UPRIGHT;
    }
    const pressed = buttons & ~this.buttons;
    this.buttons = buttons;
    let actions = (host.held >> ctz(ACTION_LEFT)) & ALL_ACTIONS;
    if (buttons != 0) actions |= actionsOf(buttons);
    if (pressed & BUTTON_DOWN && settings[DOUBLE_TAP] && this.isSecondTap(DOUBLE_TAP_MS))
      actions |= HARD_DROP;
    this.stale &= actions;
    return actions & ~this.stale;
  }

  /** The B that leaves a menu must not drop a piece, but a direction may be held in readiness. */
  discountHeld(): void {
    this.stale = 0;
    this.stale = this.read() & ~(LEFT | RIGHT | SOFT_DROP);
    this.hasTapped = 0;
  }
}

export const pad = changetype<Pad>(memory.data(offsetof<Pad>(), 4));

// From what the host says is held to the player's actions.
import * as abi from '../interface';
import { Action } from '../engine/game';
import { shownMatch } from '../match/match';
import { undoLog } from '../match/undo-log';
import { host } from '../memory/host';
import { BINDABLE_BUTTONS, UNDO, controlsOf } from '../save/bindings';
import { Setting, settings } from '../save/settings';
import { coach } from '../ui/coach';
import { SIDEWAYS, UPRIGHT } from '../ui/menu-keys';
import { act } from './live';

const DOUBLE_TAP_MS = 250;
/** No finger is quicker, but a keyboard's repeat is. */
const QUICKEST_TAP_MS = 60;
/** These may be held in readiness before play begins. */
const CHARGEABLE = Action.Shifts | Action.SoftDrop;

@unmanaged
class Pad {
  /** The buttons that counted last time. */
  private buttons: i32;
  /** Controls that were already held when play began, and count only once pressed again. */
  private stale: i32;
  private lastTapMs: u32;
  /** The piece, counted from 1, for which soft drop has just been tapped; else 0. */
  private tappedPiece: i32;

  /** Notes a press, and tells whether it is the second of two soft drops with nothing between. */
  isSecondTap(pressed: Action, leastMs: u32, mostMs: u32): bool {
    const piece = pressed == Action.SoftDrop ? shownMatch.player.game.position.pieces + 1 : 0;
    const gapMs = host.uptimeMs - this.lastTapMs;
    const isSecond = piece != 0 && piece == this.tappedPiece && gapMs >= leastMs && gapMs <= mostMs;
    this.tappedPiece = piece;
    this.lastTapMs = host.uptimeMs;
    return isSecond;
  }

  /** Passes a change in what is held on to the game. True if it is a press of undo. */
  feed(): bool {
    const seat = shownMatch.player;
    const before = this.buttons;
    let controls = this.read();
    this.stale &= controls;
    controls &= ~this.stale;
    // A second button for an action that is held is a new press of it.
    if (this.buttons & ~before && seat.game.actions != 0) {
      const again = controlsOf(this.buttons & ~before) & seat.game.actions;
      if (again != 0) act(seat, seat.game.actions & ~again);
    }

    let actions = controls & Action.All;
    const pressed = actions & ~seat.game.actions;
    if (pressed != 0) {
      if (coach.unused) coach.noteUse(pressed);
      if (
        settings[Setting.DoubleTap] &&
        this.isSecondTap(pressed, QUICKEST_TAP_MS, DOUBLE_TAP_MS)
      ) {
        actions |= Action.HardDrop;
      }
      if (host.held & abi.ACTION_IS_REPEAT) actions |= Action.Repeated;
    }
    act(seat, actions);
    if (pressed == 0) undoLog.settle();
    this.stale |= controls & UNDO;
    return (controls & UNDO) != 0;
  }

  /** Call as play begins. The B that left a menu must drop no piece. */
  takeOver(withCharge: bool): void {
    const controls = this.read();
    this.stale = controls & ~CHARGEABLE;
    this.tappedPiece = 0;
    if (withCharge) act(shownMatch.player, (controls & CHARGEABLE) | Action.Charged);
  }

  private read(): i32 {
    const held = host.held;
    let buttons = held & BINDABLE_BUTTONS;
    // The direction that the stick went in first stands.
    if (buttons & UPRIGHT && buttons & SIDEWAYS && !settings[Setting.Diagonals]) {
      buttons &= this.buttons & UPRIGHT ? ~SIDEWAYS : ~UPRIGHT;
    }
    this.buttons = buttons;
    const keys =
      ((held >> ctz(abi.ACTION_LEFT)) & Action.All) | (held & abi.ACTION_UNDO ? UNDO : 0);
    return buttons != 0 ? controlsOf(buttons) | keys : keys;
  }
}

export const pad = changetype<Pad>(memory.data(offsetof<Pad>(), 4));

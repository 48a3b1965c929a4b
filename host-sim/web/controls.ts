// What the on-screen buttons, a gamepad's and those of half a keyboard stand for. They are few, so
// one button has a job in play and another in menus.
import * as abi from '../../assembly/interface.js';
import type { Device } from './naming.js';

/** "buttons" is for a module that knows only the Pico's nine. */
export type Meaning = 'play' | 'menu' | 'buttons';

// prettier-ignore
const BITS = {
  left:    { play: abi.ACTION_LEFT,      menu: abi.MENU_LEFT,  buttons: abi.BUTTON_LEFT },
  right:   { play: abi.ACTION_RIGHT,     menu: abi.MENU_RIGHT, buttons: abi.BUTTON_RIGHT },
  down:    { play: abi.ACTION_SOFT_DROP, menu: abi.MENU_DOWN,  buttons: abi.BUTTON_DOWN },
  up:      { play: abi.ACTION_HARD_DROP, menu: abi.MENU_UP,    buttons: abi.BUTTON_UP },
  // A stick strays upwards too easily to be trusted with a hard drop.
  stickUp: { play: 0,                    menu: abi.MENU_UP,    buttons: abi.BUTTON_UP },
  cw:      { play: abi.ACTION_TURN_CW,   menu: abi.BUTTON_A,   buttons: abi.BUTTON_A },
  ccw:     { play: abi.ACTION_TURN_CCW,  menu: abi.MENU_BACK,  buttons: abi.BUTTON_B },
  hold:    { play: abi.ACTION_HOLD,      menu: 0,              buttons: abi.BUTTON_X },
  half:    { play: abi.ACTION_TURN_HALF, menu: 0,              buttons: abi.BUTTON_Y },
  undo:    { play: abi.ACTION_UNDO,      menu: abi.ACTION_UNDO, buttons: 0 },
  pause:   { play: abi.MENU_BACK,        menu: 0,              buttons: abi.BUTTON_PRESS },
  start:   { play: abi.MENU_BACK,        menu: abi.BUTTON_A,   buttons: abi.BUTTON_PRESS },
  choose:  { play: abi.ACTION_HARD_DROP, menu: abi.BUTTON_A,   buttons: abi.BUTTON_A },
  back:    { play: abi.MENU_BACK,        menu: abi.MENU_BACK,  buttons: abi.BUTTON_B },
} satisfies Record<string, Record<Meaning, number>>;

export type Control = keyof typeof BITS;

/** `uselessActions` is the module's REPORT_USELESS_ACTIONS. */
export function doesAnything(control: Control, meaning: Meaning, uselessActions: number): boolean {
  return (BITS[control][meaning] & ~uselessActions) !== 0;
}

/** Left or right held in a menu goes on into the game, where it charges the shift. */
const CARRIED: Partial<Record<Control, number>> = {
  left: abi.ACTION_LEFT,
  right: abi.ACTION_RIGHT,
};

export interface ControlsListener {
  meaning(): Meaning;
  /** Comes before `hold`, for each press. */
  press(device: Device): void;
  /** `atMs` is on the clock of `performance.now()`. */
  hold(bits: number, atMs: number): void;
}

/** Joins all that is held by one player. Each keeps the meaning that it was pressed with. */
export class HeldControls {
  private readonly held = new Map<string, { control: Control; bits: number }>();

  constructor(private readonly listener: ControlsListener) {}

  /** `source` names one finger, or one button of one gamepad. Undefined is a release. */
  set(device: Device, source: string, control: Control | undefined, atMs: number): void {
    if (this.held.get(source)?.control === control) return;
    if (control === undefined) {
      this.held.delete(source);
    } else {
      this.listener.press(device);
      const meaning = this.listener.meaning();
      const carried = meaning === 'menu' ? (CARRIED[control] ?? 0) : 0;
      this.held.set(source, { control, bits: BITS[control][meaning] | carried });
    }
    const bits = [...this.held.values()].reduce((all, each) => all | each.bits, 0);
    this.listener.hold(bits, atMs);
  }

  /** For when the player has been told that all is let go. */
  forget(): void {
    this.held.clear();
  }
}

// Turns the presses of too few buttons into what a host with enough keys would say. A button means
// what it meant when it went down, whatever the scene becomes.
import * as abi from '../interface';
import { Action, Phase } from '../engine/game';
import { Rule } from '../engine/mode';
import { shownMatch } from '../match/match';
import { ALL_BUTTONS, Job, Scheme, buttons, firstOf } from '../memory/buttons';
import { Table } from '../memory/table';
import { BINDABLE_BUTTONS, controlsOf } from '../save/bindings';
import { Alarm, alarms } from '../ui/alarms';
import { Scene, stage } from '../ui/stage';
import { settle } from './director';
import { setHeld } from './input';

/** Longer than a tap, and short enough for a soft drop to feel prompt. */
const SOFT_DROP_AFTER_MS = 180;
const PAUSE_AFTER_MS = 600;
const NO_LIMIT = 0;

/** Bits of `held`, for each button that is down. */
const meanings = changetype<Table<i32>>(memory.data(popcnt(ALL_BUTTONS) * sizeof<i32>(), 4));

function handsAreOnGame(): bool {
  const scene = stage.scene;
  return scene == Scene.Play || scene == Scene.Countdown || scene == Scene.Lingering;
}

@unmanaged
class FewButtons {
  /** What the host last said was held. */
  private real: i32;
  /** The button, if any, that does one thing if it is let go now, and another if it is kept down. */
  private undecided: i32;
  private ifTapped: i32;
  private ifKept: i32;
  private wasInGame: bool;

  take(held: i32): void {
    if (held == this.real) return;
    for (let changes = (held ^ this.real) & ALL_BUTTONS; changes != 0; changes &= changes - 1) {
      const button = firstOf(changes);
      if (held & button) this.press(button);
      else this.release(button);
    }
    this.real = held;
    this.tell(0);
  }

  /** The undecided button has been kept down. */
  ring(): void {
    const button = this.undecided;
    if (this.decide()) meanings[ctz(button)] |= this.ifKept;
    this.tell(0);
  }

  private press(button: i32): void {
    // A quick player's next move overlaps the tap that drops.
    if (this.decide() && this.ifTapped == abi.ACTION_HARD_DROP) this.tap();
    let meaning: i32;
    if (buttons.scheme != Scheme.Four) meaning = this.withShift(button);
    else meaning = handsAreOnGame() ? this.inPlay(button) : this.inMenu(button);
    meanings[ctz(button)] = meaning;
    this.real |= button;
  }

  private release(button: i32): void {
    this.real &= ~button;
    if (button == this.undecided && this.decide()) this.tap();
  }

  private withShift(button: i32): i32 {
    const part = buttons.partOf(button);
    if (buttons.scheme != Scheme.Shifted || stage.scene != Scene.Play) return part;
    if (part == abi.BUTTON_A) return this.defer(button, part, part, PAUSE_AFTER_MS);
    if (!this.isShifting(buttons.realFor(abi.BUTTON_A))) return part;
    const control = controlsOf(part & BINDABLE_BUTTONS);
    if (control == Action.TurnRight) return abi.ACTION_TURN_CCW;
    return control == Action.SoftDrop ? abi.ACTION_HOLD : part;
  }

  private inPlay(button: i32): i32 {
    const game = shownMatch.player.game;
    if (button == buttons.workerFor(Job.Left)) return abi.ACTION_LEFT;
    if (button == buttons.workerFor(Job.Right)) return abi.ACTION_RIGHT;
    if (button == buttons.workerFor(Job.Drop)) {
      if (!game.mode.has(Rule.HardDrop)) return abi.ACTION_SOFT_DROP;
      return this.defer(button, abi.ACTION_HARD_DROP, abi.ACTION_SOFT_DROP, SOFT_DROP_AFTER_MS);
    }
    if (button == buttons.fifth) return abi.ACTION_HOLD;
    // A turn that is held in readiness for the next piece asks for no pause.
    if (stage.scene == Scene.Play && game.phase == Phase.Falling) {
      this.defer(button, 0, abi.MENU_BACK, PAUSE_AFTER_MS);
    }
    return abi.ACTION_TURN_CW;
  }

  private inMenu(button: i32): i32 {
    const back = buttons.workerFor(Job.Back);
    if (button == back) return this.defer(button, abi.MENU_BACK, 0, NO_LIMIT);
    if (button == buttons.workerFor(Job.Choose)) return abi.BUTTON_A;
    const isSideways = this.isShifting(back);
    if (button == buttons.workerFor(Job.Previous)) return isSideways ? abi.MENU_LEFT : abi.MENU_UP;
    if (button == buttons.workerFor(Job.Next)) return isSideways ? abi.MENU_RIGHT : abi.MENU_DOWN;
    return 0;
  }

  /** Whether a button is down, and has no meaning of its own. */
  private isShifting(button: i32): bool {
    return (this.real & button) != 0 && meanings[ctz(button)] == 0;
  }

  /** Returns what the button means meanwhile, which is nothing. */
  private defer(button: i32, ifTapped: i32, ifKept: i32, afterMs: u32): i32 {
    this.undecided = button;
    this.ifTapped = ifTapped;
    this.ifKept = ifKept;
    this.wasInGame = handsAreOnGame();
    alarms.set(Alarm.KeptDown, afterMs);
    return 0;
  }

  /** Ends the wait. False if there was none, or the game that it was meant for is over. */
  private decide(): bool {
    const isDue = this.undecided != 0 && this.wasInGame == handsAreOnGame();
    this.undecided = 0;
    alarms.cancel(Alarm.KeptDown);
    return isDue;
  }

  private tap(): void {
    this.tell(this.ifTapped);
    this.tell(0);
  }

  private tell(extra: i32): void {
    let held = (this.real & ~ALL_BUTTONS) | extra;
    for (let down = this.real & ALL_BUTTONS; down != 0; down &= down - 1) {
      held |= meanings[ctz(down)];
    }
    setHeld(held);
    settle();
  }
}

export const fewButtons = changetype<FewButtons>(memory.data(offsetof<FewButtons>(), 4));

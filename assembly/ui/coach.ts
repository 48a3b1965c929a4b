// In a player's first game, and in a puzzle that needs a new control, the bar names each in turn
// until it has been used.
import * as abi from '../interface';
import { Action } from '../engine/game';
import { Rule } from '../engine/mode';
import { MODES, modeAt } from '../engine/modes';
import { shownMatch } from '../match/match';
import { List } from '../memory/table';
import { bestOf } from '../save/best';
import { totals } from '../save/progress';
import { Alarm, alarms } from './alarms';
import { actionsAtHand } from './key-names';
import { Part, news } from './news';
import { stage } from './stage';

export const NO_CONTROL = -1;
const PROMPT_MS = 4000;
/** Long enough for the press that ends a prompt to reach the screen first. */
const PRAISE_MS = 300;
export const PAUSE_CONTROL = 1 << abi.KEY_PAUSE;

// prettier-ignore
const ORDER = pack<List<u8>>([
  abi.KEY_LEFT, abi.KEY_TURN_CW, abi.KEY_TURN_CCW, abi.KEY_HARD_DROP, abi.KEY_SOFT_DROP, abi.KEY_HOLD, abi.KEY_PAUSE,
]);

function hasPlayedBefore(): bool {
  let places = totals.games;
  for (let place = 0; place < MODES.count; place++) places |= bestOf(modeAt(place)).count;
  return places != 0;
}

/** Those that this host has and this mode uses. */
function controlsInUse(): i32 {
  const mode = shownMatch.player.game.mode;
  let controls = actionsAtHand();
  if (!mode.has(Rule.Hold)) controls &= ~Action.Hold;
  if (!mode.has(Rule.HardDrop)) controls &= ~Action.HardDrop;
  // One turn is enough to begin with.
  return (controls & ~Action.TurnLeft) | PAUSE_CONTROL;
}

@unmanaged
class Coach {
  /** The controls still to be learnt, as bits. */
  unused: i32;
  /** The KEY_ number of the one that the bar names, or NO_CONTROL. */
  control: i32;
  private index: i32;

  dismiss(): void {
    this.unused = 0;
    this.control = NO_CONTROL;
  }

  /** For a game that has been started from the menu. */
  begin(): void {
    if (!hasPlayedBefore()) this.teach(controlsInUse());
  }

  teach(controls: i32): void {
    this.unused = controls;
    this.index = -1;
    this.ring();
  }

  noteUse(controls: i32): void {
    if (controls & Action.Right) controls |= Action.Left;
    if (controls & Action.TurnLeft) controls |= Action.TurnRight;
    if (this.control != NO_CONTROL && controls & this.unused & (1 << this.control)) {
      alarms.set(Alarm.Coach, PRAISE_MS);
    }
    this.unused &= ~controls;
  }

  /** Call when play goes on after a pause. */
  resume(): void {
    if (this.control != NO_CONTROL && !alarms.isSet(Alarm.Coach))
      alarms.set(Alarm.Coach, PRAISE_MS);
  }

  ring(): void {
    if (this.index >= 0 && !stage.isMoving) return;
    news.changes |= Part.Bar;
    for (let tries = ORDER.count; tries > 0; tries--) {
      this.index = (this.index + 1) % ORDER.count;
      this.control = ORDER[this.index];
      if (this.unused & (1 << this.control)) return alarms.set(Alarm.Coach, PROMPT_MS);
    }
    this.dismiss();
  }
}

export const coach = changetype<Coach>(memory.data(offsetof<Coach>(), 4));

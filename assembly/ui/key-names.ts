// The names of the buttons or keys that this host really has.
import * as abi from '../interface';
import { Action } from '../engine/game';
import { Job, Scheme, buttons } from '../memory/buttons';
import { host } from '../memory/host';
import { Port } from '../memory/ports';
import { Table, Text } from '../memory/table';
import { BINDABLE_BUTTONS, BUTTON_COUNT, NEEDED, bindings, controlsOf } from '../save/bindings';
import { phrase, say, sayCharacter, sayValue, unsay } from '../video/phrase';
import { fitsWide } from '../video/writing';

const SPACE = 0x20;
const COMMA = 0x2c;
const TILDE = 0x7e;

export function hasKeyNames(): bool {
  return Port.read(abi.PORT_KEY_NAMES) != 0;
}

/** All the keys for a KEY_ number, or only the first. False if there is none. */
export function sayKeys(key: i32, onlyFirst: bool): bool {
  const name = changetype<Table<u8>>(Port.read(abi.PORT_KEY_NAMES) + key * abi.KEY_NAME_BYTES);
  let index = 0;
  for (; index < abi.KEY_NAME_BYTES; index++) {
    const character = <i32>name[index];
    if (character < SPACE || character > TILDE) break;
    if (onlyFirst && index > 0 && character == COMMA) break;
    sayCharacter(character);
  }
  return index != 0;
}

/** By its real name, whatever the game takes it for. */
function sayButton(real: i32): void {
  sayValue(text('Up|Down|Left|Right|Stick in|B|X|Y|A'), ctz(real));
}

function sayKeptDown(real: i32): void {
  say(text('Keep '));
  sayButton(real);
  say(text(' down'));
}

export function sayWorker(job: Job): void {
  sayButton(buttons.workerFor(job));
}

function sayAmongFour(key: i32): void {
  if (key == abi.KEY_LEFT) sayWorker(Job.Left);
  if (key == abi.KEY_RIGHT) sayWorker(Job.Right);
  if (key == abi.KEY_TURN_CW) sayWorker(Job.Turn);
  if (key == abi.KEY_CHOOSE) sayWorker(Job.Choose);
  if (key == abi.KEY_BACK) sayWorker(Job.Back);
  if (key == abi.KEY_SOFT_DROP) sayKeptDown(buttons.workerFor(Job.Drop));
  if (key == abi.KEY_PAUSE) sayKeptDown(buttons.workerFor(Job.Turn));
  if (key == abi.KEY_HOLD && buttons.fifth != 0) sayButton(buttons.fifth);
  if (key == abi.KEY_HARD_DROP) {
    say(text('Tap '));
    sayWorker(Job.Drop);
  }
}

function sayBound(key: i32, between: Text): bool {
  const start = phrase.length;
  const existing = host.buttonsAmong(BINDABLE_BUTTONS);
  for (let button = 0; button < BUTTON_COUNT; button++) {
    if (<i32>bindings[button] != 1 << key || !((existing >> button) & 1)) continue;
    if (phrase.length != start) {
      if (between == 0) break;
      say(between);
    }
    sayButton(buttons.realFor(1 << button));
  }
  return phrase.length != start;
}

function sayAmongMore(key: i32, between: Text): void {
  const a = buttons.realFor(abi.BUTTON_A);
  if (key == abi.KEY_PAUSE || key == abi.KEY_CHOOSE) return sayButton(a);
  if (key == abi.KEY_BACK) return sayButton(buttons.realFor(abi.BUTTON_B));
  if (key == abi.KEY_RESTART) return sayKeptDown(a);
  if (sayBound(key, between) || buttons.scheme != Scheme.Shifted) return;
  if (key != abi.KEY_HOLD && key != abi.KEY_TURN_CCW) return;
  sayButton(a);
  say(text(' + '));
  sayBound(key == abi.KEY_HOLD ? abi.KEY_SOFT_DROP : abi.KEY_TURN_CW, 0);
}

/** The buttons for a KEY_ number with a word between them, or with 0 only the first. */
function sayButtons(key: i32, between: Text): bool {
  const start = phrase.length;
  if (buttons.scheme == Scheme.Four) sayAmongFour(key);
  else sayAmongMore(key, between);
  return phrase.length != start;
}

/** The actions that this host has some way to give. */
export function actionsAtHand(): i32 {
  if (hasKeyNames()) return Action.All;
  if (buttons.scheme == Scheme.Four) return NEEDED | (buttons.fifth != 0 ? Action.Hold : 0);
  const shifted = buttons.scheme == Scheme.Shifted ? Action.Hold | Action.TurnLeft : 0;
  return controlsOf(host.buttonsAmong(BINDABLE_BUTTONS)) | shifted;
}

/** The first key or button for a KEY_ number. */
export function sayControl(key: i32): bool {
  return hasKeyNames() ? sayKeys(key, true) : sayButtons(key, 0);
}

/** All of them. Buttons are closed up if they would not fit so many cells. */
export function sayAllControls(key: i32, asKeys: bool, width: i32): bool {
  if (asKeys) return sayKeys(key, false);
  if (!sayButtons(key, text(' or '))) return false;
  if (fitsWide(width)) return true;
  unsay();
  return sayButtons(key, text(','));
}

/** As in "PRESS A" and then " TO PLAY". */
export function sayPress(key: i32, purpose: Text): void {
  say(text('PRESS '));
  sayControl(key);
  say(purpose);
}

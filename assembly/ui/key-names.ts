// The names of the buttons or keys that this host really has.
import * as abi from '../interface';
import { host } from '../memory/host';
import { Port } from '../memory/ports';
import { Table, Text } from '../memory/table';
import { BINDABLE_BUTTONS, BUTTON_COUNT, bindings } from '../save/bindings';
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

/** The buttons for a KEY_ number with a word between them, or with 0 only the first. */
function sayButtons(key: i32, between: Text): bool {
  const start = phrase.length;
  if (key == abi.KEY_PAUSE || key == abi.KEY_CHOOSE) say(text('A'));
  if (key == abi.KEY_BACK) say(text('B'));
  if (key == abi.KEY_RESTART) say(text('Keep A down'));
  const existing = host.buttonsAmong(BINDABLE_BUTTONS);
  for (let button = 0; button < BUTTON_COUNT; button++) {
    if (<i32>bindings[button] != 1 << key || !((existing >> button) & 1)) continue;
    if (phrase.length != start) {
      if (between == 0) break;
      say(between);
    }
    sayValue(text('Up|Down|Left|Right|Stick in|B|X|Y'), button);
  }
  return phrase.length != start;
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

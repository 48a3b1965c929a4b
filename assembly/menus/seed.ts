// Starting the chosen mode from a seed, so that two people can race on the same pieces.
import { BUTTON_A, BUTTON_B, KEY_CHOOSE } from '../interface';
import { chosenMode } from '../save/settings';
import { start } from '../session/flow';
import { request } from '../session/request';
import { Dials } from '../ui/dials';
import { sayPress } from '../ui/key-names';
import { menu } from '../ui/menu';
import { FOOT_PLACE, showFoot } from '../ui/menu-page';
import { say } from '../video/phrase';
import { ROW } from '../video/screen';
import { CENTRED, WIDE, print } from '../video/writing';
import { askForChosenMode } from './title';

const DIGITS = 10;

const dials = pack<Dials>({
  signs: '0123456789',
  signCount: 10,
  values: memory.data(DIGITS),
  count: DIGITS,
  pitch: 4,
  cursor: DIGITS - 1,
});

/** Ten digits can spell more than a seed holds. */
function enteredNumber(): u64 {
  let number: u64 = 0;
  for (let digit = 0; digit < DIGITS; digit++) number = 10 * number + dials.values[digit];
  return number;
}

function isSeed(): bool {
  return enteredNumber() <= <u64>u32.MAX_VALUE;
}

@unmanaged
class SeedScene {
  steer(keys: i32): void {
    if (keys & BUTTON_B) return menu.returnToParent();
    if (!(keys & BUTTON_A)) return dials.steer(keys);
    if (!isSeed()) return;
    askForChosenMode();
    request.useSeed(<u32>enteredNumber());
    start(true);
  }

  keysAt(place: i32): i32 {
    return dials.keysOfClick(place);
  }

  draw(): void {
    say(chosenMode().name);
    dials.drawPage(text('One seed always deals the same pieces'));
    if (!isSeed()) {
      return print(text('AT MOST 4294967295'), FOOT_PLACE, ROW, ink('warning') | CENTRED | WIDE);
    }
    sayPress(KEY_CHOOSE, text(' TO PLAY'));
    showFoot();
  }
}

export const seedScene = changetype<SeedScene>(0);

// Starting the chosen mode from a seed, so that two people can race on the same pieces.
import { BUTTON_A, BUTTON_B, KEY_CHOOSE } from '../interface';
import { chosenMode } from '../save/settings';
import { start } from '../session/flow';
import { request } from '../session/request';
import { Dials } from '../ui/dials';
import { sayPress } from '../ui/key-names';
import { menu } from '../ui/menu';
import { acknowledge, repeatedKeys, takeKeys } from '../ui/menu-keys';
import { FOOT_PLACE, showFoot, showHeading } from '../ui/menu-page';
import { showParagraph } from '../ui/paragraph';
import { say } from '../video/phrase';
import { ROW } from '../video/screen';
import { CENTRED, WIDE, print } from '../video/writing';
import { askForChosenMode } from './title';

const DIGITS = 10;
const HINT_PLACE = 17 * ROW + 1;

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

function use(keys: i32): void {
  if (keys == 0) return;
  acknowledge(keys);
  if (keys & BUTTON_B) return menu.returnToParent();
  if (!(keys & BUTTON_A)) return dials.steer(keys);
  if (!isSeed()) return;
  askForChosenMode();
  request.useSeed(<u32>enteredNumber());
  start(true);
}

@unmanaged
class SeedScene {
  press(pressed: i32): void {
    use(takeKeys(pressed));
  }

  ring(): void {
    use(repeatedKeys());
  }

  click(place: i32): void {
    use(dials.keysOfClick(place));
  }

  draw(): void {
    say(menu.facts.heading);
    showHeading();
    print(chosenMode().name, 6 * ROW, ROW, ink('accent') | CENTRED | WIDE);
    dials.draw();
    const hint = text('One seed always deals the same pieces');
    showParagraph(hint, HINT_PLACE, ROW - 2, 2, ink('label') | WIDE);
    if (!isSeed()) {
      return print(text('AT MOST 4294967295'), FOOT_PLACE, ROW, ink('warning') | CENTRED | WIDE);
    }
    sayPress(KEY_CHOOSE, text(' TO PLAY'));
    showFoot();
  }
}

export const seedScene = changetype<SeedScene>(0);

// Spelling the name in use. Nothing asks for one: the title's NAME leads here.
import { BUTTON_A, BUTTON_B, KEY_CHOOSE } from '../interface';
import { NAME_LENGTH, NAME_SIGNS, NO_NAME, SIGN_COUNT } from '../match/name';
import { Setting, chosenName, settings } from '../save/settings';
import { writeSave } from '../save/write';
import { Dials } from '../ui/dials';
import { sayPress } from '../ui/key-names';
import { menu } from '../ui/menu';
import { acknowledge, repeatedKeys, takeKeys } from '../ui/menu-keys';
import { showFoot, showHeading } from '../ui/menu-page';
import { showParagraph } from '../ui/paragraph';
import { say, sayValue } from '../video/phrase';
import { ROW } from '../video/screen';
import { CENTRED, WIDE, show } from '../video/writing';

const HINT_PLACE = 17 * ROW + 1;

const dials = pack<Dials>({
  signs: NAME_SIGNS,
  signCount: SIGN_COUNT,
  values: memory.data(NAME_LENGTH),
  count: NAME_LENGTH,
  pitch: 8,
});

function keepName(): void {
  let name = NO_NAME;
  for (let place = NAME_LENGTH - 1; place >= 0; place--) {
    if (dials.values[place] != 0) name = name * SIGN_COUNT + dials.values[place];
  }
  settings[Setting.FirstName + settings[Setting.Player]] = name;
  writeSave();
}

function use(keys: i32): void {
  if (keys == 0) return;
  acknowledge(keys);
  if (!(keys & (BUTTON_A | BUTTON_B))) return dials.steer(keys);
  if (keys & BUTTON_A) keepName();
  menu.returnToParent();
}

@unmanaged
class NamingScene {
  enter(): void {
    dials.cursor = 0;
    for (let place = 0, rest = chosenName(); place < NAME_LENGTH; place++, rest /= SIGN_COUNT) {
      dials.values[place] = <u8>(rest % SIGN_COUNT);
    }
  }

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
    sayValue(text('PLAYER #'), settings[Setting.Player] + 1);
    show(6 * ROW, ROW, ink('accent') | CENTRED | WIDE);
    dials.draw();
    const hint = text('Best games carry it, and a rival sees it');
    showParagraph(hint, HINT_PLACE, ROW - 2, 2, ink('label') | WIDE);
    sayPress(KEY_CHOOSE, text(' TO KEEP'));
    showFoot();
  }
}

export const namingScene = changetype<NamingScene>(0);

// Spelling the name in use. Nothing asks for one: the title's NAME leads here.
import { BUTTON_A, BUTTON_B, KEY_CHOOSE } from '../interface';
import { NAME_LENGTH, NAME_SIGNS, NO_NAME, SIGN_COUNT } from '../match/name';
import { Setting, chosenName, settings } from '../save/settings';
import { writeSave } from '../save/write';
import { Dials } from '../ui/dials';
import { sayPress } from '../ui/key-names';
import { menu } from '../ui/menu';
import { showFoot } from '../ui/menu-page';
import { sayValue } from '../video/phrase';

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

@unmanaged
class NamingScene {
  enter(): void {
    dials.cursor = 0;
    for (let place = 0, rest = chosenName(); place < NAME_LENGTH; place++, rest /= SIGN_COUNT) {
      dials.values[place] = <u8>(rest % SIGN_COUNT);
    }
  }

  steer(keys: i32): void {
    if (!(keys & (BUTTON_A | BUTTON_B))) return dials.steer(keys);
    if (keys & BUTTON_A) keepName();
    menu.returnToParent();
  }

  keysAt(place: i32): i32 {
    return dials.keysOfClick(place);
  }

  draw(): void {
    sayValue(text('PLAYER #'), settings[Setting.Player] + 1);
    dials.drawPage(text('Best games carry it, and a rival sees it'));
    sayPress(KEY_CHOOSE, text(' TO KEEP'));
    showFoot();
  }
}

export const namingScene = changetype<NamingScene>(0);

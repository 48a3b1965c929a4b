// The settings' pages, and the wait for the button or the key that a control is to have.
import * as abi from '../interface';
import { host } from '../memory/host';
import { Port } from '../memory/ports';
import { List, Text } from '../memory/table';
import { BINDABLE_BUTTONS, ButtonLayout, bind, stepLayout, useLayout } from '../save/bindings';
import { Setting, resetSettings, settings } from '../save/settings';
import { writeSave } from '../save/write';
import { applyBrightness, applyScan, canScanFaster } from '../ui/backlight';
import { menu } from '../ui/menu';
import { stepHeldSetting } from '../ui/menu-keys';
import { drawPlainPage } from '../ui/menu-page';
import { Does, Item, Needs, Page } from '../ui/pages';
import { choosePalette } from '../ui/palette';
import { Scene, stage } from '../ui/stage';
import { ROW } from '../video/screen';
import { drawDiagram } from './diagram';
import { scanTrialScene } from './scan-trial';

const SAMPLE_PLACE = 15 * ROW + 4;
// prettier-ignore
const SAMPLE = pack<List<Text>>([
  '...TTT.............I',
  '....T..............I',
  'J..tttSS...OOZZ...LI',
  'JJJ#tSS####OO.ZZLLLI',
]);

/** Such a host repeats a held key itself, and the settings for that cannot apply. */
function isOverruled(item: Item): bool {
  const isShift = item.argument == Setting.ShiftDelay || item.argument == Setting.ShiftRate;
  return item.does == Does.Set && isShift && host.says(abi.HOST_LACKS_RELEASES);
}

function resetPreferences(): void {
  resetSettings(true);
  useLayout(ButtonLayout.Default);
  applyBrightness();
  applyScan();
  writeSave();
  menu.returnToParent();
  if (host.says(abi.HOST_CHANGES_KEYS)) Port.write(abi.PORT_KEY_REQUEST, abi.KEY_REQUEST_RESET);
}

@unmanaged
class SettingsScene {
  offers(): Needs {
    return (
      (host.buttonsAmong(BINDABLE_BUTTONS) != 0 ? Needs.Buttons : 0) |
      (host.says(abi.HOST_CHANGES_KEYS) ? Needs.Keys : 0) |
      (host.says(abi.HOST_LACKS_SOUND) ? 0 : Needs.Sound) |
      (host.says(abi.HOST_LACKS_BACKLIGHT) ? 0 : Needs.Backlight) |
      (canScanFaster() ? Needs.Scan : 0)
    );
  }

  choose(): void {
    if (menu.item.does == Does.Reset) resetPreferences();
    else stage.go(Scene.Capture);
  }

  step(direction: i32): void {
    const item = menu.item;
    if (item.does == Does.KeyPreset) {
      const wish = direction > 0 ? abi.KEY_REQUEST_NEXT_PRESET : abi.KEY_REQUEST_PREVIOUS_PRESET;
      return Port.write(abi.PORT_KEY_REQUEST, wish);
    }
    if (item.needs == Needs.Scan) return scanTrialScene.begin(direction);
    if (item.does == Does.Layout) stepLayout(direction);
    else stepHeldSetting(item.argument, direction);
    applyBrightness();
    writeSave();
  }

  draw(): void {
    const item = menu.item;
    drawPlainPage(
      isOverruled(item) ? text('DAS and ARR: here your key repeat rules them') : item.hint,
    );
    if (menu.page != Page.Looks) return;
    choosePalette(false);
    drawDiagram(SAMPLE, SAMPLE_PLACE, SAMPLE.count, settings[Setting.Ghost] != 0);
  }
}

export const settingsScene = changetype<SettingsScene>(0);

/** A key is the host's to catch. */
@unmanaged
class CaptureScene {
  enter(): void {
    if (menu.item.does == Does.BindKey) Port.write(abi.PORT_KEY_REQUEST, menu.item.argument + 1);
  }

  /** Anything but a button that can be bound cancels. */
  press(pressed: i32): void {
    const buttons = pressed & BINDABLE_BUTTONS;
    menu.returnTo(menu.page);
    if (buttons == 0 || menu.item.does != Does.BindButton) return;
    if (bind(ctz(buttons), 1 << menu.item.argument)) writeSave();
    else stage.warn(text('No game could be played without that button'));
  }

  draw(): void {
    const isKey = menu.item.does == Does.BindKey;
    drawPlainPage(
      isKey
        ? text('Press a key, or Esc to keep the old one')
        : text('Press a button, or A to keep the old one'),
    );
  }
}

export const captureScene = changetype<CaptureScene>(0);

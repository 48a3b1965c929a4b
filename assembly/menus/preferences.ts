// The settings' pages, and the wait for the button or the key that a control is to have.
import * as abi from '../interface';
import { host } from '../memory/host';
import { Port } from '../memory/ports';
import { BINDABLE_BUTTONS, ButtonLayout, bind, stepLayout, useLayout } from '../save/bindings';
import { resetSettings, stepSetting } from '../save/settings';
import { writeSave } from '../save/write';
import { applyBrightness } from '../ui/backlight';
import { menu } from '../ui/menu';
import { drawPlainPage } from '../ui/menu-page';
import { Does, Needs } from '../ui/pages';
import { Scene, stage } from '../ui/stage';

function resetPreferences(): void {
  resetSettings(true);
  useLayout(ButtonLayout.Default);
  applyBrightness();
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
      (host.says(abi.HOST_LACKS_BACKLIGHT) ? 0 : Needs.Backlight)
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
    if (item.does == Does.Layout) stepLayout(direction);
    else stepSetting(item.argument, direction);
    applyBrightness();
    writeSave();
  }

  draw(): void {
    drawPlainPage(menu.item.hint);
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
    drawPlainPage(isKey ? text('Esc keeps the old key') : text('A keeps the old button'));
  }
}

export const captureScene = changetype<CaptureScene>(0);

// Waiting for the button or the key that the chosen control is to have. A key is the host's to catch.
import { PORT_KEY_REQUEST } from '../interface';
import { Port } from '../memory/ports';
import { writeSave } from '../save/write';
import { drawPlainPage } from '../screens/menu';
import { BINDABLE_BUTTONS, bind } from '../state/bindings';
import { menu } from '../state/menu';
import { Does } from '../state/pages';
import { stage } from '../state/stage';

@unmanaged
class CaptureScene {
  enter(): void {
    if (menu.item.does == Does.BindKey) Port.write(PORT_KEY_REQUEST, menu.item.argument + 1);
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
    drawPlainPage();
  }
}

export const captureScene = changetype<CaptureScene>(0);

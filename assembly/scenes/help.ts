import { BUTTON_A, BUTTON_B } from '../interface';
import { HELP_PAGES, drawHelp } from '../screens/help';
import { menu } from '../state/menu';
import { acknowledge, directionOf, menuKeys } from './menu-keys';

@unmanaged
class HelpScene {
  private page: i32;

  enter(): void {
    this.page = 0;
  }

  /** A turns the pages too, and leaves after the last. */
  press(pressed: i32): void {
    const keys = menuKeys(pressed);
    if (keys == 0) return;
    acknowledge(keys);
    if (keys & BUTTON_B || (keys & BUTTON_A && this.page == HELP_PAGES - 1)) menu.returnToParent();
    else this.page = (this.page + HELP_PAGES + directionOf(keys)) % HELP_PAGES;
  }

  draw(): void {
    drawHelp(this.page);
  }
}

export const helpScene = changetype<HelpScene>(memory.data(offsetof<HelpScene>(), 4));

import type { Control } from './controls.js';
import type { FilesDialog } from './files-dialog.js';
import { Gamepads } from './gamepads.js';
import { KeyboardInput } from './keyboard-input.js';
import type { Messages } from './messages.js';
import type { Table } from './table.js';
import { TouchPad } from './touch.js';

export interface InputParts {
  readonly table: Table;
  readonly files: FilesDialog;
  readonly messages: Messages;
  readonly onPress: () => void;
}

/** Gives the players their keys, fingers and gamepads, and pauses when they lose them. */
export class Inputs {
  private readonly keyboard: KeyboardInput;
  private readonly touchPad: TouchPad;

  constructor(private readonly parts: InputParts) {
    const { table, files, onPress } = parts;
    this.keyboard = new KeyboardInput({
      ...parts,
      onTab: () => {
        document.documentElement.classList.add('is-tabbing');
        this.letGo();
      },
    });
    addEventListener('keydown', (event) => files.isOpen || this.keyboard.press(event));
    addEventListener('keyup', (event) => {
      // Firefox would open its menu as Alt is let go.
      if (this.keyboard.release(event.code, event.timeStamp)) event.preventDefault();
    });

    const { controls, session, naming } = table.first;
    this.touchPad = new TouchPad(controls);
    // Only once the finger is up, so that the page does not move under it.
    addEventListener('touchend', () =>
      setTimeout(() => table.second ?? session.act(() => naming.use('touch'))),
    );
    // A finger counts as permission to make a sound only when it is lifted.
    for (const type of ['pointerdown', 'pointerup', 'touchend'])
      addEventListener(type, onPress, true);

    new Gamepads({
      change: (...change) => this.changePad(...change),
      leave: (pad) => table.losePad(pad) && this.letGo(),
    });
    addEventListener('blur', () => this.letGo());
    // Every button has moved.
    window.screen.orientation.addEventListener('change', () => this.letGo());
  }

  /** Pauses, saves, and lets go of everything. What is still down does nothing until it is pressed again. */
  letGo(): void {
    const nowMs = performance.now();
    for (const side of this.parts.table.sides) {
      side.controls.forget();
      side.give({ type: 'focus-lost' }, nowMs);
    }
    this.keyboard.forget();
    this.touchPad.releaseAll(nowMs);
  }

  private changePad(pad: number, source: string, control: Control | undefined, atMs: number): void {
    const { table, files, onPress } = this.parts;
    if (control === undefined) {
      for (const { controls } of table.sides) controls.set('gamepad', source, undefined, atMs);
    } else if (files.isOpen) {
      files.steer(control);
    } else {
      onPress();
      table.sideOfPad(pad)?.controls.set('gamepad', source, control, atMs);
    }
  }
}

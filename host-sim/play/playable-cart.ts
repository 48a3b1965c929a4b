import { buttonsOf } from './buttons.js';
import type { KeyMap } from './key-map.js';
import { buttonLegend } from './legends.js';
import { PlayableGame } from './playable-game.js';
import type { Legend } from './screen.js';

/** A terminal's tap takes no time, so a module that only looks at its buttons on a tick would miss it. */
const SHORTEST_PRESS_MS = 50;

/** A module with no modes is another game, which knows only the nine buttons. */
export class PlayableCart extends PlayableGame {
  /** The buttons that the keys hold now, and those whose short press is being drawn out. */
  private down = 0;
  private lingering = 0;
  private lingerUntilMs = 0;

  override get deadlineMs(): number {
    return Math.min(super.deadlineMs, this.lingering === 0 ? Infinity : this.lingerUntilMs);
  }

  override legend(keys: KeyMap): Legend {
    return buttonLegend(keys);
  }

  override advance(nowMs: number): void {
    if (this.lingering !== 0 && nowMs >= this.lingerUntilMs) this.letGo(this.lingerUntilMs);
    super.advance(nowMs);
  }

  override hold(bits: number): void {
    const { nowMs } = this.game;
    const buttons = buttonsOf(bits);
    const pressed = buttons & ~this.down;
    if (pressed !== 0) {
      if (this.lingering !== 0) this.letGo(nowMs);
      this.lingering = pressed;
      this.lingerUntilMs = nowMs + SHORTEST_PRESS_MS;
    }
    this.down = buttons;
    this.update(nowMs, buttons | this.lingering);
  }

  private letGo(atMs: number): void {
    this.lingering = 0;
    this.update(atMs, this.down);
  }
}

import * as abi from '../../assembly/interface.js';
import type { HostAbilities } from '../module/abilities.js';
import { ALL_BUTTONS } from '../play/buttons.js';
import type { Input } from '../play/input.js';
import { KeptKeys } from '../play/kept-keys.js';
import type { Notices } from '../play/notices.js';
import type { Playable } from '../play/playable.js';
import { type HostShortcut, RunLoop } from '../play/run-loop.js';
import type { Captions, Picture, Screen } from '../play/screen.js';
import { FolderStore } from '../system/folder-store.js';
import { causeOf } from '../system/messages.js';
import type { UserEvent } from './events.js';
import { NODE_CLOCK } from './node-clock.js';
import { withoutPaste } from './paste.js';
import { RepeatDetector } from './repeats.js';
import { Terminal } from './terminal.js';
import { Display } from './view/display.js';
import type { ViewOptions } from './view/view.js';

const TERMINAL_HOST: HostAbilities = {
  flags: abi.HOST_LACKS_SOUND | abi.HOST_LACKS_BACKLIGHT,
  missingButtons: ALL_BUTTONS,
  readsLettering: true,
};

export interface Setup {
  readonly playable: Playable;
  readonly notices: Notices;
  readonly options: ViewOptions;
  /** What to print of a crash, in place of its stack. */
  readonly explain?: (error: Error) => string;
}

/** What the screen asks of the process around it. */
export interface Owner {
  end(signal?: NodeJS.Signals): void;
  suspend(): void;
}

/** The terminal as the run loop's screen and keyboard. */
export class TerminalScreen implements Screen {
  readonly terminal: Terminal;

  private readonly loop: RunLoop;
  private readonly repeats = new RepeatDetector();
  private isShowing = false;
  private isTakingScreenshot = false;
  private display: Display | undefined;
  private layoutCount = 0;

  constructor(
    private readonly setup: Setup,
    private readonly owner: Owner,
  ) {
    const { playable, notices } = setup;
    this.terminal = new Terminal({
      input: (events) => this.loop.step(this.inputsOf(events)),
      changed: () => void this.layOut(),
      caughtUp: () => this.loop.step(),
      hungUp: () => owner.end('SIGHUP'),
    });
    this.loop = new RunLoop({
      playable,
      notices,
      keys: new KeptKeys(new FolderStore(), (text) => notices.warn(text)),
      host: TERMINAL_HOST,
      clock: NODE_CLOCK,
      screen: this,
      onShortcut: (shortcut) => this.takeShortcut(shortcut),
    });
  }

  get showsPicture(): boolean {
    return this.display?.fits !== false;
  }

  get isBehind(): boolean {
    return this.terminal.isBehind;
  }

  get hasKeyReleases(): boolean {
    return this.terminal.abilities.keyReleases === true;
  }

  get isAscii(): boolean {
    return this.display?.viewName === 'ascii';
  }

  draw(picture: Picture, captions: Captions): boolean {
    const frame = this.display?.draw(picture, captions) ?? '';
    this.terminal.draw(frame);
    return frame !== '';
  }

  async show(): Promise<void> {
    // Keys may come before the terminal's answers do.
    this.loop.start();
    await this.terminal.take();
    this.isShowing = true;
    await this.layOut();
  }

  /** Pauses and saves, then gives the terminal back, even if the playable has broken. */
  async hide(): Promise<void> {
    this.isShowing = false;
    this.display = undefined;
    this.layoutCount++;
    await this.loop.stop().finally(() => this.terminal.giveBack());
  }

  /** Chooses the view afresh and draws everything. */
  async layOut(): Promise<void> {
    if (!this.isShowing) return;
    const count = ++this.layoutCount;
    const { size, abilities } = this.terminal;
    const surroundings = { window: size, abilities, env: process.env };
    const display = await Display.create(this.setup.options, surroundings);
    if (count !== this.layoutCount) return;
    this.display = display;
    this.loop.step();
  }

  private inputsOf(events: readonly UserEvent[]): Input[] {
    const nowMs = NODE_CLOCK.steadyMs();
    const isBound = (key: string): boolean => this.loop.bindingOf(key) !== undefined;
    return withoutPaste(events, isBound).flatMap((event): Input[] => {
      if (event.type === 'click') {
        const cell = this.display?.cellUnder(event) ?? null;
        return cell === null ? [] : [{ type: 'click', cell }];
      }
      if (event.type !== 'key' || event.action === 'release') return [event];
      return [{ ...event, stroke: this.repeats.classify(event.key, nowMs) }];
    });
  }

  private takeShortcut(shortcut: HostShortcut): void {
    const answers: Record<HostShortcut, () => void> = {
      quit: () => this.owner.end(),
      interrupt: () => this.owner.end('SIGINT'),
      suspend: () => this.owner.suspend(),
      redraw: () => void this.layOut(),
      screenshot: () => void this.takeScreenshot(),
    };
    answers[shortcut]();
  }

  /** One at a time, so that a flood of keys does not become a flood of files. */
  private async takeScreenshot(): Promise<void> {
    if (this.isTakingScreenshot) return;
    this.isTakingScreenshot = true;
    const { playable, notices } = this.setup;
    const pixels = playable.picture().pixels();
    const { keepScreenshot } = await import('./screenshots.js');
    try {
      notices.mention(`Saved ${keepScreenshot(pixels, this.setup.options.pixels?.width)}`);
    } catch (error) {
      notices.mention(`No screenshot: ${causeOf(error)}.`);
    }
    this.isTakingScreenshot = false;
  }
}

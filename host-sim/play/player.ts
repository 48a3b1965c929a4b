import { ACTION_HARD_DROP } from '../../assembly/interface.js';
import type { Request } from './bindings.js';
import { Keyboard, withoutPaste } from '../terminal/keyboard.js';
import { type Arrival, Pacer } from '../terminal/pacer.js';
import type { UserEvent } from '../terminal/events.js';
import { Terminal } from '../terminal/terminal.js';
import { causeOf } from '../cli/text/messages.js';
import { Display } from '../terminal/view/display.js';
import type { ViewOptions } from '../terminal/view/view.js';
import type { Machine } from './machine.js';
import type { Notices } from './notices.js';

const MIN_FRAME_MS = 8;
/** A timer this late means that the computer slept or the process was stopped. */
const OVERSLEPT_MS = 1000;

export interface Setup {
  readonly machine: Machine;
  readonly notices: Notices;
  readonly options: ViewOptions;
}

/** What the player asks of the process around it. */
export interface Owner {
  end(signal?: NodeJS.Signals): void;
  suspend(): void;
}

/** Joins a machine to the terminal. It wakes for input and for deadlines, and sleeps between. */
export class Player {
  readonly terminal: Terminal;

  private readonly keyboard: Keyboard;
  private readonly pacer = new Pacer(() => this.setup.machine.isClearingRows);
  private readonly originSeconds = process.uptime();
  /** The time that the machine has been brought to. */
  private nowMs = 0;
  private isShowing = false;
  private display: Display | undefined;
  private layoutCount = 0;
  private drawnAtMs = -Infinity;
  private timer: NodeJS.Timeout | undefined;
  /** When the timer should fire, by the calendar's clock: unlike the other, it runs through sleep. */
  private dueDateMs = Infinity;

  constructor(
    private readonly setup: Setup,
    private readonly owner: Owner,
  ) {
    this.keyboard = new Keyboard({
      hold: (bits) => this.hold(bits),
      request: (request) => this.grant(request),
    });
    this.terminal = new Terminal({
      input: (events) => this.step(events),
      changed: () => void this.layOut(),
      caughtUp: () => this.step(),
      hungUp: () => owner.end('SIGHUP'),
    });
    setup.notices.onChange = () => setImmediate(() => this.step());
  }

  /** In a window too small for the picture, no key may act on a game that cannot be seen. */
  private get isTooSmall(): boolean {
    return this.display?.fits === false;
  }

  async show(): Promise<void> {
    await this.terminal.take();
    this.isShowing = true;
    await this.layOut();
  }

  /** Pauses and saves, then gives the terminal back, even if the machine has broken. */
  async hide(): Promise<void> {
    this.isShowing = false;
    this.display = undefined;
    this.layoutCount++;
    clearTimeout(this.timer);
    this.pacer.clear();
    try {
      this.pause();
    } finally {
      await this.setup.machine.flush().finally(() => this.terminal.giveBack());
    }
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
    this.step();
  }

  private hold(bits: number): void {
    this.setup.machine.hold(this.isTooSmall ? 0 : bits);
    // With releases, the timing is left exactly as a Pico's buttons would give it.
    if (bits & ACTION_HARD_DROP && !this.terminal.abilities.keyReleases)
      this.pacer.dropped(this.nowMs);
  }

  private pause(): void {
    this.setup.machine.pause();
    this.keyboard.releaseAll();
  }

  private step(events: readonly UserEvent[] = []): void {
    const { machine } = this.setup;
    const { keyboard, pacer } = this;
    const nowMs = (this.nowMs = this.now());
    if (Date.now() - this.dueDateMs > OVERSLEPT_MS) this.pause();
    machine.advance(nowMs);
    if (nowMs >= keyboard.deadlineMs) keyboard.releaseAll();

    for (const event of withoutPaste(events)) pacer.add(event, nowMs);
    for (let arrival; (arrival = pacer.next(nowMs));) this.handle(arrival);
    if (this.isTooSmall) this.pause();
    if (machine.isFinished) this.owner.end();
    if (!this.display) return;

    const isTooSoon = nowMs < this.drawnAtMs + MIN_FRAME_MS;
    if (!isTooSoon && !this.terminal.isBehind) this.draw(this.display, nowMs);
    const frameMs = isTooSoon ? this.drawnAtMs + MIN_FRAME_MS : Infinity;
    this.wakeAt(Math.min(machine.deadlineMs, keyboard.deadlineMs, pacer.deadlineMs, frameMs));
  }

  private now(): number {
    // As steady as performance.now(), which takes milliseconds to load.
    return Math.floor((process.uptime() - this.originSeconds) * 1000);
  }

  private wakeAt(atMs: number): void {
    const waitMs = Math.max(0, atMs - this.now());
    clearTimeout(this.timer);
    this.dueDateMs = Date.now() + waitMs;
    if (waitMs < Infinity) this.timer = setTimeout(() => this.step(), waitMs);
  }

  private draw(display: Display, nowMs: number): void {
    const { machine, notices } = this.setup;
    const frame = display.draw(machine.picture(), {
      legend: machine.legend,
      notices: notices.lines,
    });
    if (frame !== '') this.drawnAtMs = nowMs;
    this.terminal.draw(frame);
  }

  private handle({ event, atMs }: Arrival): void {
    if (event.type === 'focus-lost') {
      this.pause();
    } else if (event.type === 'click') {
      const cell = this.display?.cellUnder(event) ?? null;
      if (cell !== null) this.setup.machine.click(cell);
    } else if (this.terminal.abilities.keyReleases) {
      this.keyboard.track(event);
    } else {
      this.keyboard.tap(event, atMs);
    }
  }

  private grant(request: Request): void {
    const grants: Record<Request, () => void> = {
      quit: () => this.owner.end(),
      interrupt: () => this.owner.end('SIGINT'),
      suspend: () => this.owner.suspend(),
      redraw: () => void this.layOut(),
      restart: () => this.isTooSmall || this.setup.machine.restart(),
      screenshot: () => void this.takeScreenshot(),
    };
    grants[request]();
  }

  private async takeScreenshot(): Promise<void> {
    const { machine, notices } = this.setup;
    const pixels = machine.picture().pixels();
    const { keepScreenshot } = await import('../cli/files/screenshots.js');
    try {
      notices.mention(`Saved ${keepScreenshot(pixels)}`);
    } catch (error) {
      notices.mention(`No screenshot: ${causeOf(error)}.`);
    }
  }
}

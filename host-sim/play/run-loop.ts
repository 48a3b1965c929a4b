import * as abi from '../../assembly/interface.js';
import type { HostAbilities } from '../module/abilities.js';
import { type Binding, type Shortcut, bindingOf, isInterrupt } from './bindings.js';
import type { Clock } from './clock.js';
import { ControlsPage, keyNamesOf } from './controls.js';
import type { Input } from './input.js';
import type { KeptKeys } from './kept-keys.js';
import { Keyboard } from './keyboard.js';
import type { Notices } from './notices.js';
import { type Arrival, Pacer } from './pacer.js';
import type { Playable } from './playable.js';
import type { Screen } from './screen.js';

const MIN_FRAME_MS = 8;
/** A timer this late means that the computer slept or the process was stopped. */
const OVERSLEPT_MS = 1000;

export type HostShortcut = Exclude<Shortcut, 'restart'>;

export interface LoopParts {
  readonly playable: Playable;
  readonly keys: KeptKeys;
  readonly notices: Notices;
  readonly clock: Clock;
  readonly screen: Screen;
  /** What the host has for sound, light and buttons. The loop adds what it knows of the keys. */
  readonly host: HostAbilities;
  /** Has the last word on what the playable is told, for a host that calls its keys otherwise. */
  readonly rename?: (host: HostAbilities) => HostAbilities;
  /** Called after each input and each step, when the playable may have changed. */
  readonly onStep?: () => void;
  /** For the keys that only the host can answer. A playable that has finished asks to "quit". */
  readonly onShortcut: (shortcut: HostShortcut) => void;
}

/** Joins a playable to a screen. It wakes for input and for deadlines, and sleeps between. */
export class RunLoop {
  private readonly keyboard: Keyboard;
  private readonly controlsPage: ControlsPage;
  private readonly pacer = new Pacer(() => this.parts.playable.canTakeKey);
  private readonly originMs: number;
  private isRunning = false;
  /** The `screenFlags` that the playable was last told. */
  private toldFlags: number | undefined;
  /** The time that the playable has been brought to. */
  private nowMs = 0;
  private drawnAtMs = -Infinity;
  private cancelWaking: (() => void) | undefined;
  /** When the timer should fire, by the calendar, which unlike the steady clock runs through sleep. */
  private dueCalendarMs = Infinity;

  constructor(private readonly parts: LoopParts) {
    this.originMs = parts.clock.steadyMs();
    this.keyboard = new Keyboard({
      bindingOf: (key) => this.bindingOf(key),
      hold: (bits) => this.hold(bits),
      shortcut: (shortcut) => this.takeShortcut(shortcut),
    });
    parts.playable.onWake = () => this.step();
    this.controlsPage = new ControlsPage(parts.keys, parts.notices, () => this.describeHost());
    parts.notices.onChange = () => parts.clock.after(0, () => this.step());
  }

  /** Undefined for a key that means nothing, which a host may leave to others. */
  bindingOf(key: string): Binding | undefined {
    return bindingOf(this.parts.keys.map, key, this.parts.playable.isInPlay);
  }

  start(): void {
    this.isRunning = true;
    this.step();
  }

  /** Pauses, and settles when all is stored, even if the playable has broken. */
  async stop(): Promise<void> {
    this.isRunning = false;
    this.cancelWaking?.();
    this.pacer.clear();
    try {
      this.pause();
    } finally {
      await this.parts.playable.flush();
    }
  }

  /** Brings the playable up to now, gives it any input, and draws. */
  step(inputs: readonly Input[] = []): void {
    if (!this.isRunning) return;
    const { playable, screen, clock } = this.parts;
    const { keyboard, pacer } = this;
    const nowMs = this.elapsedMs();
    const calendarMs = clock.calendarMs();
    if (calendarMs - this.dueCalendarMs > OVERSLEPT_MS) this.pause();
    if (this.toldFlags !== this.screenFlags) this.describeHost();

    for (const input of inputs) {
      const atMs = Math.min(nowMs, Math.floor((input.steadyMs ?? Infinity) - this.originMs));
      pacer.add(input, Math.max(atMs, this.nowMs));
      this.advance(atMs);
    }
    this.advance(nowMs);
    if (inputs.some((input) => input.type === 'key' && isInterrupt(input.key))) {
      // However many keys are still waiting, this one does not.
      this.parts.onShortcut('interrupt');
    }
    if (!screen.showsPicture) this.pause();
    if (playable.isFinished) this.parts.onShortcut('quit');
    if (!this.isRunning) return;

    this.parts.onStep?.();
    const frameMs = this.draw();
    const dueMs = Math.min(playable.deadlineMs, keyboard.deadlineMs, pacer.deadlineMs, frameMs);
    // From the start of this step, since a stop may come in the middle of it.
    this.dueCalendarMs = calendarMs + dueMs - nowMs;
    this.wakeAt(dueMs);
  }

  private elapsedMs(): number {
    return Math.floor(this.parts.clock.steadyMs() - this.originMs);
  }

  /** Moves on to a time, if that is later, and takes the inputs that are due by then. */
  private advance(toMs: number): void {
    const { keyboard, pacer } = this;
    this.nowMs = Math.max(this.nowMs, toMs);
    this.parts.playable.advance(this.nowMs);
    if (this.nowMs >= keyboard.deadlineMs) keyboard.releaseAll();
    for (let arrival; (arrival = pacer.next(this.nowMs));) {
      this.take(arrival);
      this.controlsPage.serve(this.parts.playable.keyRequest, this.nowMs);
      this.parts.onStep?.();
    }
  }

  private wakeAt(atMs: number): void {
    const { clock } = this.parts;
    const waitMs = Math.max(0, atMs - this.elapsedMs());
    this.cancelWaking?.();
    if (waitMs < Infinity) this.cancelWaking = clock.after(waitMs, () => this.step());
  }

  /** Returns when to draw again, even if the playable has not moved. */
  private draw(): number {
    const { playable, screen, notices, keys } = this.parts;
    if (this.nowMs < this.drawnAtMs + MIN_FRAME_MS) return this.drawnAtMs + MIN_FRAME_MS;
    if (screen.isBehind) return Infinity;
    const lines = notices.linesAt(this.nowMs, playable.isInPlay);
    const captions = { legend: playable.legend(keys.map), notices: lines };
    if (screen.draw(playable.picture(), captions)) this.drawnAtMs = this.nowMs;
    return notices.deadlineMs;
  }

  private take({ input, atMs }: Arrival): void {
    const { playable, screen } = this.parts;
    if (input.type === 'focus-lost') this.pause();
    else if (input.type === 'click') playable.click(input.cell);
    else if (input.type === 'buttons') this.keyboard.holdAlso(input.bits);
    else if (this.controlsPage.takes(input, atMs)) return;
    else if (screen.hasKeyReleases) this.keyboard.track(input);
    else this.keyboard.tap(input, atMs);
  }

  /** A host calls it when its `rename` would give something else. */
  describeHost(): void {
    const { playable, host, keys } = this.parts;
    const flags = (host.flags ?? 0) | abi.HOST_CHANGES_KEYS | abi.HOST_IS_FAST | this.screenFlags;
    const described = { ...host, flags, keyNames: keyNamesOf(keys.map) };
    playable.describeHost(this.parts.rename?.(described) ?? described);
    this.toldFlags = this.screenFlags;
    this.controlsPage.serve(0, this.nowMs);
  }

  /** The HOST_ bits that may change as a terminal answers, or as its window does. */
  private get screenFlags(): number {
    const { hasKeyReleases, isAscii } = this.parts.screen;
    return (hasKeyReleases ? 0 : abi.HOST_LACKS_RELEASES) | (isAscii ? abi.HOST_LACKS_BLOCKS : 0);
  }

  private hold(bits: number): void {
    const { playable, screen } = this.parts;
    playable.hold(screen.showsPicture ? bits : 0);
    // With releases, the timing is left exactly as a Pico's buttons would give it.
    if (bits & abi.ACTION_HARD_DROP && !screen.hasKeyReleases) this.pacer.dropped(this.nowMs);
  }

  private pause(): void {
    this.parts.playable.pause();
    this.keyboard.releaseAll();
  }

  private takeShortcut(shortcut: Shortcut): void {
    if (shortcut !== 'restart') this.parts.onShortcut(shortcut);
    else if (this.parts.screen.showsPicture) this.parts.playable.restart();
  }
}

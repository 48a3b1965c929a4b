// The run loop over a clock, a screen and a store that a test controls.
import assert from 'node:assert/strict';
import { setImmediate } from 'node:timers/promises';
import type { Picomino } from '../../../host-sim/module/picomino.js';
import { screenText } from '../../../host-sim/module/picture.js';
import type { Clock } from '../../../host-sim/play/clock.js';
import { DataKeeper } from '../../../host-sim/play/data-keeper.js';
import type { Stroke } from '../../../host-sim/play/input.js';
import { KeptKeys } from '../../../host-sim/play/kept-keys.js';
import { Notices } from '../../../host-sim/play/notices.js';
import { PlayableGame } from '../../../host-sim/play/playable-game.js';
import { RunLoop } from '../../../host-sim/play/run-loop.js';
import type { Captions, Picture } from '../../../host-sim/play/screen.js';
import type { Store } from '../../../host-sim/play/store.js';
import { WASM } from './game.js';

export class MemoryStore implements Store {
  readonly files = new Map<string, Uint8Array>();
  isFull = false;

  read(name: string, limit: number) {
    return this.files.get(name)?.slice(0, limit);
  }

  write(name: string, bytes: Uint8Array) {
    if (this.isFull) throw new Error('no space left');
    this.files.set(name, bytes);
  }

  rename(name: string, newName: string) {
    this.files.set(newName, this.files.get(name)!);
    this.files.delete(name);
  }

  list(folder: string) {
    const start = folder && `${folder}/`;
    return [...this.files.keys()].flatMap((name) =>
      name.startsWith(start) ? name.slice(start.length) : [],
    );
  }

  async whileLocked(_: string, task: () => void) {
    task();
  }

  placeOf(name = '') {
    return `memory/${name}`;
  }
}

class TestClock implements Clock {
  private static lastStartMs = Date.UTC(2030, 0);
  private readonly startMs = (TestClock.lastStartMs += 3_600_000);
  private readonly timers = new Set<{ atMs: number; task: () => void }>();
  private nowMs = 0;

  steadyMs = () => this.nowMs;
  calendarMs = () => this.startMs + this.nowMs;

  after(waitMs: number, task: () => void) {
    const timer = { atMs: this.nowMs + waitMs, task };
    this.timers.add(timer);
    return () => void this.timers.delete(timer);
  }

  pass(ms: number) {
    const endMs = this.nowMs + ms;
    for (;;) {
      const [next] = [...this.timers].sort((a, b) => a.atMs - b.atMs);
      if (!next || next.atMs > endMs) break;
      this.timers.delete(next);
      this.nowMs = next.atMs;
      next.task();
    }
    this.nowMs = endMs;
  }
}

export class Rig {
  readonly clock = new TestClock();
  readonly notices = new Notices();
  readonly shortcuts: string[] = [];
  readonly screen = {
    showsPicture: true,
    isBehind: false,
    hasKeyReleases: false,
    draw: (_: Picture, captions: Captions) => !(this.captions = captions),
  };
  /** As last drawn. */
  captions: Captions = { legend: [], notices: [] };
  readonly keeper: DataKeeper;
  readonly playable: PlayableGame;
  readonly keys: KeptKeys;
  readonly loop: RunLoop;

  constructor(readonly store = new MemoryStore()) {
    const { clock, notices, screen } = this;
    this.keeper = new DataKeeper(WASM, { store, clock, notices });
    const playable = (this.playable = new PlayableGame(this.keeper.boot(), this.keeper));
    this.keeper.begin(playable.game);
    const keys = (this.keys = new KeptKeys(store, (text) => notices.warn(text)));
    const onShortcut = (shortcut: string) => this.shortcuts.push(shortcut);
    this.loop = new RunLoop({ playable, keys, notices, clock, screen, host: {}, onShortcut });
    this.loop.start();
  }

  get game(): Picomino {
    return this.playable.game;
  }

  /** All in one read. */
  send(keys: string[], stroke?: Stroke): void {
    this.loop.step(keys.map((key) => ({ type: 'key', key, action: 'press', stroke })));
  }

  /** One by one, at a finger's pace. */
  press(...keys: string[]): this {
    for (const key of keys) {
      this.send([key]);
      this.clock.pass(300);
    }
    return this;
  }

  shows(words: string): boolean {
    const { screen, art } = this.game;
    return screenText(screen, art).some((row) => row.replaceAll(' ', '').includes(words));
  }

  /** Moves a menu's cursor down to an item. */
  moveTo(label: string): this {
    for (let moves = 0; moves < 20 && !this.shows(`►${label}`); moves++) this.press('down');
    assert.ok(this.shows(`►${label}`), `the menu has no ${label}`);
    return this;
  }

  choose(label: string): this {
    return this.moveTo(label).press('enter');
  }

  /** Lets writes that are under way finish. */
  async settle(): Promise<void> {
    await setImmediate();
  }
}

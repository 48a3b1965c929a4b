import type { Clock } from './clock.js';
import type { Notices } from './notices.js';
import { messageOf } from '../module/words.js';
import type { Store } from './store.js';

const RETRY_MS = 5000;

type Write = () => void | Promise<void>;

/** Writes to a store, one at a time. What fails is tried again: a full disk may soon have room. */
export class WriteQueue {
  /** By what each writes, so that a later save takes the place of one that is still owed. */
  private readonly owed = new Map<string, Write>();
  private running: Promise<void> = Promise.resolve();
  private warning: string | undefined;
  private cancelRetry: (() => void) | undefined;

  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
    private readonly notices: Notices,
  ) {}

  add(name: string, write: Write): void {
    this.owed.set(name, write);
    this.run();
  }

  /** Settles when everything has been written, or has had one more try. */
  async flush(): Promise<void> {
    this.run();
    for (let awaited; awaited !== this.running;) await (awaited = this.running);
  }

  /** One warning stands for all failures, until the store works again. */
  complain(error: unknown): void {
    this.warning ??= `Cannot save in ${this.store.placeOf()}: ${messageOf(error)}.`;
    this.notices.warn(this.warning);
  }

  private run(): void {
    this.running = this.running.then(() => this.writeOwed());
  }

  private async writeOwed(): Promise<void> {
    if (this.owed.size === 0) return;
    this.cancelRetry?.();
    let hasFailed = false;
    for (const [name, write] of [...this.owed]) {
      try {
        await write();
        if (this.owed.get(name) === write) this.owed.delete(name);
      } catch (error) {
        hasFailed = true;
        this.complain(error);
      }
    }
    if (hasFailed) {
      this.cancelRetry = this.clock.after(RETRY_MS, () => this.run());
    } else if (this.warning !== undefined) {
      this.notices.withdraw(this.warning);
      this.warning = undefined;
    }
  }
}

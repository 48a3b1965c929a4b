// Every way in which a process can end or stop passes through here, so that each of them saves the
// game and gives the terminal back.
import { print, printError, safeLine } from '../system/messages.js';
import { TerminalScreen, type Setup } from './terminal-screen.js';

const HAS_JOB_CONTROL = process.platform !== 'win32';
const ENDING_SIGNALS: NodeJS.Signals[] = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'];
const EXIT_CRASHED = 70;
/** Time for a signal that was sent during a stop to be heard. */
const WAKING_MS = 20;

class Lifetime {
  private readonly screen: TerminalScreen;
  /** Taking and giving back the terminal must not overlap. */
  private turn: Promise<void> = Promise.resolve();
  private state: 'running' | 'suspending' | 'ending' = 'running';
  private crash: Error | undefined;

  constructor(
    private readonly setup: Setup,
    private readonly onEnd: () => void,
  ) {
    this.screen = new TerminalScreen(setup, this);
    for (const signal of ENDING_SIGNALS) process.on(signal, () => this.end(signal));
    process.on('uncaughtException', (error) => this.fail(error));
    if (HAS_JOB_CONTROL) {
      process.on('SIGTSTP', () => this.suspend());
      process.on('SIGCONT', () => this.continued());
    }
    this.inTurn(() => this.screen.show());
  }

  end(signal?: NodeJS.Signals): void {
    if (this.state === 'ending') return;
    this.state = 'ending';
    this.inTurn(() => this.screen.hide());
    this.inTurn(async () => this.setup.playable.end?.());
    void this.turn.then(() => this.leave(signal));
  }

  suspend(): void {
    if (!HAS_JOB_CONTROL || this.state !== 'running') return;
    this.state = 'suspending';
    this.inTurn(async () => {
      await this.screen.hide();
      if (this.state === 'ending') return;
      // The whole group, as the terminal itself would: the shell waits for make or npm, not for us.
      process.removeAllListeners('SIGTSTP');
      process.kill(0, 'SIGTSTP');
      process.on('SIGTSTP', () => this.suspend());
    });
    // `kill %1` wakes the job in the background, where touching the terminal would stop it again.
    this.inTurn(() => new Promise((resolve) => setTimeout(resolve, WAKING_MS)));
    this.inTurn(async () => {
      if (this.state === 'ending') return;
      this.state = 'running';
      await this.screen.show();
    });
  }

  private continued(): void {
    this.inTurn(async () => {
      if (this.state !== 'running') return;
      this.screen.terminal.reclaim();
      await this.screen.layOut();
    });
  }

  private inTurn(task: () => Promise<void>): void {
    this.turn = this.turn.then(task).catch((error: unknown) => this.fail(error));
  }

  private fail(error: unknown): void {
    this.crash ??= error instanceof Error ? error : new Error(String(error));
    this.end();
  }

  private leave(signal: NodeJS.Signals | undefined): void {
    const { notices, explain } = this.setup;
    for (const line of notices.logged) printError(`trace: ${safeLine(line)}`);
    for (const warning of notices.warnings) printError(warning);
    if (this.crash) {
      printError(explain?.(this.crash) ?? `crashed: ${this.crash.stack ?? this.crash.message}`);
      process.exit(EXIT_CRASHED);
    }
    for (const farewell of notices.farewells.values()) print(farewell);
    this.onEnd();
    if (!signal) process.exit();
    // A shell tells a program that was killed from one that chose to exit.
    process.removeAllListeners(signal);
    process.kill(process.pid, HAS_JOB_CONTROL ? signal : 'SIGTERM');
  }
}

/** Takes over the terminal and the process. `onEnd` runs last, with the terminal given back. */
export function playInTerminal(setup: Setup, onEnd: () => void = () => undefined): void {
  new Lifetime(setup, onEnd);
}

// Another program that speaks TBP. Whatever it does, it cannot hold up or outlive this one.
import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process';
import {
  type BotMessage,
  type GameMessage,
  LineReader,
  ProtocolError,
  readBotMessage,
  excerpt,
} from '../../module/tbp/messages.js';
import { causeOf } from '../../system/messages.js';

/** More than this between two questions is a flood. */
const MOST_LINES = 1000;
const MOST_CHARACTERS = 4 << 20;
/** How long it has to leave by itself, and for its last words to arrive when it has. */
const GRACE_MS = 200;
const KEPT_STDERR = 1000;
const IS_WINDOWS = process.platform === 'win32';

/** What a bot did that loses it the match, as the rest of a sentence that begins with its name. */
export class BotFault extends Error {}

const running = new Set<BotProcess>();

/** Safe to call from an exit handler. */
export function killBots(): void {
  for (const bot of running) bot.kill();
}
process.on('exit', killBots);

/** The terminal's signals do not reach the bots' process groups. Returns a way to undo this. */
export function endBotsOnSignals(): () => void {
  const signals = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
  const end = (signal: NodeJS.Signals): void => {
    killBots();
    process.kill(process.pid, signal);
  };
  for (const signal of signals) process.once(signal, end);
  return () => signals.forEach((signal) => process.off(signal, end));
}

export class BotProcess {
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly reader = new LineReader();
  private inbox: BotMessage[] = [];
  private unasked = { lines: 0, characters: 0 };
  private stderr = '';
  private fault: BotFault | undefined;
  private wake = (): void => undefined;

  constructor(command: string) {
    // In a process group of its own, so that whatever it starts can be ended with it.
    this.child = spawn(command, { shell: true, detached: !IS_WINDOWS, windowsHide: true });
    running.add(this);
    const { child } = this;
    child.stdout.setEncoding('utf8').on('data', (text: string) => this.read(text));
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.stderr = (this.stderr + text).slice(-KEPT_STDERR);
    });
    // A write fails when the bot has gone, and its exit says more about that.
    child.stdin.on('error', () => undefined);
    child.on('error', (error) => this.fail(`could not be started: ${causeOf(error)}`));
    child.on('close', () => this.failByExit());
    // Its pipes stay open if it leaves a process behind.
    child.on('exit', () => setTimeout(() => this.failByExit(), GRACE_MS).unref());
  }

  send(message: GameMessage): void {
    if (!this.fault) this.child.stdin.write(`${JSON.stringify(message)}\n`);
  }

  /** Sends a question, if there is one, and waits for its answer. Throws a BotFault. */
  async ask<Type extends BotMessage['type']>(
    question: GameMessage | null,
    answer: Type,
    timeoutMs: number,
  ): Promise<BotMessage & { type: Type }> {
    this.unasked = { lines: 0, characters: 0 };
    if (question) this.send(question);
    // After a stop or a sleep the timer is late, and the answer may be waiting in the pipe.
    let timer = setTimeout(() => {
      timer = setTimeout(() => this.fail(`sent no "${answer}" in ${timeoutMs / 1000} s`), GRACE_MS);
    }, timeoutMs);
    try {
      for (;;) {
        for (let message; (message = this.inbox.shift());) {
          if (message.type === answer) return message as BotMessage & { type: Type };
          if (message.type === 'error') this.fail(`gave up: ${message.reason}`);
        }
        if (this.fault) throw this.fault;
        await new Promise<void>((resolve) => (this.wake = resolve));
      }
    } finally {
      clearTimeout(timer);
    }
  }

  /** Asks it to leave, and makes sure that it has. */
  async close(): Promise<void> {
    this.send({ type: 'quit' });
    this.child.stdin.end();
    const timer = setTimeout(() => this.fail('did not quit'), GRACE_MS);
    while (!this.fault) await new Promise<void>((resolve) => (this.wake = resolve));
    clearTimeout(timer);
  }

  kill(): void {
    const { pid, stdin, stdout, stderr } = this.child;
    if (!running.delete(this) || pid === undefined) return;
    try {
      if (IS_WINDOWS) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
      else process.kill(-pid, 'SIGKILL');
    } catch {
      // All of it has gone already.
    }
    for (const pipe of [stdin, stdout, stderr]) pipe.destroy();
  }

  private read(text: string): void {
    try {
      const lines = this.reader.read(text);
      this.unasked.lines += lines.length;
      this.unasked.characters += text.length;
      for (const line of lines.slice(0, MOST_LINES)) {
        const message = readBotMessage(line);
        if (message) this.inbox.push(message);
      }
      const { unasked } = this;
      if (
        Math.max(unasked.lines, this.inbox.length) > MOST_LINES ||
        unasked.characters > MOST_CHARACTERS
      ) {
        throw new ProtocolError('a flood of messages that nobody asked for');
      }
      this.wake();
    } catch (error) {
      this.inbox = [];
      this.fail(`sent ${causeOf(error)}`);
    }
  }

  private failByExit(): void {
    const { exitCode, signalCode } = this.child;
    const how = signalCode ? `was ended by ${signalCode}` : `exited with status ${exitCode}`;
    const lastWords = this.stderr.trim().split('\n').at(-1);
    this.fail(lastWords ? `${how} (${excerpt(lastWords)})` : how);
  }

  private fail(reason: string): void {
    this.fault ??= new BotFault(reason);
    this.kill();
    this.wake();
  }
}

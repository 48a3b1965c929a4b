// A terminal window for tests: a real pty, with @xterm/headless reading what arrives.
import { setTimeout as delay } from 'node:timers/promises';
import xterm from '@xterm/headless';
import { type IPty, spawn } from 'node-pty';
import { CLI, cleanEnv } from './command.js';
import { newFolder } from './folders.js';

export const KEYS = {
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  enter: '\r',
  focusLost: '\x1b[O',
};

export interface WindowOptions {
  readonly columns?: number;
  readonly rows?: number;
  readonly data?: string;
  readonly env?: Record<string, string>;
  readonly cwd?: string;
  /** What the window claims beyond a plain xterm. */
  readonly graphics?: 'kitty' | 'sixel';
  readonly cell?: { width: number; height: number };
  readonly kittyKeys?: boolean;
  /** It answers no question at all. */
  readonly silent?: boolean;
}

const PATIENCE_MS = 30_000;
const open = new Set<Window>();

/** For `afterEach`, so that a failed test leaves nothing running. */
export function closeWindows(): void {
  for (const window of open) window.pty.kill('SIGKILL');
}

export class Window {
  readonly pty: IPty;
  readonly terminal: xterm.Terminal;
  readonly data: string;
  readonly spawnedAtMs: number;
  /** Everything that the program has written. */
  output = '';
  exit: { exitCode: number; signal?: number } | undefined;
  /** Kitty keyboard flags that have been pushed and not popped. */
  readonly keyboardStack: number[] = [];
  /** While this is a list, answers wait in it, as on a link that has stalled. */
  heldAnswers: string[] | undefined;

  static play(args: string[] = [], options: WindowOptions = {}): Window {
    return new Window([process.execPath, CLI, ...args], options);
  }

  constructor(
    [file, ...args]: string[],
    private readonly options: WindowOptions = {},
  ) {
    const { columns: cols = 80, rows = 24, cwd } = options;
    this.data = options.data ?? newFolder();
    const env = { ...cleanEnv(this.data), ...options.env };
    this.terminal = new xterm.Terminal({ cols, rows, allowProposedApi: true, logLevel: 'off' });
    this.spawnedAtMs = performance.now();
    this.pty = spawn(file!, args, { cols, rows, cwd, env, name: env.TERM });
    open.add(this);
    this.addAbilities();
    this.terminal.onData((answer) => this.answer(answer));
    this.pty.onData((text) => {
      this.output += text;
      // @xterm/headless has no hook for APC strings.
      if (options.graphics === 'kitty' && text.includes('a=q')) this.answer('\x1b_Gi=31;OK\x1b\\');
      this.terminal.write(text);
    });
    this.pty.onExit((exit) => {
      open.delete(this);
      this.terminal.write('', () => (this.exit = exit));
    });
  }

  get lines(): string[] {
    const buffer = this.terminal.buffer.active;
    return Array.from({ length: this.terminal.rows }, (_, row) =>
      buffer.getLine(buffer.baseY + row)!.translateToString(false, 0, this.terminal.cols),
    );
  }

  get text(): string {
    return this.lines.map((line) => line.trimEnd()).join('\n');
  }

  cell(column: number, row: number): xterm.IBufferCell {
    return this.terminal.buffer.active.getLine(row)!.getCell(column)!;
  }

  type(text: string): void {
    this.pty.write(text);
  }

  /** Both count from 0. */
  click(x: number, y: number): void {
    this.type(`\x1b[<0;${x + 1};${y + 1}M\x1b[<0;${x + 1};${y + 1}m`);
  }

  clickOn(word: string): void {
    const row = this.lines.findIndex((line) => line.includes(word));
    this.click(this.lines[row]!.indexOf(word), row);
  }

  resize(columns: number, rows: number): void {
    this.terminal.resize(columns, rows);
    this.pty.resize(columns, rows);
  }

  releaseAnswers(): void {
    const answers = this.heldAnswers ?? [];
    this.heldAnswers = undefined;
    this.type(answers.join(''));
  }

  async until(what: string, isTrue: () => unknown, patienceMs = PATIENCE_MS): Promise<void> {
    const giveUpAt = performance.now() + patienceMs;
    while (!isTrue()) {
      if (performance.now() > giveUpAt) throw new Error(`never saw ${what} in:\n${this.text}`);
      await delay(5);
    }
  }

  /** Spaces are ignored, since the wide font spreads its letters. */
  shows(words: string): boolean {
    return this.text.replaceAll(' ', '').includes(words.replaceAll(' ', ''));
  }

  async sees(words: string, patienceMs?: number): Promise<void> {
    // A frame goes out colour by colour, so one word may come before its neighbours.
    const isWhole = (): boolean => !this.terminal.modes.synchronizedOutputMode;
    await this.until(JSON.stringify(words), () => isWhole() && this.shows(words), patienceMs);
  }

  /** Waits until all that has arrived has been shown and answered. */
  settled(): Promise<void> {
    return new Promise((resolve) => this.terminal.write('', resolve));
  }

  async ended(): Promise<{ exitCode: number; signal?: number }> {
    await this.until('the end', () => this.exit);
    return this.exit!;
  }

  async quit(): Promise<number> {
    this.type('q');
    return (await this.ended()).exitCode;
  }

  private answer(text: string): void {
    if (this.options.silent) return;
    if (this.heldAnswers) this.heldAnswers.push(text);
    else if (open.has(this)) this.type(text);
  }

  private addAbilities(): void {
    const { graphics, kittyKeys, cell = { width: 10, height: 20 } } = this.options;
    const on = (id: xterm.IFunctionIdentifier, act: (first: unknown) => unknown): void => {
      this.terminal.parser.registerCsiHandler(id, ([first]) => (act(first), true));
    };
    if (graphics) {
      this.terminal.options.windowOptions = { getCellSizePixels: true };
      on({ final: 't' }, () => this.answer(`\x1b[6;${cell.height};${cell.width}t`));
    }
    if (graphics === 'sixel') on({ final: 'c' }, () => this.answer('\x1b[?62;4c'));
    on({ prefix: '>', final: 'u' }, (flags) => this.keyboardStack.push(Number(flags)));
    on({ prefix: '<', final: 'u' }, () => this.keyboardStack.pop());
    on({ prefix: '?', final: 'u' }, () => {
      if (kittyKeys) this.answer(`\x1b[?${this.keyboardStack.at(-1) ?? 0}u`);
    });
  }
}

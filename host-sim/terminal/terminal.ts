import {
  type Abilities,
  ROLL_CALL,
  SIZE_QUESTIONS,
  type Size,
  answersRollCall,
  learn,
  questions,
} from './abilities.js';
import { Backlog } from './backlog.js';
import * as codes from './codes.js';
import type { TerminalEvent, UserEvent } from './events.js';
import { InputParser } from './parser.js';

/** The most that a silent terminal delays the first screen. Later answers still count. */
const FIRST_ANSWER_MS = 70;
/** How long to swallow reports on the way out, from a terminal that answers and one that has not. */
const LAST_ANSWER_MS = 2000;
const LAST_SILENCE_MS = 200;
/** An answer is lost if it has not come by this time, plus that of a 9600-baud line. */
const LOST_ANSWER_MS = 2000;
const SLOWEST_BYTES_PER_MS = 1;

const REPORTS = [
  codes.MODE_MOUSE_BUTTONS,
  codes.MODE_MOUSE_IN_CELLS,
  codes.MODE_FOCUS,
  codes.MODE_BRACKETED_PASTE,
];
/** Kitty keyboard: every key as a sequence, with releases and with its place on the keyboard. */
const PUSH_KEYBOARD = `${codes.CSI}>15u`;
const POP_KEYBOARD = `${codes.CSI}<u`;

// The alternate screen has its own keyboard stack, so the push and the pop both happen on it.
const TAKE =
  codes.setModes(codes.MODE_ALTERNATE_SCREEN, ...REPORTS) +
  codes.resetModes(codes.MODE_CURSOR, codes.MODE_AUTOWRAP) +
  PUSH_KEYBOARD;
const GIVE_BACK =
  POP_KEYBOARD +
  codes.resetModes(codes.MODE_MOUSE_IN_PIXELS, ...REPORTS) +
  codes.CLEAR_SCREEN +
  codes.setModes(codes.MODE_CURSOR, codes.MODE_AUTOWRAP) +
  codes.resetModes(codes.MODE_ALTERNATE_SCREEN);

export interface TerminalListener {
  /** What one read brought. */
  input(events: UserEvent[]): void;
  /** The size or the abilities have changed, so what was drawn may be gone. */
  changed(): void;
  /** The terminal can take another frame. */
  caughtUp(): void;
  hungUp(): void;
}

/** Refuses to go on where nobody could play. */
export function requireTerminal(alternative: string): void {
  const lack = !process.stdin.isTTY
    ? 'standard input is not one'
    : !process.stdout.isTTY
      ? 'standard output is not one'
      : process.env.TERM === 'dumb' && 'this one cannot move its cursor (TERM=dumb)';
  if (lack) throw new Error(`this needs a terminal, and ${lack}. ${alternative}`);
}

/** Standard input and output as a full screen: taken over, then given back as they were. */
export class Terminal {
  abilities: Abilities = {};

  private readonly parser = new InputParser();
  private readonly backlog = new Backlog();
  private isTaken = false;
  /** Answers are gathered up to the next roll call, so that the picture is laid out only once. */
  private learned: Abilities = {};
  private onAllAnswered: (() => void) | undefined;
  private parserTimer: NodeJS.Timeout | undefined;
  private lostAnswerTimer: NodeJS.Timeout | undefined;

  constructor(private readonly listener: TerminalListener) {
    process.stdin.on('data', (bytes: Buffer) => this.read(bytes));
    process.stdin.on('end', () => listener.hungUp());
    process.stdin.on('error', () => listener.hungUp());
    process.stdout.on('error', () => listener.hungUp());
    process.stdout.on('resize', () => this.resized());
    process.on('exit', () => this.leaveScreen());
  }

  /** In character cells. A serial line reports none, and is taken for the usual size. */
  get size(): Size {
    return { width: process.stdout.columns || 80, height: process.stdout.rows || 24 };
  }

  /** While this is true, drop frames. */
  get isBehind(): boolean {
    return this.backlog.isFull;
  }

  async take(): Promise<void> {
    this.reclaim();
    process.stdin.resume();
    this.isTaken = true;
    process.stdout.write(TAKE + questions(process.env) + codes.CLEAR_SCREEN + this.rollCall());
    await this.allAnswered(FIRST_ANSWER_MS);
  }

  /** Also for after a stop that gave no warning, when the shell has put its own settings back. */
  reclaim(): void {
    process.stdin.setRawMode(false);
    process.stdin.setRawMode(true);
    // A resize during a stop was signalled to the shell, and Node reads the size only on that signal.
    process.emit('SIGWINCH', 'SIGWINCH');
  }

  /** Reports already on their way are read here, so that none is left for the shell's prompt. */
  async giveBack(): Promise<void> {
    if (!this.isTaken) return;
    this.leaveScreen();
    process.stdout.write(this.rollCall());
    await this.allAnswered(this.backlog.isAnswering ? LAST_ANSWER_MS : LAST_SILENCE_MS);
    this.backlog.forget();
    process.stdin.setRawMode(false);
    process.stdin.pause();
  }

  /** Sends a frame, to be shown all at once where the terminal offers that. */
  draw(frame: string): void {
    if (frame === '' || !this.isTaken) return;
    const whole = this.abilities.synchronized
      ? codes.setModes(codes.MODE_SYNCHRONIZED) + frame + codes.resetModes(codes.MODE_SYNCHRONIZED)
      : frame;
    this.backlog.sent(Buffer.byteLength(whole));
    process.stdout.write(this.backlog.needsRollCall ? whole + this.rollCall() : whole);
  }

  private leaveScreen(): void {
    if (!this.isTaken) return;
    this.isTaken = false;
    const freeImages = this.abilities.kittyGraphics ? codes.FREE_KITTY_IMAGES : '';
    process.stdout.write(freeImages + GIVE_BACK);
  }

  private rollCall(): string {
    this.backlog.asked();
    clearTimeout(this.lostAnswerTimer);
    this.lostAnswerTimer = setTimeout(
      () => {
        if (!this.backlog.isFull) return;
        this.backlog.forget();
        this.listener.caughtUp();
      },
      LOST_ANSWER_MS + this.backlog.bytes / SLOWEST_BYTES_PER_MS,
    ).unref();
    return ROLL_CALL;
  }

  private allAnswered(limitMs: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, limitMs);
      this.onAllAnswered = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }

  private resized(): void {
    if (!this.isTaken) return;
    if (this.backlog.isAnswering) process.stdout.write(SIZE_QUESTIONS + this.rollCall());
    this.listener.changed();
  }

  private read(bytes: Buffer): void {
    const events = this.parser.feed(bytes.toString('latin1'));
    clearTimeout(this.parserTimer);
    if (this.parser.patienceMs < Infinity) {
      const expire = (): void => this.deliver(this.parser.expire());
      this.parserTimer = setTimeout(expire, this.parser.patienceMs).unref();
    }
    this.deliver(events);
  }

  private deliver(events: TerminalEvent[]): void {
    for (const event of events) if (event.type === 'reply') this.takeReply(event.text);
    const input = events.filter((event) => event.type !== 'reply');
    if (this.isTaken && input.length > 0) this.listener.input(input);
  }

  private takeReply(reply: string): void {
    this.learned = learn(this.learned, reply);
    if (!answersRollCall(reply)) return;
    this.backlog.answered();
    if (!this.backlog.awaitsAnswer) this.onAllAnswered?.();
    if (JSON.stringify(this.learned) === JSON.stringify(this.abilities)) {
      this.listener.caughtUp();
    } else {
      this.abilities = this.learned;
      this.listener.changed();
    }
  }
}

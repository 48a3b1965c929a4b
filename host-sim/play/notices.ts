const PASSING_MS = 5000;
const LOG_LINES_SHOWN = 6;
const LOG_LINES_KEPT = 200;

/** What the host has to say beside the picture. */
export class Notices {
  onChange: () => void = () => undefined;
  /** A terminal prints these again on leaving. */
  readonly warnings = new Set<string>();
  readonly farewells = new Map<string, string>();
  /** The latest lines of the log. */
  readonly logged: string[] = [];
  /** When `linesAt` will next give something else by itself. */
  deadlineMs = Infinity;

  private status: readonly string[] = [];
  private passing: string[] = [];
  private waitsForPlay = false;

  linesAt(nowMs: number, isInPlay: boolean): string[] {
    if (nowMs >= this.deadlineMs) this.passing = [];
    if (isInPlay) this.waitsForPlay = false;
    const untilMs = Math.min(this.deadlineMs, nowMs + PASSING_MS);
    this.deadlineMs = this.passing.length > 0 && !this.waitsForPlay ? untilMs : Infinity;
    return [
      ...this.passing,
      ...this.status,
      ...this.warnings,
      ...this.logged.slice(-LOG_LINES_SHOWN),
    ];
  }

  /** Stays until it is withdrawn, and is said once however often it happens. */
  warn(text: string): void {
    this.warnings.add(text);
    this.onChange();
  }

  withdraw(warning: string): void {
    if (this.warnings.delete(warning)) this.onChange();
  }

  /** Stays until later lines push it out. It asks for no step, since the module's calls bring it. */
  log(line: string): void {
    if (this.logged.push(line) > LOG_LINES_KEPT) this.logged.shift();
  }

  /** Stays until the next status. */
  setStatus(lines: readonly string[]): void {
    this.status = lines;
    this.onChange();
  }

  /** Goes away by itself. With a topic it waits for the next game to do so, and is also a farewell. */
  mention(text: string, topic?: string): void {
    if (topic !== undefined) this.farewells.set(topic, text);
    this.passing = [text];
    this.waitsForPlay = topic !== undefined;
    this.deadlineMs = Infinity;
    this.onChange();
  }
}

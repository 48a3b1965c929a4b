const PASSING_MS = 5000;

/** What the simulator has to say beside the picture. */
export class Notices {
  onChange: () => void = () => undefined;
  /** To print again when the terminal has been given back. */
  readonly warnings = new Set<string>();

  private status: readonly string[] = [];
  private passing: string[] = [];
  private timer: NodeJS.Timeout | undefined;

  get lines(): string[] {
    return [...this.passing, ...this.status, ...this.warnings];
  }

  /** Stays to the end, and is said once however often it happens. */
  warn(text: string): void {
    this.warnings.add(text);
    this.onChange();
  }

  /** Stays until the next status. */
  setStatus(lines: readonly string[]): void {
    this.status = lines;
    this.onChange();
  }

  /** Goes away by itself. */
  mention(text: string): void {
    this.passing = [text];
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.passing = [];
      this.onChange();
    }, PASSING_MS).unref();
    this.onChange();
  }
}

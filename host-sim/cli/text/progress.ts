/** Work that is over sooner than this shows nothing. */
const QUIET_MS = 500;

/** Shows how far a long task has got, on standard error: in place, or in a log as a line a tenth. */
export class Progress {
  private readonly startMs = performance.now();
  private shown = -1;

  constructor(private readonly label: string) {}

  /** `share` runs from 0 to 1. */
  set(share: number): void {
    const step = process.stderr.isTTY ? 1 : 10;
    const percent = Math.floor((share * 100) / step) * step;
    if (percent === this.shown || performance.now() - this.startMs < QUIET_MS) return;
    this.shown = percent;
    const line = `${this.label}: ${percent}%`;
    process.stderr.write(process.stderr.isTTY ? `\r${line}` : `${line}\n`);
  }

  end(): void {
    if (this.shown < 0) return;
    this.set(1);
    if (process.stderr.isTTY) process.stderr.write('\n');
  }
}

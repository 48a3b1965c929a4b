/** With the Pico's own loader: quad reads at half the system clock. */
export const CACHE_MISS_CYCLES = 55;
/** The flash's clocks to fetch a line: with four wires and no command, and with the 03h command. */
const QUAD_READ_CLOCKS = 28;
const PLAIN_READ_CLOCKS = 96;
const SETS = 1024;

/** Execute-in-place: the window onto flash, and its 16 KiB two-way cache of 8-byte lines. */
export class Xip {
  /** False from reset until boot2 has run, and while flash is being written. */
  enabled = false;
  misses = 0;
  missCycles = CACHE_MISS_CYCLES;
  /** Each set's two lines, the more recently used first. */
  private readonly lines = new Int32Array(2 * SETS).fill(-1);

  /** The extra cycles that a read costs. */
  read(offset: number): number {
    const { lines } = this;
    const line = offset >> 3;
    const set = (line & (SETS - 1)) << 1;
    const recent = lines[set] as number;
    if (recent === line) return 0;
    const hit = lines[set + 1] === line;
    lines[set] = line;
    lines[set + 1] = recent;
    if (hit) return 0;
    this.misses++;
    return this.missCycles;
  }

  /** As boot2 has set the flash interface up. */
  setSpeed(isQuad: boolean, divider: number): void {
    this.missCycles = (isQuad ? QUAD_READ_CLOCKS : PLAIN_READ_CLOCKS) * divider - 1;
  }

  flush(): void {
    this.lines.fill(-1);
  }
}

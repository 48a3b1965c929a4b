export const CACHE_MISS_CYCLES = 55;
const SETS = 1024;

/** Execute-in-place: the window onto flash, and its 16 KiB two-way cache of 8-byte lines. */
export class Xip {
  /** False from reset until boot2 has run, and while flash is being written. */
  enabled = false;
  misses = 0;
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
    return CACHE_MISS_CYCLES;
  }

  flush(): void {
    this.lines.fill(-1);
  }
}

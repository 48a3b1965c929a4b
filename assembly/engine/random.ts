const GOLDEN_RATIO: u32 = 0x9e3779b9;

/** MurmurHash3's 32-bit finaliser. */
export function mix(value: u32): u32 {
  value = (value ^ (value >> 16)) * 0x85ebca6b;
  value = (value ^ (value >> 13)) * 0xc2b2ae35;
  return value ^ (value >> 16);
}

/** Each has a generator of its own, so that drawing from one never changes another. */
export const enum Draws {
  Pieces = 1,
  Rubble,
  Tints,
  /** A bot's mistakes. */
  Slips,
}

/** A counter put through `mix`. Replays depend on it: see docs/formats.md. */
@unmanaged
export class Random {
  private state: u32;

  seed(seed: u32, draws: Draws): void {
    this.state = mix(seed) ^ mix(draws);
  }

  below(limit: u32): i32 {
    this.state += GOLDEN_RATIO;
    return mix(this.state) % limit;
  }
}

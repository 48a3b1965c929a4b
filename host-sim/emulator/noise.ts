/** Repeatable rubbish, for memory that nobody has written: a 32-bit xorshift. */
export class Noise {
  private state: number;

  constructor(seed: number) {
    this.state = Math.imul(seed + 1, 0x9e3779b1) || 1;
  }

  word(): number {
    this.state ^= this.state << 13;
    this.state ^= this.state >>> 17;
    this.state ^= this.state << 5;
    return this.state >>> 0;
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    return this.word() / 2 ** 32;
  }

  fill(memory: Uint8Array | Uint16Array): void {
    for (let index = 0; index < memory.length; index++) memory[index] = this.word() >>> 8;
  }
}

const BYTES_PER_ROLL_CALL = 1024;
const MAX_UNCONFIRMED_BYTES = 4096;

/**
 * Counts the bytes that are still on their way to the terminal. The buffers of a pty and of ssh
 * hold many seconds of frames, so only the terminal's own answer shows that it has kept up.
 */
export class Backlog {
  /** Whether the terminal has ever answered. One that has not is never waited for. */
  isAnswering = false;
  /** For each roll call not yet answered, the bytes between it and the one before. */
  private batches: number[] = [];
  private sinceRollCall = 0;

  get bytes(): number {
    return this.batches.reduce((sum, bytes) => sum + bytes, this.sinceRollCall);
  }

  get isFull(): boolean {
    return this.isAnswering && this.bytes >= MAX_UNCONFIRMED_BYTES;
  }

  get needsRollCall(): boolean {
    return this.isAnswering && this.sinceRollCall >= BYTES_PER_ROLL_CALL;
  }

  get awaitsAnswer(): boolean {
    return this.batches.length > 0;
  }

  sent(bytes: number): void {
    this.sinceRollCall += bytes;
  }

  asked(): void {
    this.batches.push(this.sinceRollCall);
    this.sinceRollCall = 0;
  }

  answered(): void {
    this.isAnswering = true;
    this.batches.shift();
  }

  /** Gives up on answers that were lost. */
  forget(): void {
    this.batches = [];
    this.sinceRollCall = 0;
  }
}

import { NANOS_PER_MS } from './clock.js';
import type { EmulatedPico } from './pico.js';

/** Less than a byte takes at 115,200 baud, so neither Pico runs past one that is on its way. */
const TURN_MS = 0.08;

/** Three wires between two Picos: each one's TX to the other's RX, and ground. */
export class LinkWire {
  /** Sees each byte as it leaves. It gives the byte that arrives, or undefined to lose it. */
  onByte: (byte: number, from: EmulatedPico) => number | undefined = (byte) => byte;

  /** How far the other's clock is ahead of the first one's. They meet only in `run`. */
  private aheadMs: number | undefined;

  constructor(
    private readonly one: EmulatedPico,
    private readonly other: EmulatedPico,
  ) {
    this.join(one, other, 1);
    this.join(other, one, -1);
  }

  /** Runs both, by turns. What a Pico sends while it is run by itself is lost. */
  run(ms: number): void {
    const { one, other } = this;
    const endMs = one.nowMs + ms;
    const aheadMs = (this.aheadMs = other.nowMs - one.nowMs);
    for (let atMs = one.nowMs; atMs < endMs;) {
      atMs = Math.min(endMs, atMs + TURN_MS);
      one.run(atMs - one.nowMs);
      other.run(atMs + aheadMs - other.nowMs);
    }
    this.aheadMs = undefined;
  }

  private join(from: EmulatedPico, to: EmulatedPico, sign: 1 | -1): void {
    from.onLinkByte = ({ byte: sent, nanos }): void => {
      const byte = this.onByte(sent, from);
      if (byte === undefined || this.aheadMs === undefined || to.state !== 'running') return;
      to.machine.link.arrive({ byte, nanos }, (from.nowMs + sign * this.aheadMs) * NANOS_PER_MS);
    };
  }
}

import { NANOS_PER_MS } from './clock.js';
import type { EmulatedPico } from './pico.js';

/** Less than a byte takes at 115,200 baud, so neither Pico runs past one that is on its way. */
const TURN_MS = 0.08;

/** Three wires between two Picos: each one's TX to the other's RX, and ground. */
export class LinkWire {
  isPluggedIn = true;
  /** Sees each byte as it leaves. It gives the byte that arrives, or undefined to lose it. */
  onByte: (byte: number, from: EmulatedPico) => number | undefined = (byte) => byte;

  constructor(readonly picos: readonly [EmulatedPico, EmulatedPico]) {
    const [one, other] = picos;
    this.join(one, other);
    this.join(other, one);
  }

  /** Runs both, by turns. Time must pass for them in no other way. */
  run(ms: number): void {
    const startsMs = this.picos.map(({ nowMs }) => nowMs);
    for (let doneMs = 0; doneMs < ms;) {
      doneMs = Math.min(ms, doneMs + TURN_MS);
      this.picos.forEach((pico, index) => pico.run((startsMs[index] ?? 0) + doneMs - pico.nowMs));
    }
  }

  private join(from: EmulatedPico, to: EmulatedPico): void {
    const aheadMs = to.nowMs - from.nowMs;
    from.onLinkByte = ({ byte: sent, nanos }): void => {
      const byte = this.onByte(sent, from);
      if (byte === undefined || !this.isPluggedIn || to.state !== 'running') return;
      to.machine.link.arrive({ byte, nanos }, (from.nowMs + aheadMs) * NANOS_PER_MS);
    };
  }
}

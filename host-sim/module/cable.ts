// A host's whole part in a duel: it carries bytes to and from two rings in the module's memory.
import * as abi from '../../assembly/interface.js';

/** A module's end of whatever joins it to another. With a module that plays no duels it is inert. */
export class CableEnd {
  /** `wake` calls the module's `update` with the time and the held bits of its last call. */
  constructor(
    private readonly memory: DataView,
    private readonly wake: () => void,
  ) {}

  get playsDuels(): boolean {
    return this.word(abi.PORT_INTERFACE_REVISION) >= 2 && this.word(abi.PORT_CABLE_IN) !== 0;
  }

  /** A DUEL_ value. */
  get state(): number {
    return this.playsDuels ? this.word(abi.PORT_DUEL) : abi.DUEL_CLOSED;
  }

  /** Says by what the module is joined: a CABLE_ kind. */
  plugIn(kind: number): void {
    if (!this.playsDuels) return;
    this.memory.setUint32(abi.PORT_CABLE_KIND, kind, true);
    this.wake();
  }

  /** Hands over bytes from the other side. They arrive at the time of the last `update`. */
  receive(bytes: Uint8Array): void {
    if (!this.playsDuels) return;
    const ring = this.word(abi.PORT_CABLE_IN);
    for (let start = 0; start < bytes.length; start += abi.RING_CAPACITY) {
      let written = this.word(ring + abi.RING_WRITTEN);
      for (const byte of bytes.subarray(start, start + abi.RING_CAPACITY)) {
        this.memory.setUint8(ring + abi.RING_DATA + (written++ % abi.RING_CAPACITY), byte);
      }
      this.memory.setUint32(ring + abi.RING_WRITTEN, written, true);
      this.wake();
    }
  }

  /** Takes what the module has for the other side. Any call into it may leave some. */
  take(): Uint8Array {
    if (!this.playsDuels) return new Uint8Array();
    const ring = this.word(abi.PORT_CABLE_OUT);
    const read = this.word(ring + abi.RING_READ);
    const written = this.word(ring + abi.RING_WRITTEN);
    this.memory.setUint32(ring + abi.RING_READ, written, true);
    return new Uint8Array(Math.min((written - read) >>> 0, abi.RING_CAPACITY)).map((_, index) =>
      this.memory.getUint8(ring + abi.RING_DATA + ((read + index) % abi.RING_CAPACITY)),
    );
  }

  private word(address: number): number {
    return this.memory.getUint32(address, true);
  }
}

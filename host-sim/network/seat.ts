// The host's one seat: who holds it, and the bytes to and from them.
import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import type { WebSocket } from 'ws';
import { CABLE_NETWORK } from '../../assembly/interface.js';
import type { Carrier } from '../play/playable-duel.js';
import * as terms from './terms.js';

const FAREWELL_MS = 500;
/** A guest that reads nothing must not fill the host's memory. */
const MOST_UNSENT_BYTES = 16 * 1024;

export class Seat implements Carrier {
  readonly kind = CABLE_NETWORK;
  onBytes: (bytes: Uint8Array) => void = () => undefined;
  /** A guest has come or gone. */
  onChange: () => void = () => undefined;
  /** While this is true, a guest who was cut off is the only one who may sit down. */
  isWorthKeeping: () => boolean = () => false;

  private socket: WebSocket | undefined;
  /** Of the last guest, unless they quit. */
  private claim: terms.Claim | undefined;

  get isOccupied(): boolean {
    return this.socket !== undefined;
  }

  /** Seats the guest, or closes the socket with the reason. Returns whether it is seated. */
  offer(socket: WebSocket, claim: terms.Claim): boolean {
    const refusal = this.refusalOf(claim);
    if (refusal === undefined) this.seat(socket, claim);
    else socket.close(refusal);
    return refusal === undefined;
  }

  send(bytes: Uint8Array): void {
    if (this.socket && this.socket.bufferedAmount < MOST_UNSENT_BYTES) this.socket.send(bytes);
  }

  async close(): Promise<void> {
    const { socket } = this;
    if (!socket) return;
    socket.close(terms.CLOSE_LEFT);
    const closed = once(socket, 'close').catch(() => undefined);
    await Promise.race([closed, delay(FAREWELL_MS, undefined, { ref: false })]);
  }

  private refusalOf({ ticket, device }: terms.Claim): number | undefined {
    if (!this.claim || this.claim.ticket === ticket) return undefined;
    if (this.socket) return terms.CLOSE_SEAT_TAKEN;
    return this.claim.device !== device && this.isWorthKeeping()
      ? terms.CLOSE_SEAT_KEPT
      : undefined;
  }

  private seat(socket: WebSocket, claim: terms.Claim): void {
    // A phone that has changed networks comes back before its old connection is known to be dead.
    const old = this.socket;
    old?.close(terms.CLOSE_REPLACED);
    if (old) setTimeout(() => old.terminate(), FAREWELL_MS).unref();
    [this.socket, this.claim] = [socket, claim];

    const beat = (): void => this.send(new Uint8Array());
    const beating = setInterval(beat, terms.BEAT_MS);
    const silence = setTimeout(() => socket.terminate(), terms.SILENCE_MS);
    socket.on('message', (bytes: Buffer, isBinary) => {
      if (socket !== this.socket || !isBinary) return;
      silence.refresh();
      if (bytes.length > 0) this.onBytes(bytes);
    });
    socket.on('close', (code) => {
      clearInterval(beating);
      clearTimeout(silence);
      if (socket !== this.socket) return;
      this.socket = undefined;
      if (code === terms.CLOSE_LEFT) this.claim = undefined;
      this.onChange();
    });
    beat();
    this.onChange();
  }
}

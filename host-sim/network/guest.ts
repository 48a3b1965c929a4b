// The guest's end of the network, for a page and for `picomino join`. It needs nothing of Node.
import { CABLE_NETWORK } from '../../assembly/interface.js';
import type { Clock } from '../play/clock.js';
import type { Carrier } from '../play/playable-duel.js';
import * as terms from './terms.js';

const FIRST_REDIAL_MS = 250;
const SLOWEST_REDIAL_MS = 2000;
const FAREWELL_MS = 500;
const TICKET_BYTES = 12;

const ENDINGS: Record<number, string> = {
  [terms.CLOSE_LEFT]: 'the host has quit',
  [terms.CLOSE_SEAT_TAKEN]: 'the host already has a guest',
  [terms.CLOSE_SEAT_KEPT]:
    'the seat is kept for the guest of an unfinished match. ' +
    'Go back to that window, or have the host quit the match',
  [terms.CLOSE_REPLACED]: 'your seat has gone to another window of yours',
};

/** What a browser's WebSocket and that of `ws` have in common. */
export interface GuestSocket {
  readonly OPEN: number;
  readonly readyState: number;
  binaryType: string;
  addEventListener(type: 'message', listener: (event: { data: unknown }) => void): void;
  addEventListener(type: 'close', listener: (event: { code: number }) => void): void;
  send(bytes: Uint8Array<ArrayBuffer>): void;
  close(code?: number): void;
}

/** "away" while it tries to connect again. Once it has "ended", it tries no more. */
export type Standing = { is: 'seated' | 'away' } | { is: 'ended'; why: string };

/** What to tell the player: nothing while all is well. */
export function newsOf(standing: Standing): string[] {
  if (standing.is === 'ended') return [`Not connected: ${standing.why}.`];
  return standing.is === 'away' ? ['The host is out of reach. Trying again.'] : [];
}

export function newTicket(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(TICKET_BYTES));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** Where the seat is asked for, given the host's link. */
export function seatAddress(link: string, claim: terms.Claim): string {
  const { protocol, host, pathname } = new URL(link);
  return `${protocol.replace('http', 'ws')}//${host}${pathname}?${new URLSearchParams(claim)}`;
}

export class Guest implements Carrier {
  readonly kind = CABLE_NETWORK;
  onBytes: (bytes: Uint8Array) => void = () => undefined;
  onStanding: (standing: Standing) => void = () => undefined;

  private socket: GuestSocket | undefined;
  private isSeated = false;
  private redialMs = FIRST_REDIAL_MS;
  /** Of the one thing that is awaited: a message, or the time to connect again. */
  private cancelTimer: () => void = () => undefined;

  constructor(
    private readonly connect: () => GuestSocket,
    private readonly clock: Clock,
  ) {
    this.dial();
  }

  send(bytes: Uint8Array): void {
    const { socket } = this;
    if (socket && socket.readyState === socket.OPEN) socket.send(bytes.slice());
  }

  /** Gives the seat up. */
  close(): Promise<void> {
    const socket = this.letGo();
    return new Promise((resolve) => {
      if (!socket) return resolve();
      const cancel = this.clock.after(FAREWELL_MS, resolve);
      socket.addEventListener('close', () => (cancel(), resolve()));
      socket.close(terms.CLOSE_LEFT);
    });
  }

  private dial(): void {
    const socket = (this.socket = this.connect());
    socket.binaryType = 'arraybuffer';
    socket.addEventListener('message', ({ data }) => {
      if (socket === this.socket && data instanceof ArrayBuffer) this.hear(new Uint8Array(data));
    });
    socket.addEventListener('close', ({ code }) => {
      if (socket === this.socket) this.lose(ENDINGS[code]);
    });
    this.awaitMessage();
  }

  private hear(bytes: Uint8Array): void {
    this.awaitMessage();
    if (!this.isSeated) {
      this.isSeated = true;
      this.redialMs = FIRST_REDIAL_MS;
      this.onStanding({ is: 'seated' });
    }
    if (bytes.length === 0) this.send(bytes);
    else this.onBytes(bytes);
  }

  private awaitMessage(): void {
    this.cancelTimer();
    this.cancelTimer = this.clock.after(terms.SILENCE_MS, () => this.lose());
  }

  private lose(why?: string): void {
    this.letGo()?.close();
    if (why !== undefined) return this.onStanding({ is: 'ended', why });
    this.cancelTimer = this.clock.after(this.redialMs, () => this.dial());
    this.redialMs = Math.min(2 * this.redialMs, SLOWEST_REDIAL_MS);
    this.onStanding({ is: 'away' });
  }

  private letGo(): GuestSocket | undefined {
    const { socket } = this;
    this.socket = undefined;
    this.isSeated = false;
    this.cancelTimer();
    return socket;
  }
}

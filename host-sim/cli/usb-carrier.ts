import { setTimeout as delay } from 'node:timers/promises';
import { CABLE_USB } from '../../assembly/interface.js';
import { Link } from '../pico/link.js';
import { SerialWire } from '../pico/serial-wire.js';
import type { Carrier } from '../play/playable-duel.js';
import { safeLine } from '../system/messages.js';
import { greet } from './sync/visit.js';

const RETRY_MS = 500;
/** For the last bytes to leave, since closing a port throws away what waits. */
const FAREWELL_MS = 100;

interface Connection {
  readonly wire: SerialWire;
  readonly link: Link;
}

async function connect(path: string): Promise<Connection> {
  const wire = await SerialWire.open(path);
  try {
    const link = new Link(wire);
    await greet(link, safeLine(path));
    if (await link.lease()) return { wire, link };
    throw new Error(
      `the Pico on ${safeLine(path)} has a firmware or a game that plays no duels. ` +
        'Update it with `picomino flash`, which keeps its save.',
    );
  } catch (error) {
    await wire.close();
    throw error;
  }
}

/** A duel's bytes to and from a Pico's USB port. One that is unplugged is waited for. */
export class UsbCarrier implements Carrier {
  readonly kind = CABLE_USB;
  onBytes: (bytes: Uint8Array) => void = () => undefined;
  onPresence: (isThere: boolean) => void = () => undefined;

  private connection: Connection | undefined;
  private isClosed = false;

  private constructor(readonly path: string) {}

  static async open(path: string): Promise<UsbCarrier> {
    const carrier = new UsbCarrier(path);
    void carrier.keepUp(await connect(path));
    return carrier;
  }

  send(bytes: Uint8Array): void {
    this.connection?.link.carry(bytes);
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await delay(FAREWELL_MS);
    await this.connection?.wire.close();
  }

  private async keepUp(first: Connection): Promise<void> {
    for (this.connection = first; this.connection; this.onPresence(true)) {
      const { link, wire } = this.connection;
      // Outside the link's own turn, so that a fault in the game is not taken for a pulled cable.
      link.onCarried = (bytes) => queueMicrotask(() => this.onBytes(bytes));
      await link.keepLease().catch(() => undefined);
      this.connection = undefined;
      if (this.isClosed) return;
      this.onPresence(false);
      await wire.close();
      this.connection = await this.reconnect();
    }
  }

  private async reconnect(): Promise<Connection> {
    for (;;) {
      await delay(RETRY_MS);
      const connection = await connect(this.path).catch(() => undefined);
      if (connection) return connection;
    }
  }
}

// A serial port as the link's wire, or the socket that an emulated Pico offers in its place.
import { once } from 'node:events';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { connect } from 'node:net';
import type { Duplex } from 'node:stream';
import { promisify } from 'node:util';
import { SerialPort } from 'serialport';
import { safeLine } from '../system/messages.js';
import { TRY_AGAIN, type Wire } from './link.js';

/** USB serial has no speed of its own. Any will do but 1200, which asks a Pico for BOOTSEL. */
const BAUD_RATE = 115_200;

function groupOf(path: string): string {
  try {
    const gid = `${statSync(path).gid}`;
    const groups = readFileSync('/etc/group', 'utf8').split('\n');
    const name = groups.map((line) => line.split(':')).find((group) => group[2] === gid)?.[0];
    if (name && name !== 'root') return name;
  } catch {
    // The usual name is the best advice left.
  }
  return 'dialout';
}

/** serialport gives only the system's wording, with no error code. */
export function whyNotOpen(path: string, message: string): string {
  const shown = safeLine(path);
  if (/permission denied|not permitted/i.test(message)) {
    return (
      `no permission to open ${shown}. Run \`sudo usermod -aG ${groupOf(path)} $USER\`, ` +
      'then log out and in again.'
    );
  }
  // Windows denies access to a port that is in use.
  if (/cannot lock|busy|access denied/i.test(message)) {
    return (
      `${shown} is in use by another program. Close any serial monitor; a modem prober lets go ` +
      'within a minute of plugging in.'
    );
  }
  if (/no such|not found/i.test(message)) {
    return `there is no port ${shown}. Plug the Pico in, or name no port, to have it found.`;
  }
  return `${shown} cannot be opened as a serial port: ${safeLine(message.replace(/^Error:? /, ''))}`;
}

function isSocket(path: string): boolean {
  const isWindowsPipe = /^\\\\[.?]\\pipe\\/i.test(path);
  return isWindowsPipe || (existsSync(path) && statSync(path).isSocket());
}

async function openSocket(path: string): Promise<Duplex> {
  const socket = connect({ path });
  try {
    await once(socket, 'connect');
    return socket;
  } catch (error) {
    const message = `no emulated Pico is at ${safeLine(path)}: \`picomino emulate --usb\` offers one`;
    throw new Error(message, { cause: error });
  }
}

export class SerialWire implements Wire {
  private received: Buffer[] = [];
  private isGone = false;
  private wake: () => void = () => undefined;

  private constructor(private readonly port: Duplex) {
    port.on('data', (bytes: Buffer) => {
      this.received.push(bytes);
      this.wake();
    });
    for (const ending of ['close', 'error']) {
      port.on(ending, () => {
        this.isGone = true;
        this.wake();
      });
    }
  }

  static async open(path: string): Promise<SerialWire> {
    if (path === '') throw new Error('--port needs the path or name of a serial port');
    if (isSocket(path)) return new SerialWire(await openSocket(path));
    const port = new SerialPort({ path, baudRate: BAUD_RATE, autoOpen: false });
    try {
      await promisify(port.open.bind(port))();
    } catch (error) {
      throw new Error(whyNotOpen(path, (error as Error).message), { cause: error });
    }
    // Opening throws away what the Pico says first, and it says that again when DTR rises.
    // A port with no such line, such as a pseudo-terminal, refuses, which does no harm.
    for (const dtr of [false, true]) await new Promise((done) => port.set({ dtr }, done));
    return new SerialWire(port);
  }

  nowMs(): number {
    return performance.now();
  }

  write(bytes: Uint8Array): void {
    if (!this.isGone) this.port.write(bytes);
  }

  async read(timeoutMs: number): Promise<Uint8Array> {
    if (this.received.length === 0 && !this.isGone) {
      let timer;
      await new Promise<void>((wake) => {
        this.wake = wake;
        timer = setTimeout(wake, timeoutMs);
      });
      clearTimeout(timer);
    }
    if (this.received.length === 0 && this.isGone)
      throw new Error(`the Pico was unplugged. ${TRY_AGAIN}`);
    return Buffer.concat(this.received.splice(0));
  }

  async close(): Promise<void> {
    const { port } = this;
    if (!(port instanceof SerialPort)) return void port.destroy();
    // Closing waits for bytes that nothing takes, so they are thrown away first.
    if (port.isOpen) await new Promise((done) => port.flush(done));
    if (port.isOpen) await new Promise((done) => port.close(done));
  }
}

// An emulated Pico's USB serial port, offered as a local socket that `--port` takes.
import { once } from 'node:events';
import { lstatSync, rmSync } from 'node:fs';
import { type Server, type Socket, connect, createServer } from 'node:net';
import { resolve } from 'node:path';
import type { Machine } from '../emulator/machine.js';
import type { EmulatedPico } from '../emulator/pico.js';
import { causeOf, safeLine } from '../system/messages.js';

const USB_PACKET_BYTES = 64;
/** macOS's limit. Node would cut a longer path short, and listen there. */
const MAX_PATH_BYTES = 103;

/** Clears away the socket of an emulator that was killed. Anything else at the path is left alone. */
async function clearStale(path: string): Promise<void> {
  const found = lstatSync(path, { throwIfNoEntry: false });
  if (!found) return;
  if (!found.isSocket()) throw new Error('a file of that name exists');
  const probe = connect(path);
  const isServed = await once(probe, 'connect').then(Boolean, () => false);
  probe.destroy();
  if (isServed) throw new Error('another program offers a port there');
  rmSync(path);
}

export class EmulatedPort {
  /** The one program that has the port open, and the run of the chip that it is talking to. */
  private guest: { socket: Socket; machine: Machine } | undefined;

  private constructor(
    private readonly pico: EmulatedPico,
    private readonly server: Server,
  ) {
    server.on('connection', (socket) => this.admit(socket));
    pico.onSerialBytes = (bytes): void => void this.guest?.socket.write(bytes.slice());
  }

  static async offer(pico: EmulatedPico, name: string): Promise<EmulatedPort> {
    try {
      // A bare number would be taken for a port of the network.
      const path = /^\d*$/.test(name) ? resolve(name) : name;
      if (Buffer.byteLength(path) > MAX_PATH_BYTES) throw new Error('the path is too long');
      await clearStale(path);
      const server = createServer().listen({ path });
      await once(server, 'listening');
      return new EmulatedPort(pico, server);
    } catch (error) {
      const message = `cannot offer the USB port at ${safeLine(name)}: ${causeOf(error)}`;
      throw new Error(message, { cause: error });
    }
  }

  /** Call as the Pico runs. It is given the next packet once it has taken the last. */
  pump(): void {
    if (!this.guest) return;
    const { socket, machine } = this.guest;
    // A real port goes away when its Pico restarts.
    if (this.pico.state !== 'running' || this.pico.machine !== machine) return this.dismiss();
    if (!machine.usb.isConnected || machine.usb.unsentBytes > 0) return;
    const packet = socket.read(Math.min(socket.readableLength, USB_PACKET_BYTES)) as Buffer | null;
    if (packet) machine.usb.write(packet);
  }

  close(): void {
    this.dismiss();
    this.server.close();
  }

  private admit(socket: Socket): void {
    socket.on('error', () => socket.destroy());
    if (this.guest?.socket.destroyed === false) return void socket.destroy();
    this.guest = { socket, machine: this.pico.machine };
    // The firmware repeats what it has said to a program that opens its port.
    const { serial } = this.pico;
    socket.write(serial.slice(Math.max(0, serial.lastIndexOf('Picomino '))));
  }

  private dismiss(): void {
    this.guest?.socket.destroySoon();
    this.guest = undefined;
  }
}

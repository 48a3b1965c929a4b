// Two ways to put a host at the other end of an emulated Pico's USB cable.
import { spawn } from 'node:child_process';
import { closeSync, readSync, writeSync } from 'node:fs';
import { createRequire } from 'node:module';
import { setTimeout as delay } from 'node:timers/promises';
import type { EmulatedPico } from '../../../host-sim/emulator/pico.js';
import type { Wire } from '../../../host-sim/pico/link.js';
import { CLI, cleanEnv } from '../../simulator/support/command.js';

const USB_PACKET_BYTES = 64;
const STEP_MS = 0.25;

/** For a host in this process. Its clock is the Pico's, so a run is the same every time. */
export class Cable implements Wire {
  /** Every byte so far, in each direction. */
  readonly sent: number[] = [];
  readonly received: number[] = [];
  /** Asked as the Pico runs. Once it is true, the cable is out and the Pico has no power. */
  isPulled = (): boolean => false;
  private sentCount = 0;
  private readCount = 0;

  constructor(readonly pico: EmulatedPico) {
    pico.onSerialBytes = (bytes): void => void this.received.push(...bytes);
  }

  nowMs(): number {
    return this.pico.nowMs;
  }

  write(bytes: Uint8Array): void {
    this.sent.push(...bytes);
  }

  /** Hands the Pico the next packet, if it has taken the last. */
  feed(): void {
    const { usb } = this.pico.machine;
    if (this.sentCount === this.sent.length || !usb.isConnected || usb.unsentBytes > 0) return;
    const packet = this.sent.slice(this.sentCount, this.sentCount + USB_PACKET_BYTES);
    this.sentCount += packet.length;
    usb.write(Uint8Array.from(packet));
  }

  /** Runs the Pico until it has sent something, or for so long. */
  exchange(timeoutMs: number): Uint8Array {
    const hasEnded = (): boolean => {
      if (this.isPulled()) this.pico.cutPower();
      if (this.pico.state === 'off') throw new Error('the Pico was unplugged');
      this.feed();
      return this.received.length > this.readCount;
    };
    this.pico.runUntil(hasEnded, timeoutMs, STEP_MS);
    const bytes = Uint8Array.from(this.received.slice(this.readCount));
    this.readCount = this.received.length;
    return bytes;
  }

  read(timeoutMs: number): Promise<Uint8Array> {
    return new Promise((resolve) => resolve(this.exchange(timeoutMs)));
  }
}

/** A serial port for a real program, whose far end is read and written here. */
export class PseudoPort {
  readonly path: string;
  readonly files: number[];

  constructor() {
    // node-pty's own `open` would also read the program's end, and take its bytes.
    const { master, slave, pty } = createRequire(import.meta.url)('node-pty').native.open(80, 24);
    this.path = pty;
    this.files = [master, slave];
  }

  read(): Uint8Array {
    const bytes = new Uint8Array(4096);
    try {
      return bytes.subarray(0, readSync(this.files[0]!, bytes));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'EAGAIN') return bytes.subarray(0, 0);
      throw error;
    }
  }

  write(bytes: Uint8Array): void {
    writeSync(this.files[0]!, bytes);
  }

  get isOpen(): boolean {
    return this.files.length > 0;
  }

  close(): void {
    for (const file of this.files.splice(0)) closeSync(file);
  }
}

export interface Outcome {
  readonly status: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

/** Runs the real `picomino sync`, and `meanwhile` over and over until it has ended. */
export async function runSync(
  args: string[],
  data: string,
  meanwhile: () => void = () => undefined,
  env: Record<string, string> = {},
  hidden: readonly number[] = [],
): Promise<Outcome> {
  // A child inherits a pseudo-terminal's far end, which would then outlive the pulled cable.
  const stdio = Array.from({ length: Math.max(2, ...hidden) + 1 }, (_, file) =>
    file <= 2 || hidden.includes(file) ? 'pipe' : 'ignore',
  );
  const child = spawn(process.execPath, [CLI, 'sync', ...args], {
    env: { ...cleanEnv(data), ...env },
    stdio,
  });
  let [stdout, stderr, hasEnded] = ['', '', false];
  child.stdout!.on('data', (text) => (stdout += text));
  child.stderr!.on('data', (text) => (stderr += text));
  child.on('close', () => (hasEnded = true));
  try {
    while (!hasEnded) {
      meanwhile();
      await delay(1);
    }
  } finally {
    child.kill();
  }
  return { status: child.exitCode, stdout, stderr };
}

/** Carries bytes between a port and a Pico. Pulling the cable takes the port away. */
function bridge(port: PseudoPort, cable: Cable): () => void {
  return () => {
    if (!port.isOpen) return;
    cable.write(port.read());
    try {
      port.write(cable.exchange(3));
    } catch (error) {
      if (cable.pico.state !== 'off') throw error;
      port.close();
    }
  };
}

/** Runs the real command on a port that leads to the Pico. */
export async function syncThroughPty(
  cable: Cable,
  data: string,
  ...args: string[]
): Promise<Outcome> {
  const port = new PseudoPort();
  try {
    return await runSync(['--port', port.path, ...args], data, bridge(port, cable), {}, port.files);
  } finally {
    port.close();
  }
}

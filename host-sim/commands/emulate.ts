import { EmulatedPico } from '../emulator/pico.js';
import { playInTerminal } from '../player/lifetime.js';
import { Notices } from '../player/notices.js';
import { PicoMachine } from '../player/pico-machine.js';
import { readLimited } from '../storage/read-limited.js';
import { requireTerminal } from '../terminal/terminal.js';
import { causeOf, print, printError, safeLine } from '../text/messages.js';
import type { ViewOptions } from '../view/view.js';

/** A UF2 spends 512 bytes on 256, and no board has more than 16 MB of flash. */
const MAX_UF2_BYTES = 32 * 1024 * 1024;
const SERIAL_LINES_SHOWN = 4;
const FAULTS_SHOWN = 2;

function withUf2<T>(path: string, use: (uf2: Uint8Array) => T): T {
  const uf2 = readLimited(path, MAX_UF2_BYTES);
  try {
    return use(uf2);
  } catch (error) {
    throw new Error(`${safeLine(path)}: ${causeOf(error)}`, { cause: error });
  }
}

function faultLines(pico: EmulatedPico): string[] {
  return pico.faults.map(
    ({ kind, message, atMs }) => `Emulator fault at ${Math.round(atMs)} ms (${kind}): ${message}`,
  );
}

export function emulate([firmware = '', ...others]: string[], options: ViewOptions): void {
  const pico = withUf2(firmware, (uf2) => EmulatedPico.boot(uf2));
  for (const path of others) withUf2(path, (uf2) => pico.loadUf2(uf2));
  if (pico.state === 'off') pico.powerOn();
  requireTerminal('`make test-emulated` runs the firmware without one.');

  const notices = new Notices();
  const showLog = (): void => {
    const serial = pico.serial.trimEnd().split(/\r?\n/).slice(-SERIAL_LINES_SHOWN);
    notices.setStatus([...faultLines(pico).slice(0, FAULTS_SHOWN), ...serial]);
  };
  pico.onSerial = showLog;
  pico.onFault = showLog;
  showLog();

  playInTerminal({ machine: new PicoMachine(pico), notices, options }, () => {
    if (pico.serial !== '') print(pico.serial.trimEnd());
    for (const line of faultLines(pico)) printError(line);
    process.exitCode = pico.faults.length > 0 ? 1 : 0;
  });
}

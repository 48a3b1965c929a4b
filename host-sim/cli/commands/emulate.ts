import { EmulatedPico } from '../../emulator/pico.js';
import { playInTerminal } from '../../terminal/lifetime.js';
import { Notices } from '../../play/notices.js';
import { PlayablePico } from '../playable-pico.js';
import { withUf2 } from '../files/uf2-file.js';
import { requireTerminal } from '../../terminal/terminal.js';
import { EXIT_CHECK_FAILED, print, printError } from '../text/messages.js';
import type { ViewOptions } from '../../terminal/view/view.js';

const SERIAL_LINES_SHOWN = 4;
const FAULTS_SHOWN = 2;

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

  playInTerminal({ playable: new PlayablePico(pico), notices, options }, () => {
    if (pico.serial !== '') print(pico.serial.trimEnd());
    for (const line of faultLines(pico)) printError(line);
    process.exitCode = pico.faults.length > 0 ? EXIT_CHECK_FAILED : 0;
  });
}

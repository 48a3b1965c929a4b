import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { DEFAULT_BOARD } from '../../emulator/board/wirings.js';
import { readUf2 } from '../../emulator/board/uf2-drive.js';
import {
  type Drive,
  RP2040_BOARD_ID,
  choosePico,
  copyToDrive,
  drivesAmong,
  mountPoints,
  unmountedDevice,
} from '../../pico/drives.js';
import { aboutFile } from '../files/about-file.js';
import { PACKAGE_FOLDER } from '../package-files.js';
import { withUf2 } from '../files/uf2-file.js';
import { print, safeLine } from '../text/messages.js';

export interface FlashOptions {
  readonly drive?: string;
  /** In seconds. */
  readonly wait: number;
}

const POLL_MS = 100;
/** A system can take a few seconds to notice that a drive has gone. */
const RESTART_MS = 10_000;

function defaultFile(): string {
  const path = join(PACKAGE_FOLDER, 'build', `picomino-${DEFAULT_BOARD}.uf2`);
  if (existsSync(path)) return path;
  throw new Error('name a UF2 file, or build the firmware with `make firmware`');
}

/** Asks until there is an answer or the time is up, and at least once. */
async function poll<T>(timeoutMs: number, ask: () => T | undefined): Promise<T | undefined> {
  for (const end = performance.now() + timeoutMs; ; await sleep(POLL_MS)) {
    const answer = ask();
    if (answer !== undefined || performance.now() >= end) return answer;
  }
}

async function awaitPico({ drive, wait }: FlashOptions): Promise<Drive> {
  let lastHint = '';
  const pico = await poll(wait * 1000, () => {
    const found = choosePico(drivesAmong(drive === undefined ? mountPoints() : [drive]));
    const device = unmountedDevice();
    const hint = device
      ? `The Pico's drive is not mounted. Try: udisksctl mount -b ${device}`
      : `Waiting for the ${RP2040_BOARD_ID} drive: hold BOOTSEL (X on a PicoSystem) as you power the board by USB.`;
    if (!found && hint !== lastHint) print((lastHint = hint));
    return found;
  });
  if (pico) return pico;
  const place = drive === undefined ? '' : ` at ${safeLine(drive)}`;
  throw new Error(`no ${RP2040_BOARD_ID} drive appeared${place} in ${wait} s`);
}

export async function run(file: string | undefined, options: FlashOptions): Promise<void> {
  const path = file ?? defaultFile();
  // The boot ROM would pass over a wrong file in silence.
  const uf2 = withUf2(path, (bytes) => (readUf2(bytes), bytes));
  const pico = await awaitPico(options);
  const place = safeLine(pico.path);
  aboutFile(pico.path, () => copyToDrive(pico, uf2));
  print(`Copied ${safeLine(path)} to ${place}.`);
  const isGone = await poll(RESTART_MS, () => drivesAmong([pico.path]).length === 0 || undefined);
  if (!isGone) throw new Error(`${place} is still there, so the Pico has not taken the file`);
  print('The Pico has restarted.');
}

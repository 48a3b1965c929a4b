import { join } from 'node:path';
import { firmwareIn } from '../../emulator/board/uf2-drive.js';
import { BOARD_NAMES, type BoardName } from '../../emulator/board/wirings.js';
import { faultScreenIn, withFunctionNames } from '../../emulator/fault-screen.js';
import { isMiswiring } from '../../emulator/faults.js';
import { EmulatedPico } from '../../emulator/pico.js';
import { moduleInFlash } from '../../pico/cart.js';
import { declaredBoard } from '../../pico/firmware.js';
import { Notices } from '../../play/notices.js';
import { aboutFile } from '../../system/about-file.js';
import { EXIT_CHECK_FAILED, print, printError, refuse, safeLine } from '../../system/messages.js';
import { playInTerminal } from '../../terminal/lifetime.js';
import { requireTerminal } from '../../terminal/terminal.js';
import type { ViewOptions } from '../../terminal/view/view.js';
import { FlashFile } from '../files/flash-file.js';
import { withUf2 } from '../files/uf2-file.js';
import { MODULE_PATH, otherCheckout } from '../package-files.js';
import { PlayablePico } from '../playable-pico.js';
import { Symbols } from '../symbols.js';

export interface EmulateOptions extends ViewOptions {
  readonly flash?: string;
  readonly wiring?: string;
}

const SERIAL_LINES_SHOWN = 4;
const FAULTS_SHOWN = 2;
const KEEP_EVERY_MS = 1000;
/** In emulated time: how long the flash must have rested, and the longest wait for that. */
const FLASH_REST_MS = 50;
const LONGEST_WRITING_MS = 5000;

function faultLines(pico: EmulatedPico): string[] {
  return pico.faults.map(
    ({ kind, message, atMs }) => `Emulator fault at ${Math.round(atMs)} ms (${kind}): ${message}`,
  );
}

/** What the firmware has said. It knows a trapped function only by its number. */
function serialOf(pico: EmulatedPico): string {
  return withFunctionNames(pico.serial, (number) => {
    const checkout = otherCheckout();
    const paths = [MODULE_PATH, ...(checkout ? [join(checkout, 'build', 'picomino.wasm')] : [])];
    const name = new Symbols(moduleInFlash(pico.flash.bytes), ...paths).nameOf(number);
    return name && safeLine(name);
  }).trimEnd();
}

function chosenWiring(name: string | undefined): BoardName | 'declared' | undefined {
  const choices = [...BOARD_NAMES, 'declared'] as const;
  const choice = choices.find((known) => known === name);
  if (choice === name) return choice;
  throw new Error(
    `there is no wiring "${safeLine(name ?? '')}"; give one of ${choices.join(', ')}`,
  );
}

/** A Pico that had `kept` in its flash, and has had the files copied to it. */
function flashedPico(paths: readonly string[], kept: Uint8Array, wiring?: string): EmulatedPico {
  let firmware = kept;
  const files = paths.map((path) =>
    withUf2(path, (uf2) => ((firmware = firmwareIn(uf2, firmware)), { path, uf2 })),
  );
  const pico = EmulatedPico.wiredFor(firmware, { board: chosenWiring(wiring) });
  pico.flash.bytes.set(kept.subarray(0, pico.flash.bytes.length));
  for (const { path, uf2 } of files) aboutFile(path, () => pico.loadUf2(uf2));
  return pico;
}

/** Keeps the file up to date from now on. Returns what to call last. */
function keepFlash(pico: EmulatedPico, file: FlashFile, notices: Notices): () => void {
  const { flash } = pico;
  const writes = (): number => flash.counts.erase + flash.counts.program;
  let keptWrites = writes();
  const keep = (): void => {
    if (flash.operation || writes() === keptWrites) return;
    file.write(flash.bytes);
    keptWrites = writes();
  };
  file.write(flash.bytes);
  setInterval(() => {
    try {
      keep();
    } catch (error) {
      notices.warn((error as Error).message);
    }
  }, KEEP_EVERY_MS).unref();

  return () => {
    // Leaving is no power cut: a save that is due, or under way, gets to finish.
    pico.setButtons(0);
    let before = -1;
    const hasRested = (): boolean => before === (before = writes()) && !flash.operation;
    pico.runUntil(hasRested, LONGEST_WRITING_MS, FLASH_REST_MS);
    keep();
  };
}

function sumUp(pico: EmulatedPico, options: EmulateOptions): void {
  if (pico.serial !== '') print(serialOf(pico));
  for (const line of faultLines(pico)) printError(line);
  const { name, settings } = declaredBoard(pico.flash.bytes);
  const isMiswired = pico.faults.some(isMiswiring);
  if (isMiswired && settings && !options.wiring && BOARD_NAMES.some((stock) => stock === name)) {
    printError(`this was the stock wiring of ${name}; --wiring declared takes the UF2's own`);
  }
  const hasFaultScreen = faultScreenIn(pico.serial) !== undefined;
  if (hasFaultScreen) printError('the firmware stopped at its fault screen');
  process.exitCode = hasFaultScreen || pico.faults.length > 0 ? EXIT_CHECK_FAILED : 0;
}

export function emulate(paths: string[], options: EmulateOptions): void {
  const file = options.flash === undefined ? undefined : new FlashFile(options.flash);
  const kept = file?.bytes ?? new Uint8Array();
  if (paths.length === 0 && kept.length === 0) {
    throw new Error('name a UF2 file to play; `picomino uf2` makes one');
  }
  const pico = flashedPico(paths, kept, options.wiring);
  requireTerminal('`make test-emulated` runs the firmware without one.');

  const notices = new Notices();
  const finishFlash = file && keepFlash(pico, file, notices);
  const showLog = (): void => {
    const serial = serialOf(pico).split(/\r?\n/).slice(-SERIAL_LINES_SHOWN);
    notices.setStatus([...faultLines(pico).slice(0, FAULTS_SHOWN), ...serial]);
  };
  pico.onSerial = showLog;
  pico.onFault = showLog;
  pico.powerOn();
  showLog();

  playInTerminal({ playable: new PlayablePico(pico), notices, options }, () => {
    sumUp(pico, options);
    try {
      finishFlash?.();
    } catch (error) {
      refuse(error);
    }
  });
}

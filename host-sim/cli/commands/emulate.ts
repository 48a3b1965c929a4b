import { join } from 'node:path';
import { BOARD_NAMES } from '../../emulator/board/wirings.js';
import { faultScreenIn, withFunctionNames } from '../../emulator/fault-screen.js';
import { isMiswiring } from '../../emulator/faults.js';
import type { EmulatedPico } from '../../emulator/pico.js';
import { moduleInFlash } from '../../pico/cart.js';
import { declaredBoard } from '../../pico/firmware.js';
import { Notices } from '../../play/notices.js';
import { EXIT_CHECK_FAILED, print, printError, refuse, safeLine } from '../../system/messages.js';
import { playInTerminal } from '../../terminal/lifetime.js';
import { requireTerminal } from '../../terminal/terminal.js';
import type { ViewOptions } from '../../terminal/view/view.js';
import { EmulatedPort } from '../emulated-port.js';
import { FlashFile } from '../files/flash-file.js';
import { flashedPico } from '../flashed-pico.js';
import { MODULE_PATH, otherCheckout } from '../package-files.js';
import { PlayablePico } from '../playable-pico.js';
import { Symbols } from '../symbols.js';

export interface EmulateOptions extends ViewOptions {
  readonly flash?: string;
  readonly wiring?: string;
  readonly usb?: string;
}

const SERIAL_LINES_SHOWN = 4;
const FAULTS_SHOWN = 2;
const UNSEEN_STEP_MS = 2;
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

function showInTerminal(
  playable: PlayablePico,
  notices: Notices,
  options: EmulateOptions,
  end: () => void,
): void {
  const { pico } = playable;
  const showLog = (): void => {
    const serial = serialOf(pico).split(/\r?\n/).slice(-SERIAL_LINES_SHOWN);
    notices.setStatus([...faultLines(pico).slice(0, FAULTS_SHOWN), ...serial]);
  };
  pico.onSerial = showLog;
  pico.onFault = showLog;
  showLog();
  const { width, height } = pico.panel.image();
  playInTerminal({ playable, notices, options: { ...options, pixels: { width, height } } }, () => {
    if (pico.serial !== '') print(serialOf(pico));
    end();
  });
}

/** For a script that wants only the port. It runs until it is told to stop, or comes to a fault. */
function runUnseen(playable: PlayablePico, notices: Notices, end: () => void): void {
  playable.pico.onSerial = (text): void => void process.stdout.write(text);
  const startMs = performance.now();
  const stop = (): void => {
    for (const warning of notices.warnings) printError(warning);
    end();
    process.exit();
  };
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, stop);
  setInterval(() => {
    playable.advance(performance.now() - startMs);
    if (playable.isFinished) stop();
  }, UNSEEN_STEP_MS);
}

export async function emulate(paths: string[], options: EmulateOptions): Promise<void> {
  const file = options.flash === undefined ? undefined : new FlashFile(options.flash);
  const kept = file?.bytes ?? new Uint8Array();
  if (paths.length === 0 && kept.length === 0) {
    throw new Error('name a UF2 file to play; `picomino uf2` makes one');
  }
  const pico = await flashedPico(paths, kept, options.wiring);
  const isUnseen = options.usb !== undefined && !(process.stdin.isTTY && process.stdout.isTTY);
  if (!isUnseen) requireTerminal('With --usb it runs without one.');

  const notices = new Notices();
  const finishFlash = file && keepFlash(pico, file, notices);
  pico.powerOn();
  const port = options.usb === undefined ? undefined : await EmulatedPort.offer(pico, options.usb);
  const playable = new PlayablePico(pico, () => port?.pump());
  const end = (): void => {
    port?.close();
    sumUp(pico, options);
    try {
      finishFlash?.();
    } catch (error) {
      refuse(error);
    }
  };
  if (isUnseen) runUnseen(playable, notices, end);
  else showInTerminal(playable, notices, options, end);
}

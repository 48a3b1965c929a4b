import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { aboutFile } from '../system/about-file.js';
import { printError } from '../system/messages.js';
import { readLimited } from '../system/read-limited.js';

/** This file and the bundle made from it both lie two folders below the package's top. */
export const PACKAGE_FOLDER = fileURLToPath(new URL('../..', import.meta.url));
export const MODULE_PATH = join(PACKAGE_FOLDER, 'build', 'picomino.wasm');
export const DEBUG_MODULE_PATH = join(PACKAGE_FOLDER, 'build', 'picomino-debug.wasm');

export const MAX_WASM_BYTES = 1024 * 1024;

function workingFolder(): string {
  try {
    return process.cwd();
  } catch {
    // It has been deleted, which need not stop a game.
    return PACKAGE_FOLDER;
  }
}

/** The checkout that the working folder lies in, unless that is this very package. */
export function otherCheckout(): string | undefined {
  for (let folder = workingFolder(); folder !== dirname(folder); folder = dirname(folder)) {
    const marks = [join(folder, 'assembly', 'interface.ts'), join(folder, 'host-sim')];
    if (marks.every(existsSync))
      return folder === realpathSync(PACKAGE_FOLDER) ? undefined : folder;
  }
  return undefined;
}

let hasSaidWhich = false;

/** In a checkout, a user may well think that the installed command runs the game they have changed. */
function sayWhichModule(): void {
  if (hasSaidWhich || otherCheckout() === undefined) return;
  hasSaidWhich = true;
  printError(
    `using ${MODULE_PATH}, not this checkout's game; \`npm start -- ARGUMENTS\` uses that`,
  );
}

/** The compiled game. */
export function readModule(): Uint8Array<ArrayBuffer> {
  sayWhichModule();
  try {
    return readLimited(MODULE_PATH, MAX_WASM_BYTES);
  } catch (error) {
    throw new Error(`${(error as Error).message}; \`make wasm\` builds it`, { cause: error });
  }
}

/** The game's page, with its cargo still to be filled in. */
export function readGamePage(): string {
  const path = join(PACKAGE_FOLDER, 'build', 'cli', 'game.html');
  return aboutFile(path, () => readFileSync(path, 'utf8'));
}

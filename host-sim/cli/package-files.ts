import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readLimited } from './files/read-limited.js';

/** This file and the bundle made from it both lie two folders below the package's top. */
export const PACKAGE_FOLDER = fileURLToPath(new URL('../..', import.meta.url));
export const MODULE_PATH = join(PACKAGE_FOLDER, 'build', 'picomino.wasm');

const MAX_MODULE_BYTES = 1024 * 1024;

/** The compiled game. */
export function readModule(): Uint8Array<ArrayBuffer> {
  try {
    return readLimited(MODULE_PATH, MAX_MODULE_BYTES);
  } catch (error) {
    throw new Error(`${(error as Error).message}; \`make wasm\` builds it`, { cause: error });
  }
}

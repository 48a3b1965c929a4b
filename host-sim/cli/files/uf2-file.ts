import { aboutFile } from '../../system/about-file.js';
import { safeLine } from '../../system/messages.js';
import { readLimited } from '../../system/read-limited.js';
import { writeWhole } from '../../system/write-whole.js';

/** A UF2 spends 512 bytes on 256, may be for two chips, and no board has over 16 MB of flash. */
const MAX_UF2_BYTES = 64 * 1024 * 1024;

/** Reads a UF2 file for `use`. Any error names the file. */
export function withUf2<T>(path: string, use: (uf2: Uint8Array) => T): T {
  const uf2 = readLimited(path, MAX_UF2_BYTES);
  return aboutFile(path, () => use(uf2));
}

/** Keeps a slip of the hand from writing over a module or a header. */
export function checkUf2Name(path: string): void {
  if (!/\.uf2$/i.test(path)) throw new Error(`${safeLine(path)}: the name must end in .uf2`);
}

export function saveUf2(path: string, uf2: Uint8Array): void {
  aboutFile(path, () => writeWhole(path, uf2));
}

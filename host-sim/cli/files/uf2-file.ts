import { aboutFile } from './about-file.js';
import { readLimited } from './read-limited.js';

/** A UF2 spends 512 bytes on 256, and no board has more than 16 MB of flash. */
const MAX_UF2_BYTES = 32 * 1024 * 1024;

/** Reads a UF2 file for `use`. Any error names the file. */
export function withUf2<T>(path: string, use: (uf2: Uint8Array) => T): T {
  const uf2 = readLimited(path, MAX_UF2_BYTES);
  return aboutFile(path, () => use(uf2));
}

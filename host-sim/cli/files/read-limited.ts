import { closeSync, openSync, readSync } from 'node:fs';
import { aboutFile } from './about-file.js';

/** Reads at most `limit` bytes from the start of a file, which may be a pipe or endless. */
export function readStart(path: string, limit: number): Uint8Array<ArrayBuffer> {
  const file = openSync(path, 'r');
  try {
    const bytes = new Uint8Array(limit);
    let length = 0;
    for (let count = -1; count !== 0 && length < limit; length += count) {
      count = readSync(file, bytes, length, limit - length, null);
    }
    return bytes.slice(0, length);
  } finally {
    closeSync(file);
  }
}

/** Reads a whole file. The error names the file and the cause, which may be its size. */
export function readLimited(path: string, maxBytes: number): Uint8Array<ArrayBuffer> {
  return aboutFile(path, () => {
    const bytes = readStart(path, maxBytes + 1);
    if (bytes.length > maxBytes) throw new Error(`larger than the limit of ${maxBytes} bytes`);
    return bytes;
  });
}

import { closeSync, constants, fstatSync, openSync, readSync } from 'node:fs';
import { aboutFile } from './about-file.js';

/** How long a pipe may go without a writer. One that has a writer is waited for. */
const WRITER_PATIENCE_MS = 1000;
const POLL_MS = 5;

export function blockFor(ms: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}

/** Returns the count of bytes read, which is 0 only at the end. */
function readSome(file: number, into: Uint8Array): number {
  for (;;) {
    try {
      return readSync(file, into);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error;
      blockFor(POLL_MS);
    }
  }
}

/** A named pipe reads as empty until its writer has opened it. */
function readFirstOfPipe(file: number, into: Uint8Array): number {
  for (let waitedMs = 0; waitedMs < WRITER_PATIENCE_MS; waitedMs += POLL_MS) {
    const count = readSome(file, into);
    if (count > 0) return count;
    blockFor(POLL_MS);
  }
  throw new Error('nothing writes to this pipe');
}

/**
 * Reads at most `limit` bytes from the start of a file. Only one that the user has named may be a
 * pipe or a device: nobody would be feeding one that we come across.
 */
export function readStart(
  path: string,
  limit: number,
  { mayBeStream = false } = {},
): Uint8Array<ArrayBuffer> {
  // Without O_NONBLOCK, merely opening a named pipe waits for a writer, perhaps for ever.
  const file = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    const status = fstatSync(file);
    if (status.isDirectory()) throw new Error('it is a directory, not a file');
    if (!status.isFile() && !mayBeStream) throw new Error('not a regular file');
    // The files of /proc claim to be empty.
    const bytes = new Uint8Array(Math.min(limit, (status.isFile() && status.size) || limit));
    let length = status.isFIFO() ? readFirstOfPipe(file, bytes) : 0;
    for (let count = -1; count !== 0 && length < bytes.length; length += count) {
      count = readSome(file, bytes.subarray(length));
    }
    return bytes.slice(0, length);
  } finally {
    closeSync(file);
  }
}

/** Reads a whole file or pipe. The error names the file and the cause, which may be its size. */
export function readLimited(path: string, maxBytes: number): Uint8Array<ArrayBuffer> {
  return aboutFile(path, () => {
    const bytes = readStart(path, maxBytes + 1, { mayBeStream: true });
    if (bytes.length > maxBytes) throw new Error(`larger than the limit of ${maxBytes} bytes`);
    return bytes;
  });
}

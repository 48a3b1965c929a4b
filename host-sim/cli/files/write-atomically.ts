import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { writeFileSync } from 'atomically';

/** Long enough for a virus scanner to let go; the library would retry a refusal for a second. */
const RETRY_MS = process.platform === 'win32' ? 500 : 0;

/** Afterwards, and after any failure, the file is wholly the new one or wholly the old. */
export function writeAtomically(path: string, bytes: Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, bytes, { timeout: RETRY_MS });
}

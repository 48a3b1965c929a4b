import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const top = mkdtempSync(join(tmpdir(), 'picomino-'));
process.on('exit', () => rmSync(top, { recursive: true, force: true }));

/** An empty folder, removed when the tests end. */
export function newFolder(): string {
  return mkdtempSync(join(top, 't'));
}

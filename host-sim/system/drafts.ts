// A draft is the temporary file that takes another's place once it is whole. A process that is
// killed leaves its draft behind, so the next to write in that folder removes it.
import { lstatSync, readdirSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

const DRAFT = /^\.picomino-(\d+)-\w+\.tmp$/;
/** As version 1.0 named them, with no process number. */
const EARLIER_DRAFT = /\.(bin|pmr|png|uf2)\.tmp-\d{10}[\da-f]{6}$/;
/** A draft untouched for this long is abandoned, even if another process now has its number. */
const ABANDONED_MS = 60 * 60 * 1000;

const swept = new Set<string>();

export function draftName(): string {
  return `.picomino-${process.pid}-${Math.random().toString(36).slice(2)}0.tmp`;
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

function isAbandoned(folder: string, name: string): boolean {
  const pid = DRAFT.exec(name)?.[1];
  if (pid === undefined && !EARLIER_DRAFT.test(name)) return false;
  if (pid !== undefined && !isRunning(Number(pid))) return true;
  return Math.abs(Date.now() - lstatSync(join(folder, name)).mtimeMs) > ABANDONED_MS;
}

/** Looks at each folder once in a run. */
export function sweepDrafts(folder: string): void {
  if (swept.has(folder)) return;
  swept.add(folder);
  try {
    for (const name of readdirSync(folder)) {
      if (isAbandoned(folder, name)) unlinkSync(join(folder, name));
    }
  } catch {
    // Tidying must not stand in the way of the write, which will report a folder that is unusable.
  }
}

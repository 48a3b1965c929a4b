import { resolve } from 'node:path';
import envPaths from 'env-paths';

export function dataFolder(): string {
  return resolve(process.env.PICOMINO_DATA_DIR || envPaths('picomino', { suffix: '' }).data);
}

/** For file names. It is in UTC, so that names sort by age in any season and on any journey. */
export function timeStamp(): string {
  return new Date().toISOString().replaceAll(':', '-');
}

export function isMissing(error: unknown): boolean {
  return (error as NodeJS.ErrnoException).code === 'ENOENT';
}

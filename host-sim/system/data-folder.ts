import { resolve } from 'node:path';
import envPaths from 'env-paths';

export function dataFolder(...inside: string[]): string {
  return resolve(
    process.env.PICOMINO_DATA_DIR || envPaths('picomino', { suffix: '' }).data,
    ...inside,
  );
}

export function isMissing(error: unknown): boolean {
  return (error as NodeJS.ErrnoException).code === 'ENOENT';
}

import { type SpawnSyncReturns, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { PACKAGE_FOLDER } from '../../../host-sim/cli/package-files.js';
import { newFolder } from './folders.js';

export const CLI = join(PACKAGE_FOLDER, 'build', 'cli', 'picomino.cjs');

/** Nothing of the terminal or the data folder of whoever runs the tests. */
export function cleanEnv(data: string): Record<string, string> {
  return {
    PATH: process.env.PATH ?? '',
    HOME: newFolder(),
    LANG: 'C.UTF-8',
    TERM: 'xterm-256color',
    COLORTERM: 'truecolor',
    PICOMINO_DATA_DIR: data,
  };
}

/** Runs `picomino` with no terminal. */
export function picomino(args: string[], data = newFolder()): SpawnSyncReturns<string> {
  return spawnSync(process.execPath, [CLI, ...args], { env: cleanEnv(data), encoding: 'utf8' });
}

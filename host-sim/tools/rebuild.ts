import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { PACKAGE_FOLDER } from '../cli/package-files.js';

/** Each message and its place. Quoted source and totals would only crowd a narrow sidebar. */
function essenceOf(messages: string): string {
  return stripVTControlCharacters(messages)
    .split('\n')
    .filter((line) => !/^[\s\d]*(│|:$|$|FAILURE|\w+ error\(s\))/.test(line))
    .map((line) => line.replace(/^picomino: |└─|assembly\//g, ''))
    .join('\n');
}

/** Makes a debug build in another process, so that play goes on. The error holds its messages. */
export function compileInBackground(): Promise<void> {
  const command = ['--import', 'tsx', join('host-sim', 'tools', 'compiler', 'build.ts'), '--debug'];
  return new Promise((resolve, reject) => {
    const child = execFile(process.execPath, command, { cwd: PACKAGE_FOLDER }, (error, _, text) => {
      process.off('exit', stop);
      if (error) reject(new Error(essenceOf(text) || error.message));
      else resolve();
    });
    const stop = (): boolean => child.kill();
    process.on('exit', stop);
  });
}

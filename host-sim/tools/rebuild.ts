import { execFile, spawnSync } from 'node:child_process';
import { stripVTControlCharacters } from 'node:util';
import { PACKAGE_FOLDER } from '../cli/package-files.js';

/** Each message and its place. Quoted source and totals would only crowd a narrow sidebar. */
function essenceOf(messages: string): string {
  return stripVTControlCharacters(messages)
    .split('\n')
    .filter((line) => !/^[\s\d]*(│|:$|$|FAILURE|make\S*: |\w+ error\(s\))/.test(line))
    .map((line) => line.replace(/^picomino: |└─|assembly\//g, ''))
    .join('\n');
}

/** Brings a module up to date before play begins, with the compiler's messages in full. */
export function makeFirst(target: string): void {
  const { status } = spawnSync('make', ['-s', target], { cwd: PACKAGE_FOLDER, stdio: 'inherit' });
  if (status !== 0) throw new Error(`${target} could not be built`);
}

/** Builds in another process, so that play goes on. The error holds the compiler's messages. */
export function rebuild(target: string): Promise<void> {
  // A file that was saved during the last build is older than its output, so dates cannot be trusted.
  const command = ['-s', '--assume-new=assembly/interface.ts', target];
  return new Promise((resolve, reject) => {
    const child = execFile('make', command, { cwd: PACKAGE_FOLDER }, (error, _, text) => {
      process.off('exit', stop);
      if (error) reject(new Error(essenceOf(text) || error.message));
      else resolve();
    });
    const stop = (): boolean => child.kill();
    process.on('exit', stop);
  });
}

import { execFile } from 'node:child_process';
import { readdirSync, watch } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { PACKAGE_FOLDER } from '../storage/package-files.js';

/** Editors save a file in several steps. */
const SETTLE_MS = 100;
const EDITORS_OWN_FILE = /^[.#]|~$/;

/** Each message and its place. Quoted source and totals would only crowd a narrow panel. */
function essenceOf(messages: string): string {
  return stripVTControlCharacters(messages)
    .split('\n')
    .filter((line) => !/^[\s\d]*(│|:$|$|FAILURE|\w+ error\(s\))/.test(line))
    .map((line) => line.replace(/^picomino: |└─|assembly\//g, ''))
    .join('\n');
}

/** Builds the module in another process, so that play goes on. The error holds its messages. */
export function compileInBackground(): Promise<void> {
  const command = ['--import', 'tsx', join('host-sim', 'compiler', 'build.ts')];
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

/** Folder by folder, since on Linux Node's recursive watch loses a file that an editor replaces. */
function watchTree(folder: string, onChange: () => void, watched = new Set<string>()): void {
  if (!watched.has(folder)) {
    watched.add(folder);
    watch(folder, (_, name) => {
      if (!EDITORS_OWN_FILE.test(name ?? '')) onChange();
    });
  }
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) watchTree(join(folder, entry.name), onChange, watched);
  }
}

/** Calls `rebuild` after each burst of changes under assembly/, one call at a time. */
export function watchSources(rebuild: () => Promise<void>): void {
  const watched = new Set<string>();
  let timer: NodeJS.Timeout | undefined;
  let isBuilding = false;

  const watchAll = (): void => watchTree(join(PACKAGE_FOLDER, 'assembly'), changed, watched);
  function changed(): void {
    clearTimeout(timer);
    timer = setTimeout(() => void settled(), SETTLE_MS);
  }
  async function settled(): Promise<void> {
    if (isBuilding) return changed();
    isBuilding = true;
    watchAll();
    await rebuild();
    isBuilding = false;
  }
  watchAll();
}

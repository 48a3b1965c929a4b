import { type FSWatcher, readdirSync, watch } from 'node:fs';
import { join } from 'node:path';
import { isMissing } from '../system/data-folder.js';

/** Editors save a file in several steps. */
const SETTLE_MS = 100;
const EDITORS_OWN_FILE = /^[.#]|~$/;

/** Folder by folder, since on Linux Node's recursive watch loses a file that an editor replaces. */
function* watchTree(folder: string, onChange: () => void): Generator<FSWatcher> {
  try {
    yield watch(folder, { persistent: false }, (_, name) => {
      if (!EDITORS_OWN_FILE.test(name ?? '')) onChange();
    });
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      if (entry.isDirectory()) yield* watchTree(join(folder, entry.name), onChange);
    }
  } catch (error) {
    // It has just been removed, which its parent will report.
    if (!isMissing(error)) throw error;
  }
}

/** Calls `rebuild` after each burst of changes under a folder, one call at a time. */
export function watchSources(folder: string, rebuild: () => Promise<void>): void {
  let watchers = [...watchTree(folder, changed)];
  let timer: NodeJS.Timeout | undefined;
  let isBuilding = false;

  function changed(): void {
    clearTimeout(timer);
    timer = setTimeout(() => void settled(), SETTLE_MS);
  }
  async function settled(): Promise<void> {
    if (isBuilding) return changed();
    isBuilding = true;
    // All afresh: a watcher does not follow a folder that git has removed and made again.
    for (const watcher of watchers) watcher.close();
    watchers = [...watchTree(folder, changed)];
    await rebuild();
    isBuilding = false;
  }
}

import type { Store } from '../play/store.js';
import { fromBase64, toBase64 } from './base64.js';

const REFUSED = 'This browser refuses to store anything for the page';
const FULL = "This browser's storage is full";

/**
 * Files as entries of localStorage, which unlike IndexedDB can be written while a tab is closing.
 * What the browser will not take stays in memory, where it can still be watched and downloaded.
 */
export class BrowserStore implements Store {
  private readonly unstored = new Map<string, Uint8Array>();
  private hasWarned = false;

  /** Each module has a `prefix` of its own. */
  constructor(
    private readonly prefix: string,
    private readonly warn: (text: string) => void,
  ) {}

  read(name: string, limit = Infinity): Uint8Array | undefined {
    const bytes =
      this.unstored.get(name) ?? decode(this.use((storage) => storage.getItem(this.prefix + name)));
    return bytes?.slice(0, limit);
  }

  write(name: string, bytes: Uint8Array): void {
    this.unstored.set(name, bytes);
    this.use((storage) => {
      storage.setItem(this.prefix + name, toBase64(bytes));
      this.unstored.delete(name);
    });
  }

  remove(name: string): void {
    this.unstored.delete(name);
    this.use((storage) => storage.removeItem(this.prefix + name));
  }

  rename(name: string, newName: string): void {
    const bytes = this.read(name);
    this.remove(name);
    if (bytes) this.write(newName, bytes);
  }

  /** With "", the files that are in no folder. */
  list(folder: string): string[] {
    const start = folder === '' ? this.prefix : `${this.prefix}${folder}/`;
    const stored = this.use((storage) => Object.keys(storage)) ?? [];
    const keys = new Set([
      ...stored,
      ...[...this.unstored.keys()].map((name) => this.prefix + name),
    ]);
    return [...keys]
      .filter((key) => key.startsWith(start) && !key.includes('/', start.length))
      .map((key) => key.slice(start.length));
  }

  /** A browser has no lock that a closing tab could wait for. Only the tab in front is played, so races are rare. */
  async whileLocked(_name: string, task: () => void): Promise<void> {
    task();
  }

  placeOf(name?: string): string {
    return name === undefined ? "this browser's storage" : `${name} in this browser`;
  }

  /** Tells of each time that another tab writes a file. */
  watch(name: string, listener: () => void): void {
    addEventListener('storage', ({ key }) => key === this.prefix + name && listener());
  }

  private use<T>(task: (storage: Storage) => T): T | undefined {
    try {
      return task(localStorage);
    } catch (error) {
      const cause = (error as Error).name === 'QuotaExceededError' ? FULL : REFUSED;
      const cure = 'Before you leave, download your save from Files.';
      if (!this.hasWarned) this.warn(`${cause}, so your games will not be kept. ${cure}`);
      this.hasWarned = true;
      return undefined;
    }
  }
}

/** An entry that is not base64 is handed on as it is, for its reader to find damaged. */
function decode(entry: string | null | undefined): Uint8Array | undefined {
  if (entry === null || entry === undefined) return undefined;
  try {
    return fromBase64(entry);
  } catch {
    return new TextEncoder().encode(entry);
  }
}

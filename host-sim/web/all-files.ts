// All that a browser keeps of the game, as one file that carries it to another.
import { KEYS_FILE, OWN_KEYS_FILE } from '../play/kept-keys.js';
import { keptReplays } from '../play/replay-files.js';
import { SAVE_FILE } from '../play/save-file.js';
import type { Store } from '../play/store.js';
import { fromBase64, toBase64 } from './base64.js';

const FORMAT = 'picomino-files';
const VERSION = 1;

interface AllFiles {
  readonly format: string;
  readonly version: number;
  /** The name of a module that is not the stock game. */
  readonly module?: string;
  /** In base64, by their names in a data folder. */
  readonly files: Readonly<Record<string, string>>;
}

export function packFiles(store: Store, module: string | undefined): Uint8Array {
  const entries = [SAVE_FILE, KEYS_FILE, OWN_KEYS_FILE, ...keptReplays(store)].flatMap((name) => {
    const bytes = store.read(name, Infinity);
    return bytes ? [[name, toBase64(bytes)] as const] : [];
  });
  const files = Object.fromEntries(entries);
  const all: AllFiles = { format: FORMAT, version: VERSION, module, files };
  return new TextEncoder().encode(`${JSON.stringify(all, null, 1)}\n`);
}

/** Whole or not. */
export function isPackOfFiles(text: string): boolean {
  return text.trimStart().startsWith('{') && text.includes(`"${FORMAT}"`);
}

/** Throws an Error with the cause. */
export function unpackFiles(text: string, module: string | undefined): Map<string, Uint8Array> {
  const whole = <T>(read: () => T): T => {
    try {
      return read();
    } catch (cause) {
      throw new Error('the file is damaged or cut short', { cause });
    }
  };
  const all = whole(() => JSON.parse(text) as AllFiles);
  if (all.version > VERSION) throw new Error('the file is from a newer Picomino');
  if (all.module !== module) throw new Error('the file is of another game');
  return whole(
    () => new Map(Object.entries(all.files).map(([name, bytes]) => [name, fromBase64(bytes)])),
  );
}

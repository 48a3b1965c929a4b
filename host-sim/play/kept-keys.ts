import { decodeText } from '../module/scenario/text.js';
import { DEFAULT_KEYS, type KeyMap, presetOf } from './key-map.js';
import { formatKeys, withChoice } from './key-text.js';
import { messageOf } from '../module/words.js';
import type { Store } from './store.js';

export const KEYS_FILE = 'keys.txt';
const MAX_BYTES = 16 * 1024;

/** The stored keys. A line that is wrong costs only itself, and is told to `warn`. */
export function readKeys(store: Store, warn: (text: string) => void): KeyMap {
  const place = store.placeOf(KEYS_FILE);
  const bytes = store.read(KEYS_FILE, MAX_BYTES + 1) ?? new Uint8Array();
  if (bytes.length > MAX_BYTES) throw new Error(`larger than the limit of ${MAX_BYTES} bytes`);
  const lines = bytes.length > 0 ? decodeText(bytes).split(/\r\n?|\n/) : [];
  let keys = DEFAULT_KEYS;
  const mistakes: string[] = [];
  for (const [index, line] of lines.entries()) {
    try {
      if (!/^\s*(#|$)/.test(line)) keys = withChoice(keys, line);
    } catch (error) {
      mistakes.push(`line ${index + 1}: ${messageOf(error)}`);
    }
  }
  const others = mistakes.length > 1 ? ` (and ${mistakes.length - 1} more)` : '';
  if (mistakes.length > 0) warn(`${place}: ${mistakes[0]}${others}`);
  return keys;
}

export function writeKeys(store: Store, keys: KeyMap): void {
  store.write(KEYS_FILE, new TextEncoder().encode(formatKeys(keys)));
}

/** A store that cannot be read at all gets one warning, and that is about the save. */
function hasKeysFile(store: Store): boolean {
  try {
    return store.list('').includes(KEYS_FILE);
  } catch {
    return false;
  }
}

/** The keys in use during play. Trouble with their file is a warning, and play goes on. */
export class KeptKeys {
  map: KeyMap = DEFAULT_KEYS;
  /** The last map of this run that was no preset. */
  own: KeyMap | undefined;

  constructor(
    private readonly store: Store,
    private readonly warn: (text: string) => void,
  ) {
    try {
      this.use(readKeys(store, warn));
    } catch (error) {
      if (hasKeysFile(store)) warn(`Cannot read ${store.placeOf(KEYS_FILE)}: ${messageOf(error)}.`);
    }
  }

  change(map: KeyMap): void {
    if (map === this.map) return;
    this.use(map);
    try {
      writeKeys(this.store, map);
    } catch (error) {
      this.warn(`Cannot keep the keys in ${this.store.placeOf(KEYS_FILE)}: ${messageOf(error)}.`);
    }
  }

  private use(map: KeyMap): void {
    this.map = map;
    if (presetOf(map) === undefined) this.own = map;
  }
}

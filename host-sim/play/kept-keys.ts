import { decodeText } from '../module/scenario/text.js';
import { DEFAULT_KEYS, type KeyMap, presetOf } from './key-map.js';
import { formatKeys, withChoice } from './key-text.js';
import { messageOf } from '../module/words.js';
import type { Store } from './store.js';

export const KEYS_FILE = 'keys.txt';
/** The player's own keys wait here while a preset is in use. */
export const OWN_KEYS_FILE = 'own-keys.txt';
const MAX_BYTES = 16 * 1024;

/** A line that is wrong costs only itself, and is told to `warn`. */
export function parseKeysFile(bytes: Uint8Array, warn: (text: string) => void): KeyMap {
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
  if (mistakes.length > 0) warn(`${mistakes[0]}${others}`);
  return keys;
}

export function readKeys(store: Store, warn: (text: string) => void, name = KEYS_FILE): KeyMap {
  const bytes = store.read(name, MAX_BYTES + 1) ?? new Uint8Array();
  return parseKeysFile(bytes, (mistake) => warn(`${store.placeOf(name)}: ${mistake}`));
}

/** Stores `keys` in place of `before`, which are put by if they are the player's own. */
export function writeKeys(store: Store, keys: KeyMap, before: KeyMap): void {
  const write = (name: string, map: KeyMap): void =>
    store.write(name, new TextEncoder().encode(formatKeys(map)));
  if (presetOf(keys) && !presetOf(before)) write(OWN_KEYS_FILE, before);
  write(KEYS_FILE, keys);
}

/** A store that cannot be read at all gets one warning, and that is about the save. */
function hasFile(store: Store, name: string): boolean {
  try {
    return store.list('').includes(name);
  } catch {
    return false;
  }
}

/** The keys in use during play. Trouble with their files is a warning, and play goes on. */
export class KeptKeys {
  map: KeyMap = DEFAULT_KEYS;
  /** The last map that was no preset. */
  own: KeyMap | undefined;

  /** The stored keys as last read or written, by which another copy's change is known. */
  private known = '';

  constructor(
    private readonly store: Store,
    private readonly warn: (text: string) => void,
  ) {
    this.catchUp();
  }

  /** Takes the stored keys, if they have changed. */
  catchUp(): void {
    const stored = this.read(KEYS_FILE);
    if (!stored || formatKeys(stored) === this.known) return;
    this.known = formatKeys(stored);
    this.use(this.read(OWN_KEYS_FILE) ?? stored);
    this.use(stored);
  }

  change(changed: (map: KeyMap) => KeyMap): void {
    this.catchUp();
    const before = this.map;
    this.use(changed(before));
    if (this.map === before) return;
    try {
      writeKeys(this.store, this.map, before);
      this.known = formatKeys(this.map);
    } catch (error) {
      this.warn(`Cannot keep the keys in ${this.store.placeOf(KEYS_FILE)}: ${messageOf(error)}.`);
    }
  }

  private read(name: string): KeyMap | undefined {
    const { store, warn } = this;
    try {
      return readKeys(store, warn, name);
    } catch (error) {
      if (hasFile(store, name)) warn(`Cannot read ${store.placeOf(name)}: ${messageOf(error)}.`);
      return undefined;
    }
  }

  private use(map: KeyMap): void {
    this.map = map;
    if (presetOf(map) === undefined) this.own = map;
  }
}

/**
 * Named files that outlast a run: "save.bin", "keys.txt", "replays/NAME.pmr". Other copies of the
 * game may be using them too. A failure throws an Error whose message is its plain cause.
 */
export interface Store {
  /** At most `limit` bytes from the start of a file; undefined if there is no such file. */
  read(name: string, limit: number): Uint8Array | undefined;
  /** Wholly, or not at all. */
  write(name: string, bytes: Uint8Array): void;
  rename(name: string, newName: string): void;
  /** The names in a folder, without the folder's own; none if there is no such folder. */
  list(folder: string): string[];
  /** Runs a task while no other copy runs one for the same file. */
  whileLocked(name: string, task: () => void): Promise<void>;
  /** For messages: where the user finds a file, or with no name, the store itself. */
  placeOf(name?: string): string;
}

export function areEqual(a: Uint8Array | undefined, b: Uint8Array | undefined): boolean {
  return a?.length === b?.length && (a ?? []).every((byte, at) => byte === b?.[at]);
}

/** For a reader to whom a file that cannot be read is as good as none. */
export function readIfAble(store: Store, name: string, limit: number): Uint8Array | undefined {
  try {
    return store.read(name, limit);
  } catch {
    return undefined;
  }
}

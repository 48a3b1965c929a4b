import type { Link } from '../../pico/link.js';
import type { Clock } from '../../play/clock.js';
import type { Store } from '../../play/store.js';

/** What each step of a sync works with. */
export interface SyncParts {
  readonly link: Link;
  /** Whose saves the module on the Pico uses. */
  readonly gameId: string;
  readonly store: Store;
  readonly clock: Clock;
  /** This computer's module, which is the only thing that reads a save or a replay. */
  readonly wasm: WebAssembly.Module;
  /** Tells of a step that is done. */
  readonly say: (text: string) => void;
  /** Tells of a step that could not be done. The others go on. */
  readonly warn: (text: string) => void;
}

/** A game id comes from the Pico, and may hold anything. */
export function idInFileName(gameId: string): string {
  return gameId.replace(/[^\w.-]/g, '_');
}

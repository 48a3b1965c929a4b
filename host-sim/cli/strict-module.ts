// A module that somebody is working on. It runs as strictly as on the Pico, and its traps have names.
import { basename } from 'node:path';
import { checkedModule } from '../module/strictness.js';
import { FailedAssertion } from '../module/traces.js';
import { type Guarded, guard } from '../module/wasm/guard.js';
import { aboutFile } from '../system/about-file.js';
import { dataFolder } from '../system/data-folder.js';
import { FolderStore } from '../system/folder-store.js';
import { readLimited } from '../system/read-limited.js';
import { MAX_WASM_BYTES, MODULE_PATH, readModule } from './package-files.js';
import { Symbols } from './symbols.js';

const WASM_FRAME = /wasm-function\[(\d+)\]:(0x[\da-f]+)/g;

function trapIn(error: unknown): Error | undefined {
  if (!(error instanceof Error)) return undefined;
  return error.stack?.match(WASM_FRAME) ? error : trapIn(error.cause);
}

export class StrictModule {
  readonly module: WebAssembly.Module;
  /** As it is in the file. */
  readonly wasm: Uint8Array;

  private readonly guarded: Guarded;

  /** By default, the game as last built. Throws an Error that names the file and what is wrong. */
  constructor(readonly path = MODULE_PATH) {
    const wasm = path === MODULE_PATH ? readModule() : readLimited(path, MAX_WASM_BYTES);
    const plain = aboutFile(path, () => checkedModule(wasm, { mayDebug: true }));
    this.wasm = wasm;
    this.guarded = guard(wasm, WebAssembly.Module.imports(plain).length);
    this.module = aboutFile(path, () => new WebAssembly.Module(this.guarded.wasm));
  }

  /** Apart from the game's own data, and from that of any module with another name. */
  get store(): FolderStore {
    const name = basename(this.path).replace(/\.wasm$/i, '') || '_';
    return new FolderStore(dataFolder('modules', name.replace(/^\.+$/, '_')));
  }

  /** Where the module trapped, and what called that; undefined for any other error. */
  explain(error: unknown): string | undefined {
    const trap = trapIn(error);
    if (!trap) return undefined;
    const symbols = new Symbols(this.wasm, this.path);
    const places = [...(trap.stack ?? '').matchAll(WASM_FRAME)].map(([, number, at], depth) => {
      if (depth === 0 && trap instanceof FailedAssertion) {
        return symbols.describeLine(Number(number), trap.file, trap.line);
      }
      const offset = this.guarded.originalOffset(Number(number), Number(at));
      return offset === null ? null : symbols.describe(Number(number), offset);
    });
    const hint = places[0] === null ? ' (beyond PORT_MEMORY_END)' : '';
    const lines = places.filter((place) => place !== null).map((place) => `\n  at ${place}`);
    return `the module trapped: ${trap.message}${hint}${lines.join('')}`;
  }

  /** Runs something that uses the module, so that a trap is explained. */
  explaining<T>(action: () => T): T {
    try {
      return action();
    } catch (error) {
      const explanation = this.explain(error);
      throw explanation === undefined ? error : new Error(explanation);
    }
  }
}

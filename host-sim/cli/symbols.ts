// Names and places in a module's source. They come from its own name section, and from the source
// map beside it: FILE.wasm.map, as the compiler or our build writes it.
import { SourceMap, type SourceMapPayload } from 'node:module';
import { crc32 } from 'node:zlib';
import { SECTION, contentsOf, functionNamesOf } from '../module/wasm/binary.js';
import { readStart } from '../system/read-limited.js';

const MAX_MAP_BYTES = 32 * 1024 * 1024;

/** The stock module has no room for names, so its map holds them, with a way to tell that it is its. */
export interface NamedMap extends SourceMapPayload {
  readonly x_functionNames?: readonly string[];
  readonly x_codeChecksum?: number;
}

export function codeChecksum(wasm: Uint8Array): number {
  return crc32(contentsOf(wasm, SECTION.code));
}

function readMap(wasm: Uint8Array, modulePath: string): NamedMap | undefined {
  try {
    const text = new TextDecoder().decode(readStart(`${modulePath}.map`, MAX_MAP_BYTES));
    const map = JSON.parse(text) as NamedMap;
    new SourceMap(map);
    return (map.x_codeChecksum ?? codeChecksum(wasm)) === codeChecksum(wasm) ? map : undefined;
  } catch {
    // Without a map there are still numbers.
    return undefined;
  }
}

const FUNCTION = /^(?:@\w+ )*(?:export )?function (\w+)/;
const METHOD = /^ {2}(?:(?:@\w+|static|private|get|set) )*(?!if|for|while|switch)(\w+)\(.*[({]$/;

/** The compiler folds functions into their callers, so the source knows best whose a line is. */
function functionAround(source: string, line: number): string | undefined {
  for (const text of source.split(/\r?\n/, line).reverse()) {
    const name = (FUNCTION.exec(text) ?? METHOD.exec(text))?.[1];
    if (name) return name;
  }
  return undefined;
}

export class Symbols {
  private readonly map: NamedMap | undefined;
  private readonly names: readonly string[];

  /** `paths` are files that may be this module. */
  constructor(wasm: Uint8Array, ...paths: string[]) {
    this.map = paths.map((path) => readMap(wasm, path)).find(Boolean);
    this.names = this.map?.x_functionNames ?? functionNamesOf(wasm);
  }

  nameOf(functionNumber: number): string | undefined {
    return this.names[functionNumber] ?? undefined;
  }

  /** As much as is known of a place in the module, as in "lock (assembly/engine/game.ts:12)". */
  describe(functionNumber: number, offset: number): string {
    const entry = this.map && new SourceMap(this.map).findEntry(0, offset);
    if (!entry || !('originalSource' in entry) || !entry.originalSource)
      return this.titleOf(functionNumber);
    return this.describeLine(functionNumber, entry.originalSource, entry.originalLine + 1);
  }

  /** The same for a line that is known, counted from 1. */
  describeLine(functionNumber: number, file: string, line: number): string {
    const source = this.map?.sourcesContent?.[this.map.sources.indexOf(file)];
    const name = (source && functionAround(source, line)) ?? this.titleOf(functionNumber);
    return `${name} (${file}:${line})`;
  }

  private titleOf(functionNumber: number): string {
    return this.nameOf(functionNumber) ?? `function ${functionNumber}`;
  }
}

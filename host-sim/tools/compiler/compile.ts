import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import asc from 'assemblyscript/asc';
import { PACKAGE_FOLDER } from '../../cli/package-files.js';
import { type NamedMap, codeChecksum } from '../../cli/symbols.js';
import { SECTION, functionNamesOf, sectionsOf } from '../../module/wasm/binary.js';
import { DropTraces } from './drop-traces.js';
import { TuneOptimiser } from './tune-optimiser.js';
import Macros from './macros.js';

const CONFIG = 'asconfig.json';
/** Assertions on, each function left whole, and room for their messages. */
const DEBUG_OPTIONS = {
  noAssert: false,
  use: [],
  optimizeLevel: 0,
  shrinkLevel: 0,
  initialMemory: 3,
};

export interface Compiled {
  readonly wasm: Uint8Array;
  /** For the file beside it. */
  readonly map: NamedMap;
}

/** The compiler puts its names after all else, so no offset in the source map changes. */
function withoutNames(wasm: Uint8Array): Uint8Array {
  const last = sectionsOf(wasm).findLast(({ id }) => id !== SECTION.custom)?.contents ?? wasm;
  return wasm.slice(0, last.byteOffset - wasm.byteOffset + last.length);
}

/** A mistake in a table or in the art is thrown by a macro, and the compiler adds only its stack. */
export function messagesOf(stderr: string, error: Error | null): string {
  return `${stderr.replace(/^\S*FAILURE[^]*/m, '')}${error?.message ?? 'no output'}`;
}

/** Compiles assembly/ as asconfig.json says. Throws an Error that holds the compiler's messages. */
export async function compile({ debug = false } = {}): Promise<Compiled> {
  const config = JSON.parse(readFileSync(join(PACKAGE_FOLDER, CONFIG), 'utf8'));
  Object.assign(config.options, { debug: true, sourceMap: true }, debug ? DEBUG_OPTIONS : {});
  let named: Uint8Array | undefined;
  let mapText = '';
  const { error, stderr } = await asc.main(['--baseDir', PACKAGE_FOLDER, '--config', CONFIG], {
    transforms: (debug ? [Macros] : [DropTraces, Macros, TuneOptimiser]) as never,
    readFile(name, folder) {
      try {
        return name === CONFIG
          ? JSON.stringify(config)
          : readFileSync(resolve(folder, name), 'utf8');
      } catch {
        // The compiler tries several names for each import.
        return null;
      }
    },
    writeFile(name, contents) {
      if (typeof contents !== 'string') named = contents;
      else if (name.endsWith('.map')) mapText = contents;
    },
  });
  if (error || !named) throw new Error(messagesOf(stderr.toString(), error));
  const extras = { x_functionNames: functionNamesOf(named), x_codeChecksum: codeChecksum(named) };
  return { wasm: withoutNames(named), map: { ...JSON.parse(mapText), ...extras } };
}

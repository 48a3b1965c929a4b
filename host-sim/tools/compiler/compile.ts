import { fileURLToPath } from 'node:url';
import asc from 'assemblyscript/asc';
import Macros from './macros.js';

const ROOT = fileURLToPath(new URL('../../../', import.meta.url));

/**
 * Compiles assembly/ as asconfig.json says. Throws an Error that holds the compiler's messages.
 * `withNames` keeps the functions' names, for a profile; the code is the same.
 */
export async function compileModule({ withNames = false } = {}): Promise<Uint8Array> {
  let wasm: Uint8Array | undefined;
  const { error, stderr } = await asc.main(
    ['--baseDir', ROOT, '--config', 'asconfig.json', ...(withNames ? ['--debug'] : [])],
    {
      transforms: [Macros as never],
      writeFile(_name, contents) {
        if (typeof contents !== 'string') wasm = contents;
      },
    },
  );
  if (error || !wasm) throw new Error(`${stderr.toString()}${error?.message ?? 'no output'}`);
  return wasm;
}

// `make wasm`: compiles the game, holds it to its budgets, and writes build/picomino.wasm.
// With --debug, for `make debug`, it writes a build that keeps `assert` and `trace`, and has no budget.
import { basename } from 'node:path';
import { DEBUG_MODULE_PATH, MODULE_PATH } from '../../cli/package-files.js';
import { checkBudgets, describeUsage } from '../../pico/budget.js';
import { causeOf, printError } from '../../system/messages.js';
import { writeWhole } from '../../system/write-whole.js';
import { compile } from './compile.js';
import { rankFunctions, withRanking } from './hot-functions.js';

/** A game with a bug is still built, so that the bug can be found. */
function ranked(wasm: Uint8Array, names: readonly string[]): Uint8Array {
  try {
    return withRanking(wasm, rankFunctions(wasm, names));
  } catch (error) {
    printError(
      `the game failed a trial of random play, and may be slow on a Pico: ${causeOf(error)}`,
    );
    return wasm;
  }
}

try {
  const debug = process.argv.includes('--debug');
  const { wasm: plain, map } = await compile({ debug });
  const usage = debug ? 'for this computer only' : describeUsage(checkBudgets(plain));
  const wasm = debug ? plain : ranked(plain, map.x_functionNames ?? []);
  const path = debug ? DEBUG_MODULE_PATH : MODULE_PATH;
  writeWhole(`${path}.map`, JSON.stringify(map));
  writeWhole(path, wasm);
  // Not on standard output, where `npm pack --json` would trip over it.
  console.error(`${basename(path)}: ${wasm.length} bytes; ${usage}`);
} catch (error) {
  printError(error);
  process.exitCode = 1;
}

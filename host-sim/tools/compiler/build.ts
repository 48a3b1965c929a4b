// `make wasm`: compiles the game, holds it to its budgets, and writes build/picomino.wasm.
// With --debug, for `make debug`, it writes a build that keeps `assert` and `trace`, and has no budget.
import { basename } from 'node:path';
import { writeWhole } from '../../cli/files/write-whole.js';
import { checkBudgets, describeUsage } from '../../pico/budget.js';
import { DEBUG_MODULE_PATH, MODULE_PATH } from '../../cli/package-files.js';
import { printError } from '../../cli/text/messages.js';
import { compile } from './compile.js';

try {
  const debug = process.argv.includes('--debug');
  const { wasm, map } = await compile({ debug });
  const usage = debug ? 'for this computer only' : describeUsage(checkBudgets(wasm));
  const path = debug ? DEBUG_MODULE_PATH : MODULE_PATH;
  writeWhole(`${path}.map`, JSON.stringify(map));
  writeWhole(path, wasm);
  // Not on standard output, where `npm pack --json` would trip over it.
  console.error(`${basename(path)}: ${wasm.length} bytes; ${usage}`);
} catch (error) {
  printError(error);
  process.exitCode = 1;
}

// `make wasm`: compiles the game, holds it to its budgets, and writes build/picomino.wasm.
import { writeWhole } from '../../cli/files/write-whole.js';
import { checkBudgets, describeUsage } from '../../pico/budget.js';
import { MODULE_PATH } from '../../cli/package-files.js';
import { printError } from '../../cli/text/messages.js';
import { compileModule } from './compile.js';

try {
  const wasm = await compileModule();
  const usage = checkBudgets(wasm);
  writeWhole(MODULE_PATH, wasm);
  // Not on standard output, where `npm pack --json` would trip over it.
  console.error(`picomino.wasm: ${wasm.length} bytes; ${describeUsage(usage)}`);
} catch (error) {
  printError(error);
  process.exitCode = 1;
}

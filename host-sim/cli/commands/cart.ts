import { MAX_MODULE_BYTES, checkBudgets, describeUsage } from '../../pico/budget.js';
import { packCart } from '../../pico/cart.js';
import { FLASH_MODULE } from '../../pico/flash-map.js';
import { writeUf2 } from '../../pico/uf2.js';
import { aboutFile } from '../files/about-file.js';
import { MODULE_PATH, readModule } from '../package-files.js';
import { readLimited } from '../files/read-limited.js';
import { writeWhole } from '../files/write-whole.js';
import { print, safeLine } from '../text/messages.js';

export interface CartOptions {
  readonly output: string;
  readonly gameId: string;
}

export function run(file: string | undefined, { output, gameId }: CartOptions): void {
  if (!/\.uf2$/i.test(output)) throw new Error(`${safeLine(output)}: the name must end in .uf2`);
  const wasm = file === undefined ? readModule() : readLimited(file, MAX_MODULE_BYTES);
  const usage = aboutFile(file ?? MODULE_PATH, () => checkBudgets(wasm));
  const uf2 = writeUf2([{ address: FLASH_MODULE, bytes: packCart(wasm, { gameId, ...usage }) }]);
  aboutFile(output, () => writeWhole(output, uf2));
  print(`${safeLine(output)}: game id ${gameId}; ${describeUsage(usage)}`);
}

// Usage: write-image.ts FIRMWARE.bin MODULE.wasm OUT.uf2
// Joins the firmware and the stock game into the one file that a user flashes.
import { readFileSync } from 'node:fs';
import { writeFileSync } from 'atomically';
import { checkBudgets, describeUsage } from './budget.js';
import { STOCK_GAME_ID, packCart } from './cart.js';
import { FLASH_FIRMWARE, FLASH_MODULE } from './flash-map.js';
import { writeUf2 } from './uf2.js';

const [firmwarePath, modulePath, output] = process.argv.slice(2);
if (!firmwarePath || !modulePath || !output) {
  throw new Error('usage: write-image.ts FIRMWARE.bin MODULE.wasm OUT.uf2');
}

const firmware = readFileSync(firmwarePath);
const wasm = readFileSync(modulePath);
const usage = checkBudgets(wasm);
const image = writeUf2([
  { address: FLASH_FIRMWARE, bytes: firmware },
  { address: FLASH_MODULE, bytes: packCart(wasm, { gameId: STOCK_GAME_ID, ...usage }) },
]);
writeFileSync(output, image);
console.log(`${output}: firmware ${firmware.length} bytes; module: ${describeUsage(usage)}`);

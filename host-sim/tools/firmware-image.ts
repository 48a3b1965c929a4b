// Usage: firmware-image.ts FIRMWARE.bin MODULE.wasm OUT.uf2
// Joins the firmware and the stock game into the one file that a user flashes.
import { readFileSync } from 'node:fs';
import { writeWhole } from '../cli/files/write-whole.js';
import { EmulatedPico } from '../emulator/pico.js';
import { printError } from '../cli/text/messages.js';
import { checkBudgets, describeUsage } from '../pico/budget.js';
import { STOCK_GAME_ID, packCart } from '../pico/cart.js';
import { FLASH_FIRMWARE, FLASH_MODULE } from '../pico/flash-map.js';
import { writeUf2 } from '../pico/uf2.js';

const MIN_FREE_RAM_BYTES = 16 * 1024;
const BOOT_MS = 500;

/** Only wasm3 can tell how much RAM a module's translation takes, so this boots the image. */
function freeRamBytes(image: Uint8Array): number {
  const pico = EmulatedPico.boot(image);
  const said = (pattern: RegExp): string | undefined => pattern.exec(pico.serial)?.[1];
  pico.run(BOOT_MS);
  const fault = said(/^Fault: (.*)/m);
  const bytes = Number(said(/(\d+) bytes of RAM free/));
  if (fault !== undefined || Number.isNaN(bytes)) {
    const cause = fault ?? pico.faults.at(-1)?.message ?? 'no boot line';
    throw new Error(`the game does not start on the emulated Pico: ${cause}`);
  }
  if (bytes < MIN_FREE_RAM_BYTES) {
    throw new Error(`${bytes} bytes of RAM are free, under the budget of ${MIN_FREE_RAM_BYTES}`);
  }
  return bytes;
}

const [firmwarePath, modulePath, output] = process.argv.slice(2);
if (!firmwarePath || !modulePath || !output) {
  throw new Error('usage: firmware-image.ts FIRMWARE.bin MODULE.wasm OUT.uf2');
}

try {
  const firmware = readFileSync(firmwarePath);
  const wasm = readFileSync(modulePath);
  const usage = checkBudgets(wasm);
  const image = writeUf2([
    { address: FLASH_FIRMWARE, bytes: firmware },
    { address: FLASH_MODULE, bytes: packCart(wasm, { gameId: STOCK_GAME_ID, ...usage }) },
  ]);
  const freeBytes = freeRamBytes(image);
  writeWhole(output, image);
  console.log(`${output}: firmware ${firmware.length} bytes, RAM free ${freeBytes} (emulated)`);
  console.log(`  module: ${describeUsage(usage)}`);
} catch (error) {
  printError(error);
  process.exitCode = 1;
}

// Writes the page "Put it on a Pico", with both firmwares in it. Usage: pico-page.ts FILE.html
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { findHeader } from '../cli/files/board-file.js';
import { readFirmware, readTranslation } from '../cli/files/firmware-file.js';
import { PACKAGE_FOLDER } from '../cli/package-files.js';
import { pack, withCargo } from '../cli/page-cargo.js';
import { gatherParts, readGame } from '../cli/uf2-parts.js';
import type { ChipName } from '../pico/chips.js';
import { STOCK_BOARDS } from '../pico/stock-boards.js';
import { writeWhole } from '../system/write-whole.js';
import type { ChipCargo, PicoCargo } from '../web/pico-page.js';
import { bundlePage } from './bundle-page.js';

const FIRMWARE_LICENCES = join(PACKAGE_FOLDER, 'build', 'licences');

const [output = ''] = process.argv.slice(2);
const game = readGame();

function cargoFor(chip: ChipName): ChipCargo {
  return {
    firmware: pack(readFirmware(chip)),
    boards: STOCK_BOARDS.filter(({ chips }) => chips.includes(chip)).map(
      ({ name }) => gatherParts(chip, game, { board: name }).board,
    ),
    translation: readTranslation(chip).map(({ address, bytes }) => ({
      address,
      bytes: pack(bytes),
    })),
  };
}

const cargo: PicoCargo = {
  wasm: pack(game.wasm),
  memoryBytes: game.memoryBytes,
  chips: { rp2040: cargoFor('rp2040'), rp2350: cargoFor('rp2350') },
  headers: Object.fromEntries(STOCK_BOARDS.map(({ name }) => [name, findHeader(name).text])),
};
const notices = readdirSync(FIRMWARE_LICENCES)
  .sort()
  .map((name) => `${name}\n\n${readFileSync(join(FIRMWARE_LICENCES, name), 'utf8')}`);
writeWhole(output, withCargo(await bundlePage('pico', notices), cargo));

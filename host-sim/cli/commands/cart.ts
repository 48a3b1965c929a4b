import { trialBoot } from '../../emulator/trial.js';
import { describeUsage } from '../../pico/budget.js';
import { packCart } from '../../pico/cart.js';
import { CHIPS, CHIP_NAMES, type ChipName } from '../../pico/chips.js';
import { firmwareUf2 } from '../../pico/firmware.js';
import { FLASH_MODULE } from '../../pico/flash-map.js';
import { writeUf2 } from '../../pico/uf2.js';
import { aboutFile } from '../../system/about-file.js';
import { print, safeLine } from '../../system/messages.js';
import { hasFirmware } from '../files/firmware-file.js';
import { checkUf2Name, saveUf2 } from '../files/uf2-file.js';
import { MODULE_PATH } from '../package-files.js';
import { gatherParts, readGame } from '../uf2-parts.js';

export interface CartOptions {
  readonly output: string;
  readonly gameId: string;
  readonly chip: ChipName | 'both';
}

export function cart(file: string | undefined, { output, gameId, chip }: CartOptions): void {
  checkUf2Name(output);
  const game = readGame(file);
  const regions = [{ address: FLASH_MODULE, bytes: packCart(game.wasm, { ...game, gameId }) }];
  // The RP2040 has the less RAM, so what starts on it starts on both.
  const canTry = hasFirmware('rp2040');
  if (canTry) {
    const uf2 = firmwareUf2({ ...gatherParts('rp2040', game, {}), gameId });
    aboutFile(file ?? MODULE_PATH, () => trialBoot(uf2));
  }
  // Each ROM passes over the blocks of the other's family.
  const chips = chip === 'both' ? CHIP_NAMES : [chip];
  saveUf2(output, Buffer.concat(chips.map((name) => writeUf2(regions, CHIPS[name].cartFamily))));
  print(`${safeLine(output)}: game id ${gameId}; ${describeUsage(game)}`);
  if (file === undefined) print(`  from ${safeLine(MODULE_PATH)}`);
  if (!canTry) print('  not tried on the emulated Pico, since no firmware has been built here');
}

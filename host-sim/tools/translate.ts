// Keeps the RP2040 firmware's translation of the stock game, which is the same for every board.
// A UF2 that carries it shows the title at once, even at its first start.
import { TRANSLATION_PATH } from '../cli/files/firmware-file.js';
import { gatherParts, readGame } from '../cli/uf2-parts.js';
import { trialBoot } from '../emulator/trial.js';
import { firmwareUf2 } from '../pico/firmware.js';
import { printError } from '../system/messages.js';
import { writeWhole } from '../system/write-whole.js';

try {
  const [region] = trialBoot(firmwareUf2(gatherParts('rp2040', readGame(), {}))).translation;
  writeWhole(TRANSLATION_PATH, region?.bytes ?? new Uint8Array());
} catch (error) {
  printError(error);
  process.exitCode = 1;
}

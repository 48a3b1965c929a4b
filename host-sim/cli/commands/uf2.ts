import { type Trial, trialBoot } from '../../emulator/trial.js';
import { describeUsage } from '../../pico/budget.js';
import { CHIPS, type ChipName } from '../../pico/chips.js';
import { type EngineName, withEngine } from '../../pico/engines.js';
import { type Parts, firmwareUf2 } from '../../pico/firmware.js';
import { uf2Name } from '../../pico/stock-boards.js';
import { causeOf, print, printError, safeLine } from '../../system/messages.js';
import { readFirmware, readTranslation } from '../files/firmware-file.js';
import { checkUf2Name, saveUf2 } from '../files/uf2-file.js';
import { type BoardOptions, gatherParts, readGame } from '../uf2-parts.js';

export interface Uf2Options extends BoardOptions {
  readonly chip: ChipName;
  readonly engine: EngineName;
  readonly output?: string;
  readonly module?: string;
  readonly gameId?: string;
}

/** Only the RP2040 is emulated. It has the less RAM, so what starts on it starts on both. */
function tryOut(parts: Parts, isStockGame: boolean): Trial {
  const onRp2040: Parts = { ...parts, chip: 'rp2040', firmware: readFirmware('rp2040') };
  const kept = isStockGame ? readTranslation('rp2040') : [];
  const trial = trialBoot(firmwareUf2(onRp2040, kept));
  // What is left of a stale translation must not reach the file.
  return trial.hasTranslated && kept.length > 0 ? trialBoot(firmwareUf2(onRp2040)) : trial;
}

/** The file is of use even so, since a smaller cart can follow it. */
function warnUnlessItStarts(parts: Parts): void {
  try {
    trialBoot(firmwareUf2(parts));
  } catch (error) {
    printError(`warning: ${causeOf(error)}`);
  }
}

export function uf2(options: Uf2Options): void {
  if (options.output !== undefined) checkUf2Name(options.output);
  const game = readGame(options.module);
  // As with a cart, another game must not write over the stock game's scores.
  const gameId = options.gameId ?? (options.module === undefined ? undefined : 'custom');
  const parts = { ...gatherParts(options.chip, game, options), gameId };
  const { freeBytes, translation } = tryOut(parts, options.module === undefined);

  const { board, chip, cautious } = parts;
  const { engine } = options;
  const firmware = readFirmware(chip, engine);
  const output = options.output ?? withEngine(uf2Name(board.name, chip), engine);
  const isPort = engine === 'port';
  saveUf2(
    output,
    firmwareUf2({ ...parts, firmware }, chip === 'rp2040' && isPort ? translation : []),
  );
  if (chip === 'rp2040' && !isPort) warnUnlessItStarts({ ...parts, firmware });
  print(
    `${safeLine(output)}: ${board.name} with an ${CHIPS[chip].title}${cautious ? ', cautious' : ''}; ` +
      `firmware ${firmware.length} bytes, ${isPort ? `RAM free ${freeBytes} (emulated RP2040)` : 'with stock wasm3'}`,
  );
  print(`  module: ${describeUsage(game)}`);
}

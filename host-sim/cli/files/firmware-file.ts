// The compiled firmware, which `make` builds and a release's package carries.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { CHIPS, type ChipName } from '../../pico/chips.js';
import { type EngineName, withEngine } from '../../pico/engines.js';
import {
  FLASH_FIRMWARE,
  FLASH_MODULE,
  FLASH_TRANSLATION,
  FLASH_TRANSLATION_BYTES,
} from '../../pico/flash-map.js';
import type { Region } from '../../pico/uf2.js';
import { readLimited } from '../../system/read-limited.js';
import { PACKAGE_FOLDER } from '../package-files.js';

const CHIPS_FOLDER = join(PACKAGE_FOLDER, 'build', 'chips');
export const TRANSLATION_PATH = join(CHIPS_FOLDER, 'rp2040', 'translation.bin');

/** The stock game as last translated. The firmware checks it, so a stale one costs only time. */
export function readTranslation(chip: ChipName): Region[] {
  if (chip !== 'rp2040' || !existsSync(TRANSLATION_PATH)) return [];
  const bytes = readLimited(TRANSLATION_PATH, FLASH_TRANSLATION_BYTES);
  return [{ address: FLASH_TRANSLATION, bytes }];
}

export function hasFirmware(chip: ChipName): boolean {
  return existsSync(join(CHIPS_FOLDER, chip, 'picomino.bin'));
}

export function readFirmware(chip: ChipName, engine: EngineName = 'port'): Uint8Array {
  const path = join(CHIPS_FOLDER, chip, withEngine('picomino.bin', engine));
  if (existsSync(path)) return readLimited(path, FLASH_MODULE - FLASH_FIRMWARE);
  const lack = `the firmware for the ${CHIPS[chip].title}`;
  if (engine !== 'port') {
    const command = `make firmware CHIP=${chip} ENGINE=${engine}`;
    throw new Error(
      `${lack} has not been built with that engine. In Picomino's source, run \`${command}\``,
    );
  }
  throw new Error(
    existsSync(join(PACKAGE_FOLDER, 'Makefile'))
      ? `${lack} has not been built. \`make firmware CHIP=${chip}\` builds it, with C tools; ` +
          "a release's package carries it ready-made"
      : `this package was made without C tools, so it lacks ${lack}. Install the picomino-*.tgz ` +
          "of a release, which carries it; `make dist` in Picomino's source makes one",
  );
}

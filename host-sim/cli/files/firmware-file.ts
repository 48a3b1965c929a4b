// The compiled firmware, which `make` builds and a release's package carries.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { CHIPS, type ChipName } from '../../pico/chips.js';
import { FLASH_FIRMWARE, FLASH_MODULE } from '../../pico/flash-map.js';
import { PACKAGE_FOLDER } from '../package-files.js';
import { readLimited } from './read-limited.js';

export function firmwarePath(chip: ChipName): string {
  return join(PACKAGE_FOLDER, 'build', 'chips', chip, 'picomino.bin');
}

export function readFirmware(chip: ChipName): Uint8Array {
  const path = firmwarePath(chip);
  if (existsSync(path)) return readLimited(path, FLASH_MODULE - FLASH_FIRMWARE);
  const lack = `the firmware for the ${CHIPS[chip].title}`;
  throw new Error(
    existsSync(join(PACKAGE_FOLDER, 'Makefile'))
      ? `${lack} has not been built. \`make firmware CHIP=${chip}\` builds it, with C tools; ` +
          "a release's package carries it ready-made"
      : `this package was made without C tools, so it lacks ${lack}. Install the picomino-*.tgz ` +
          "of a release, which carries it; `make dist` in Picomino's source makes one",
  );
}

import { readFileSync } from 'node:fs';
import { gatherParts, readGame } from '../../host-sim/cli/uf2-parts.js';
import { DEFAULT_BOARD } from '../../host-sim/pico/board.js';
import { firmwareUf2 } from '../../host-sim/pico/firmware.js';
import { Firmware } from '../emulated/support/firmware.js';

/** A firmware that `make baseline` builds, with something else in place of play(). */
export function variantFirmware(name: 'baseline' | 'native'): Firmware {
  const build = `build/chips/rp2040/${name}`;
  const parts = gatherParts('rp2040', readGame(), {});
  const uf2 = firmwareUf2({ ...parts, firmware: readFileSync(`${build}.bin`) });
  return new Firmware(DEFAULT_BOARD, uf2, `${build}.elf`);
}

// From the files that `picomino emulate` is given to a Pico that holds them.
import { firmwareIn } from '../emulator/board/uf2-drive.js';
import { BOARD_NAMES, type BoardName } from '../emulator/board/wirings.js';
import { EmulatedPico } from '../emulator/pico.js';
import { chipOfFirmware } from '../pico/firmware.js';
import { uf2ByChip } from '../pico/rom-drive.js';
import { aboutFile } from '../system/about-file.js';
import { safeLine } from '../system/messages.js';
import { withUf2 } from './files/uf2-file.js';

/** The package leaves it out, since it brings some ninety others that it needs for its own command. */
const PICO_2_EMULATOR = 'rp2350js@2.0.1';

function chosenWiring(name: string | undefined): BoardName | 'declared' | undefined {
  const choices = [...BOARD_NAMES, 'declared'] as const;
  const choice = choices.find((known) => known === name);
  if (choice === name) return choice;
  throw new Error(
    `there is no wiring "${safeLine(name ?? '')}"; give one of ${choices.join(', ')}`,
  );
}

/** A file that neither chip takes is left for the RP2040's drive to explain. */
function isOnlyForRp2350(uf2: Uint8Array): boolean {
  try {
    return !uf2ByChip(uf2).has('rp2040');
  } catch {
    return false;
  }
}

async function loadPico2(): Promise<typeof EmulatedPico> {
  try {
    return (await import('../emulator/rp2350/pico2.js')).EmulatedPico2;
  } catch (error) {
    if (!/MODULE_NOT_FOUND/.test((error as NodeJS.ErrnoException).code ?? '')) throw error;
    throw new Error(
      `a Pico 2's firmware needs its own emulator. Install that beside Picomino, as with ` +
        `\`npm install -g ${PICO_2_EMULATOR}\`, or try the same game with \`picomino uf2 --chip rp2040\``,
      { cause: error },
    );
  }
}

/** A Pico or a Pico 2 that had `kept` in its flash, and has had the files copied to it. */
export async function flashedPico(
  paths: readonly string[],
  kept: Uint8Array,
  wiring?: string,
): Promise<EmulatedPico> {
  const board = chosenWiring(wiring);
  const files = paths.map((path) => withUf2(path, (uf2) => ({ path, uf2 })));
  const isPico2 =
    chipOfFirmware(kept) === 'rp2350' || files.some(({ uf2 }) => isOnlyForRp2350(uf2));
  const Pico = isPico2 ? await loadPico2() : EmulatedPico;
  const firmware = files.reduce(
    (before, { path, uf2 }) => aboutFile(path, () => firmwareIn(uf2, before, Pico.chip)),
    kept,
  );
  const pico = Pico.wiredFor(firmware, { board });
  pico.flash.bytes.set(kept.subarray(0, pico.flash.bytes.length));
  for (const { path, uf2 } of files) aboutFile(path, () => pico.loadUf2(uf2));
  return pico;
}

import { setTimeout as sleep } from 'node:timers/promises';
import { CHIPS, CHIP_NAMES, type ChipName } from '../../pico/chips.js';
import {
  type Drive,
  type PicoDrive,
  choosePico,
  copyToDrive,
  drivesAmong,
  mountPoints,
  waitingHint,
} from '../../pico/drives.js';
import { firmwareUf2 } from '../../pico/firmware.js';
import { uf2ByChip } from '../../pico/rom-drive.js';
import { aboutFile } from '../../system/about-file.js';
import { print, safeLine } from '../../system/messages.js';
import { readTranslation } from '../files/firmware-file.js';
import { withUf2 } from '../files/uf2-file.js';
import { type BoardOptions, gatherParts, readGame } from '../uf2-parts.js';

export interface FlashOptions extends BoardOptions {
  readonly drive?: string;
  /** In seconds. */
  readonly wait: number;
}

const POLL_MS = 100;
/** A system can take a few seconds to notice that a drive has gone. */
const RESTART_MS = 10_000;

/** What there is to copy. It is checked before the wait, since a boot ROM refuses in silence. */
interface Cargo {
  readonly chips: readonly ChipName[];
  for(chip: ChipName): { readonly title: string; readonly uf2: Uint8Array };
}

function fileCargo(path: string, { board, cautious, spiHz }: BoardOptions): Cargo {
  if ((board ?? cautious ?? spiHz) !== undefined) {
    throw new Error(
      'a UF2 file has its board in it: leave out the file, or the options for a board',
    );
  }
  const files = withUf2(path, uf2ByChip);
  return {
    chips: [...files.keys()],
    for: (chip) => ({ title: safeLine(path), uf2: files.get(chip) as Uint8Array }),
  };
}

function stockCargo(options: BoardOptions): Cargo {
  const game = readGame();
  const cargoFor: Cargo['for'] = (chip) => {
    const parts = gatherParts(chip, game, options);
    const title = `Picomino for ${parts.board.name} with an ${CHIPS[chip].title}`;
    return { title, uf2: firmwareUf2(parts, readTranslation(chip)) };
  };
  // What fails for one chip alone matters only if that is the one plugged in.
  const failures = CHIP_NAMES.flatMap((chip) => {
    try {
      cargoFor(chip);
      return [];
    } catch (error) {
      return [error];
    }
  });
  if (failures.length === CHIP_NAMES.length) throw failures[0];
  return { chips: CHIP_NAMES, for: cargoFor };
}

/** Asks until there is an answer or the time is up, and at least once. */
async function poll<T>(timeoutMs: number, ask: () => T | undefined): Promise<T | undefined> {
  for (const end = performance.now() + timeoutMs; ; await sleep(POLL_MS)) {
    const answer = ask();
    if (answer !== undefined || performance.now() >= end) return answer;
  }
}

async function awaitPico(
  chips: readonly ChipName[],
  { drive, wait }: FlashOptions,
): Promise<PicoDrive> {
  let lastHint = '';
  const pico = await poll(wait * 1000, () => {
    const found = choosePico(drivesAmong(drive === undefined ? mountPoints() : [drive]), chips);
    const hint = waitingHint(chips);
    if (!found && hint !== lastHint) print((lastHint = hint));
    return found;
  });
  if (pico) return pico;
  const labels = chips.map((chip) => CHIPS[chip].boardId).join(' or ');
  const place = drive === undefined ? '' : ` at ${safeLine(drive)}`;
  throw new Error(`no ${labels} drive appeared${place} in ${wait} s`);
}

async function goesAway({ path }: Drive): Promise<boolean> {
  return (await poll(RESTART_MS, () => drivesAmong([path]).length === 0 || undefined)) ?? false;
}

export async function flash(file: string | undefined, options: FlashOptions): Promise<void> {
  const cargo = file === undefined ? stockCargo(options) : fileCargo(file, options);
  const pico = await awaitPico(cargo.chips, options);
  const { title, uf2 } = cargo.for(pico.chip);
  const place = safeLine(pico.path);
  const doubt = aboutFile(pico.path, () => copyToDrive(pico, uf2));
  if (doubt === undefined) print(`Copied ${title} to ${place}.`);
  if (!(await goesAway(pico))) {
    throw new Error(
      `${place} is still there, so the Pico has not taken the file${doubt ? `: ${doubt}` : ''}`,
    );
  }
  if (doubt !== undefined) print(`Copied ${title} to ${place}.`);
  print('The Pico has restarted.');
}

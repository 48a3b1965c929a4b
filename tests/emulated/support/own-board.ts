// UF2s for boards other than the stock ones.
import { readTranslation } from '../../../host-sim/cli/files/firmware-file.js';
import { gatherParts, readGame } from '../../../host-sim/cli/uf2-parts.js';
import type { Settings } from '../../../host-sim/pico/board.js';
import { firmwareUf2 } from '../../../host-sim/pico/firmware.js';

export const SIX_BUTTONS = 'tests/firmware/fixtures/six-buttons.h';

const game = readGame();

/** As `picomino uf2` makes it, but with some settings changed, and so under another name. */
export function ownUf2(
  header: string,
  changes: Partial<Settings> = {},
  cautious = false,
  name = 'mine',
): Uint8Array {
  const parts = gatherParts('rp2040', game, { board: header, cautious });
  const settings = { ...parts.board.settings, ...changes };
  return firmwareUf2({ ...parts, board: { name, settings } }, readTranslation('rp2040'));
}

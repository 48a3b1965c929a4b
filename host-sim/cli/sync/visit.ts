// One visit to a Pico, from the greeting on.
import type { Backup } from '../../pico/backup.js';
import { STOCK_GAME_ID } from '../../pico/cart.js';
import { type Hello, type Link, SilenceError } from '../../pico/link.js';
import { safeLine } from '../../system/messages.js';
import { backUp, restore } from './backups.js';
import type { SyncParts } from './parts.js';
import { fetchReplays } from './replays.js';
import { mergeScores } from './scores.js';

/** Firmware that does not serve the link may still have said what it is doing. */
function whySilent(port: string, heard: string): string {
  const fault = /^Fault: (.*?)\.?\r?$/m.exec(heard)?.[1];
  if (fault) {
    return `the Pico shows a fault (${safeLine(fault)}). Restart it, or mend it with \`picomino flash\`.`;
  }
  if (/^Self-test/m.test(heard)) {
    return 'the Pico is in its self-test. Plug it in again with no button held.';
  }
  const cause = /Picomino \S+ on /.test(heard)
    ? `the Pico on ${port} has older firmware, which cannot sync`
    : `nothing on ${port} answers. If it is a Pico, it has older firmware or another program`;
  return `${cause}. Update it with \`picomino flash\`, which keeps its save.`;
}

export async function greet(link: Link, port: string): Promise<Hello> {
  try {
    return await link.hello();
  } catch (error) {
    if (!(error instanceof SilenceError)) throw error;
    throw new Error(whySilent(port, error.heard), { cause: error });
  }
}

/** Syncs, or with a backup, puts that back. */
export async function visit(
  given: Omit<SyncParts, 'gameId'>,
  port: string,
  backup?: Backup,
): Promise<void> {
  const { gameId, version } = await greet(given.link, safeLine(port));
  const parts = { ...given, gameId };
  parts.say(safeLine(`Picomino ${version} on ${port}`));
  if (backup) return restore(parts, backup);

  const save = await backUp(parts);
  if (gameId === STOCK_GAME_ID) await mergeScores(parts, save);
  else parts.say(`Scores: not merged, since the Pico runs another game, ${JSON.stringify(gameId)}`);
  await fetchReplays(parts);
}

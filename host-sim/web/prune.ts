import type { Picomino } from '../module/picomino.js';
import { keptReplays } from '../play/replay-files.js';
import type { ReplayShelf } from '../play/replay-shelf.js';
import { areEqual } from '../play/store.js';
import type { BrowserStore } from './browser-store.js';

/** A browser gives a site about 5 MB, base64 adds a third, and the save must always fit. */
export const REPLAY_BUDGET_BYTES = 1_500_000;

/** Removes the oldest replays past the budget, but never the newest, or a mode's best game. */
export function pruneReplays(
  store: BrowserStore,
  replays: ReplayShelf,
  game: Picomino,
  budgetBytes = REPLAY_BUDGET_BYTES,
): void {
  let totalBytes = 0;
  const spare = keptReplays(store).flatMap((name, age) => {
    const bytes = store.read(name);
    totalBytes += bytes?.length ?? 0;
    return age > 0 && totalBytes > budgetBytes ? [{ name, bytes }] : [];
  });
  if (spare.length === 0) return;
  const best = game.modes.flatMap(({ name }) =>
    game
      .best(name)
      .slice(0, 1)
      .map((standing) => replays.bestOf(name, standing)),
  );
  for (const { name, bytes } of spare) {
    if (!best.some((replay) => areEqual(replay, bytes))) store.remove(name);
  }
}

import { Picomino } from '../module/picomino.js';
import { bestReplay, keptReplays } from '../play/replay-files.js';
import { type Store, areEqual } from '../play/store.js';

/** A browser gives a site about 5 MB, base64 adds a third, and the save must always fit. */
export const REPLAY_BUDGET_BYTES = 1_500_000;

/** Removes the oldest replays past the budget, but never the newest, or a mode's best game. */
export function pruneReplays(
  store: Store & { remove(name: string): void },
  wasm: WebAssembly.Module,
  game: Picomino,
): void {
  let totalBytes = 0;
  const spare = keptReplays(store).flatMap((name, age) => {
    const bytes = store.read(name, Infinity);
    totalBytes += bytes?.length ?? 0;
    return age > 0 && totalBytes > REPLAY_BUDGET_BYTES ? [{ name, bytes }] : [];
  });
  if (spare.length === 0) return;
  const viewer = new Picomino(wasm);
  const best = game.modes.flatMap(({ name }) =>
    game
      .best(name)
      .slice(0, 1)
      .map((standing) => bestReplay(store, viewer, name, standing)),
  );
  for (const { name, bytes } of spare) {
    if (!best.some((replay) => areEqual(replay, bytes))) store.remove(name);
  }
}

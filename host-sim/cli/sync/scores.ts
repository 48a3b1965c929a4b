// Gives each side the other's best scores. Each side's own module does the merging.
import * as abi from '../../../assembly/interface.js';
import { Picomino } from '../../module/picomino.js';
import { SAVE_FILE, SaveFile, readSave } from '../../play/save-file.js';
import { messageOf } from '../../module/words.js';
import type { SyncParts } from './parts.js';

function standingsOf(game: Picomino): string[] {
  return game.modes.flatMap(({ name }) =>
    game.best(name).map(({ score, lines, timeMs }) => [name, score, lines, timeMs].join()),
  );
}

/** How many of a game's best scores are not among the earlier ones. */
function countNew(game: Picomino, earlier: readonly string[]): number {
  return standingsOf(game).filter((standing) => !earlier.includes(standing)).length;
}

/** Returns the count of new scores, or undefined if this computer's save is not to be touched. */
async function takeFromPico(
  { store, clock, wasm, warn }: SyncParts,
  picoSave: Uint8Array | undefined,
): Promise<number | undefined> {
  const file = new SaveFile(store, clock, warn);
  const game = new Picomino(wasm, { save: file.read() });
  const ownResult = game.port(abi.PORT_SAVE_RESULT);
  await file.respect(ownResult);
  if (ownResult === abi.RESULT_NEWER) return undefined;
  if (!picoSave) return 0;

  const before = standingsOf(game);
  const result = game.mergeScores(picoSave);
  if (result !== abi.RESULT_OK) {
    warn(
      result === abi.RESULT_NEWER
        ? "The Pico's scores are from a newer Picomino: install that here to take them."
        : "The Pico's save is damaged, so no score is taken from it.",
    );
  } else if (game.port(abi.PORT_SAVE_COUNT) > 0) {
    await file.store(game);
  }
  return countNew(game, before);
}

/** Returns the count of new scores, as read back from the Pico's flash. */
async function giveToPico(
  { link, wasm, warn }: SyncParts,
  ownSave: Uint8Array,
  picoSave: Uint8Array | undefined,
): Promise<number> {
  const result = await link.mergeScores(ownSave);
  if (result !== abi.RESULT_OK) {
    warn(
      result === abi.RESULT_REFUSED || result === abi.RESULT_NEWER
        ? "The game on the Pico is too old to take this computer's scores: " +
            'update it with `picomino flash`, which keeps its save.'
        : "The game on the Pico cannot read this computer's save.",
    );
    return 0;
  }
  const stored = new Picomino(wasm, { save: await link.readSave() });
  const count = countNew(stored, standingsOf(new Picomino(wasm, { save: picoSave })));
  const before = standingsOf(stored);
  if (stored.port(abi.PORT_SAVE_RESULT) !== abi.RESULT_NEWER) stored.mergeScores(ownSave);
  if (countNew(stored, before) > 0) warn("The Pico's flash has not kept all of the new scores.");
  return count;
}

export async function mergeScores(
  parts: SyncParts,
  picoSave: Uint8Array | undefined,
): Promise<void> {
  const { store, say } = parts;
  let here: number | undefined;
  let ownSave: Uint8Array | undefined;
  try {
    here = await takeFromPico(parts, picoSave);
    ownSave = readSave(store);
  } catch (error) {
    throw new Error(`${store.placeOf(SAVE_FILE)}: ${messageOf(error)}`, { cause: error });
  }
  if (here === undefined) return;
  const there = ownSave?.length ? await giveToPico(parts, ownSave, picoSave) : 0;
  say(`Scores: ${here} new here, ${there} new on the Pico`);
}

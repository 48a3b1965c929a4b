// Brings over the replays in a Pico's flash that this computer lacks.
import { crc32 } from 'node:zlib';
import { Picomino } from '../../module/picomino.js';
import { STOCK_GAME_ID } from '../../pico/cart.js';
import { FLASH_REPLAYS_BYTES, FLASH_SECTOR_BYTES } from '../../pico/flash-map.js';
import { LINK_ITEM_FIRST_REPLAY } from '../../pico/link-protocol.js';
import { type Item, MAX_ITEM_BYTES } from '../../pico/link.js';
import { REPLAY_FOLDER, replayName } from '../../play/replay-files.js';
import type { Store } from '../../play/store.js';
import { aboutFile } from '../../system/about-file.js';
import { type SyncParts, idInFileName } from './parts.js';

const MOST_REPLAYS = FLASH_REPLAYS_BYTES / FLASH_SECTOR_BYTES;

function fingerprint({ length, checksum }: Item): string {
  return `${length} ${checksum}`;
}

/** By their contents, so that one which has been renamed is still known. */
function fingerprintsIn(store: Store, folder: string): Set<string> {
  const fingerprints = new Set<string>();
  for (const name of aboutFile(store.placeOf(folder), () => store.list(folder))) {
    try {
      const bytes = store.read(`${folder}/${name}`, MAX_ITEM_BYTES + 1);
      if (bytes) fingerprints.add(fingerprint({ length: bytes.length, checksum: crc32(bytes) }));
    } catch {
      // What cannot be read is no copy of anything.
    }
  }
  return fingerprints;
}

/** Oldest first. */
async function readNew({ link, warn }: SyncParts, known: Set<string>): Promise<Uint8Array[]> {
  const replays = [];
  for (let number = 0; number < MOST_REPLAYS; number++) {
    const item = await link.open(LINK_ITEM_FIRST_REPLAY + number);
    if (!item) break;
    if (known.has(fingerprint(item))) continue;
    known.add(fingerprint(item));
    const replay = await link.read(item);
    if (replay) replays.unshift(replay);
    else warn("A replay in the Pico's flash is damaged, and is left there.");
  }
  return replays;
}

export async function fetchReplays(parts: SyncParts): Promise<void> {
  const { gameId, store, clock, wasm, say } = parts;
  // Another game's replays would spoil this one's history, so they have a folder of their own.
  const home = gameId === STOCK_GAME_ID ? '' : `cart-${idInFileName(gameId)}/`;
  const replays = await readNew(parts, fingerprintsIn(store, home + REPLAY_FOLDER));
  if (replays.length === 0) return say('Replays: none new');

  // A Pico has no calendar. They are dated now, in their order, so its last game is the last here.
  const firstMs = clock.calendarMs() - replays.length + 1;
  const viewer = new Picomino(wasm);
  replays.forEach((replay, index) => {
    const found = viewer.describeReplay(replay);
    const mode = typeof found === 'object' ? found.mode : 'unknown';
    const name = home + replayName(firstMs + index, mode);
    aboutFile(store.placeOf(name), () => store.write(name, replay));
    say(`Replay: ${store.placeOf(name)}`);
  });
}

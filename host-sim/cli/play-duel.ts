// What `host`, `join` and `link` share: the game in this terminal, at the end of a carrier.
import { DataKeeper } from '../play/data-keeper.js';
import { Notices } from '../play/notices.js';
import { type Carrier, PlayableDuel } from '../play/playable-duel.js';
import { FolderStore } from '../system/folder-store.js';
import { playInTerminal } from '../terminal/lifetime.js';
import { NODE_CLOCK } from '../terminal/node-clock.js';
import { requireTerminal } from '../terminal/terminal.js';
import type { ViewOptions } from '../terminal/view/view.js';
import { readModule } from './package-files.js';

/** To be called before a port is opened or a seat is taken. */
export function requireDuelTerminal(): void {
  requireTerminal('This side of the duel is played in it.');
}

export function playDuel(
  carrier: Carrier,
  options: ViewOptions,
): { playable: PlayableDuel; notices: Notices } {
  const notices = new Notices();
  const wasm = new WebAssembly.Module(readModule());
  const keeper = new DataKeeper(wasm, { store: new FolderStore(), clock: NODE_CLOCK, notices });
  const game = keeper.boot();
  keeper.begin(game);
  const playable = new PlayableDuel(game, keeper, carrier);
  playInTerminal({ playable, notices, options });
  return { playable, notices };
}

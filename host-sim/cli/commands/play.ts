import type { Picomino } from '../../module/picomino.js';
import type { StartRequest } from '../../module/records.js';
import { DataKeeper } from '../../play/data-keeper.js';
import { PlayableGame } from '../../play/playable-game.js';
import { playInTerminal } from '../../terminal/lifetime.js';
import { Notices } from '../../play/notices.js';
import { readModule } from '../package-files.js';
import { FolderStore } from '../files/folder-store.js';
import { NODE_CLOCK } from '../../terminal/node-clock.js';
import { requireTerminal } from '../../terminal/terminal.js';
import type { ViewOptions } from '../../terminal/view/view.js';

export interface PlayOptions extends ViewOptions {
  readonly mode?: string;
  readonly level?: number;
  readonly seed?: number;
  readonly scenario?: string;
}

/** Without an option that asks for a game, the module opens on its title or its suspended game. */
async function requestOf(options: PlayOptions, game: Picomino): Promise<StartRequest | undefined> {
  const { mode, level, seed, scenario } = options;
  if (scenario !== undefined) {
    const { readScenario } = await import('../files/scenario-file.js');
    return readScenario(scenario, game.modes).request;
  }
  if (mode === undefined && level === undefined && seed === undefined) return undefined;
  return { mode: mode?.toLowerCase() ?? game.modes[0]?.name ?? '', level, seed };
}

export async function play(options: PlayOptions): Promise<void> {
  const notices = new Notices();
  const keeper = new DataKeeper(new WebAssembly.Module(readModule()), {
    store: new FolderStore(),
    clock: NODE_CLOCK,
    notices,
  });
  const game = keeper.boot();
  const request = await requestOf(options, game);
  if (request) game.start(request);
  requireTerminal('`picomino --help` lists the commands that need none.');
  keeper.begin(game);
  playInTerminal({ playable: new PlayableGame(game, keeper), notices, options });
}

// `make dev`: plays the game, and moves it to a new build whenever assembly/ changes.
import { join } from 'node:path';
import { Command } from 'commander';
import { compileInBackground } from './rebuild.js';
import { watchSources } from './watch.js';
import { DataKeeper } from '../play/data-keeper.js';
import { PlayableGame } from '../play/playable-game.js';
import { playInTerminal } from '../terminal/lifetime.js';
import { Notices } from '../play/notices.js';
import { PACKAGE_FOLDER, readModule } from '../cli/package-files.js';
import { FolderStore } from '../cli/files/folder-store.js';
import { NODE_CLOCK } from '../terminal/node-clock.js';
import { requireTerminal } from '../terminal/terminal.js';
import { causeOf, refuse } from '../cli/text/messages.js';
import type { ViewOptions } from '../terminal/view/view.js';
import { withViewOptions } from '../cli/commands/options.js';

function dev(options: ViewOptions): void {
  requireTerminal('`make wasm` builds without one.');
  // A half-made change must not put its scores among the real ones.
  process.env.PICOMINO_DATA_DIR ||= join(PACKAGE_FOLDER, 'build', 'dev-data');
  const notices = new Notices();
  const keeper = new DataKeeper(new WebAssembly.Module(readModule()), {
    store: new FolderStore(),
    clock: NODE_CLOCK,
    notices,
  });
  const playable = new PlayableGame(keeper.boot(), keeper);
  keeper.begin(playable.game);

  notices.setStatus(['Watching assembly/']);
  watchSources(join(PACKAGE_FOLDER, 'assembly'), async () => {
    notices.setStatus(['Building...']);
    try {
      await compileInBackground();
      playable.replace(await keeper.handOver(playable.game, new WebAssembly.Module(readModule())));
      notices.setStatus([`Rebuilt at ${new Date().toTimeString().slice(0, 8)}`]);
    } catch (error) {
      notices.setStatus(['Keeping the old build:', ...causeOf(error).split('\n')]);
    }
  });
  playInTerminal({ playable, notices, options });
}

withViewOptions(new Command('make dev')).action(dev).parseAsync().catch(refuse);

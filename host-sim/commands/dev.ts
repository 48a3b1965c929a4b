// `make dev`: plays the game, and moves it to a new build whenever assembly/ changes.
import { join } from 'node:path';
import { Command } from 'commander';
import { compileInBackground } from '../packaging/rebuild.js';
import { watchSources } from '../packaging/watch.js';
import { DataKeeper } from '../player/data-keeper.js';
import { GameMachine } from '../player/game-machine.js';
import { playInTerminal } from '../player/lifetime.js';
import { Notices } from '../player/notices.js';
import { PACKAGE_FOLDER, readModule } from '../storage/package-files.js';
import { requireTerminal } from '../terminal/terminal.js';
import { causeOf, refuse } from '../text/messages.js';
import type { ViewOptions } from '../view/view.js';
import { withViewOptions } from './options.js';

function dev(options: ViewOptions): void {
  requireTerminal('`make wasm` builds without one.');
  // A half-made change must not put its scores among the real ones.
  process.env.PICOMINO_DATA_DIR ||= join(PACKAGE_FOLDER, 'build', 'dev-data');
  const notices = new Notices();
  const keeper = new DataKeeper(new WebAssembly.Module(readModule()), (text) => notices.warn(text));
  const machine = new GameMachine(keeper.boot(), keeper);
  keeper.begin(machine.game);

  notices.setStatus(['Watching assembly/']);
  watchSources(join(PACKAGE_FOLDER, 'assembly'), async () => {
    notices.setStatus(['Building...']);
    try {
      await compileInBackground();
      machine.game = await keeper.handOver(machine.game, new WebAssembly.Module(readModule()));
      notices.setStatus([`Rebuilt at ${new Date().toTimeString().slice(0, 8)}`]);
    } catch (error) {
      notices.setStatus(['Keeping the old build:', ...causeOf(error).split('\n')]);
    }
  });
  playInTerminal({ machine, notices, options });
}

withViewOptions(new Command('make dev')).action(dev).parseAsync().catch(refuse);

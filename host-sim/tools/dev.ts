// `make dev`: plays a debug build, and moves the game to a new one whenever assembly/ changes.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { withPlayOptions } from '../cli/commands/options.js';
import type { PlayOptions } from '../cli/open-game.js';
import { DEBUG_MODULE_PATH, PACKAGE_FOLDER } from '../cli/package-files.js';
import { playStrictly } from '../cli/play-strictly.js';
import { StrictModule } from '../cli/strict-module.js';
import { FolderStore } from '../system/folder-store.js';
import { causeOf, refuse } from '../system/messages.js';
import { requireTerminal } from '../terminal/terminal.js';
import { compileInBackground } from './rebuild.js';
import { watchSources } from './watch.js';

async function dev(options: PlayOptions): Promise<void> {
  requireTerminal('`make wasm` builds without one.');
  // A half-made change must not put its scores among the real ones.
  const store = new FolderStore(
    process.env.PICOMINO_DATA_DIR || join(PACKAGE_FOLDER, 'build', 'dev-data'),
  );
  let build = new StrictModule(existsSync(DEBUG_MODULE_PATH) ? DEBUG_MODULE_PATH : undefined);
  const { playable, keeper, notices } = await playStrictly(() => build, store, options);

  notices.setStatus(['Watching assembly/']);
  watchSources(join(PACKAGE_FOLDER, 'assembly'), async () => {
    notices.setStatus(['Building...']);
    let next: StrictModule | undefined;
    try {
      await compileInBackground();
      next = new StrictModule(DEBUG_MODULE_PATH);
      playable.replace(await keeper.handOver(playable.game, next.module));
      build = next;
      notices.setStatus([`Rebuilt at ${new Date().toTimeString().slice(0, 8)}`]);
    } catch (error) {
      const cause = next?.explain(error) ?? causeOf(error);
      notices.setStatus(['Keeping the old build:', ...cause.split('\n')]);
    }
  });
}

withPlayOptions(new Command('make dev')).action(dev).parseAsync().catch(refuse);

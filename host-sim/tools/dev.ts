// `make dev`: plays a debug build or an example, and moves to a new build whenever assembly/ changes.
import { basename, join } from 'node:path';
import { Command } from 'commander';
import { moduleOption, withPlayOptions } from '../cli/commands/options.js';
import type { PlayOptions } from '../cli/open-game.js';
import { PACKAGE_FOLDER } from '../cli/package-files.js';
import { playStrictly } from '../cli/play-strictly.js';
import { StrictModule } from '../cli/strict-module.js';
import { FolderStore } from '../system/folder-store.js';
import { causeOf, refuse } from '../system/messages.js';
import { requireTerminal } from '../terminal/terminal.js';
import { makeFirst, rebuild } from './rebuild.js';
import { watchSources } from './watch.js';

async function dev(options: PlayOptions): Promise<void> {
  requireTerminal('`make wasm` builds without one.');
  const target = options.module ?? 'build/picomino-debug.wasm';
  // A half-made change must not put its scores among the real ones.
  const data = process.env.PICOMINO_DATA_DIR || join(PACKAGE_FOLDER, 'build', 'dev-data');
  const store = new FolderStore(
    options.module ? join(data, 'modules', basename(target, '.wasm')) : data,
  );
  makeFirst(target);
  let build = new StrictModule(target);
  const { playable, keeper, notices } = await playStrictly(() => build, store, options);

  notices.setStatus(['Watching assembly/']);
  watchSources(join(PACKAGE_FOLDER, 'assembly'), async () => {
    notices.setStatus(['Building...']);
    let next: StrictModule | undefined;
    try {
      await rebuild(target);
      next = new StrictModule(target);
      playable.replace(await keeper.handOver(playable.game, next.module));
      build = next;
      notices.setStatus([`Rebuilt at ${new Date().toTimeString().slice(0, 8)}`]);
    } catch (error) {
      const cause = next?.explain(error) ?? causeOf(error);
      notices.setStatus(['Keeping the old build:', ...cause.split('\n')]);
    }
  });
}

withPlayOptions(new Command('make dev'))
  .addOption(moduleOption())
  .action(dev)
  .parseAsync()
  .catch(refuse);

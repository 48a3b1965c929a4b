import { FolderStore } from '../../system/folder-store.js';
import { playInTerminal } from '../../terminal/lifetime.js';
import { type PlayOptions, openGame } from '../open-game.js';
import { readModule } from '../package-files.js';

export async function play(options: PlayOptions): Promise<void> {
  if (options.module !== undefined) {
    return (await import('../play-strictly.js')).playModule(options.module, options);
  }
  const opened = await openGame(new WebAssembly.Module(readModule()), new FolderStore(), options);
  playInTerminal({ ...opened, options });
}

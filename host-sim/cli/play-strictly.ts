// `picomino --module`: plays a module that somebody is working on.
import { listenToTraces } from '../module/traces.js';
import type { Store } from '../play/store.js';
import { aboutFile } from '../system/about-file.js';
import { watch, withinTime } from '../system/watchdog.js';
import { playInTerminal } from '../terminal/lifetime.js';
import { type Opened, type PlayOptions, openGame } from './open-game.js';
import { StrictModule } from './strict-module.js';

/** `current` gives the module that is running, which in `make dev` changes. */
export async function playStrictly(
  current: () => StrictModule,
  store: Store,
  options: PlayOptions,
): Promise<Opened> {
  const strict = current();
  const early: string[] = [];
  listenToTraces((line) => early.push(line));
  const opened = await openGame(strict.module, store, options, (task) =>
    aboutFile(strict.path, () => strict.explaining(() => withinTime(task))),
  );
  for (const line of early) opened.notices.log(line);
  listenToTraces((line) => opened.notices.log(line));
  watch(opened.playable);
  playInTerminal({
    ...opened,
    options,
    explain: (error) => current().explain(error) ?? error.message,
  });
  return opened;
}

export async function playModule(path: string, options: PlayOptions): Promise<void> {
  const strict = new StrictModule(path);
  const { notices } = await playStrictly(() => strict, strict.store, options);
  notices.setStatus([path]);
}

import { statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { bootAwake } from '../../play/boot.js';
import { withFixedMemory } from '../../module/wasm/guard.js';
import { aboutFile } from '../../system/about-file.js';
import { print, safeLine } from '../../system/messages.js';
import { withinTime } from '../../system/watchdog.js';
import { writeWhole } from '../../system/write-whole.js';
import type { GameCargo } from '../../web/game-page.js';
import { openInBrowser } from '../open-in-browser.js';
import { readGamePage, readModule } from '../package-files.js';
import { pack, withCargo } from '../page-cargo.js';
import { siteFiles } from '../site.js';
import { StrictModule } from '../strict-module.js';

export interface WebOptions {
  readonly output?: string;
  readonly site?: string;
  readonly module?: string;
  readonly picoLink?: boolean;
}

/** `-o mine.wasm` is an easy slip, and would destroy the module. */
function checkOutput(path: string): void {
  if (path === '') throw new Error('-o needs the name of a file');
  const isTaken = aboutFile(path, () => statSync(path, { throwIfNoEntry: false })?.isFile());
  if (isTaken && !/\.html?$/i.test(path)) {
    throw new Error(`${safeLine(path)}: that file is not a page, so it is left alone`);
  }
}

/** A module that would not start is refused here, where its trap has a name. */
function cargoOf(path: string | undefined): GameCargo {
  if (path === undefined) return { wasm: pack(readModule()) };
  const strict = new StrictModule(path);
  aboutFile(path, () => strict.explaining(() => withinTime(() => bootAwake(strict.module))));
  const wasm = withFixedMemory(strict.wasm, WebAssembly.Module.imports(strict.module).length);
  return { wasm: pack(wasm), moduleName: basename(path).replace(/(.)\.wasm$/i, '$1') };
}

function writeSite(folder: string, cargo: GameCargo): void {
  if (folder === '') throw new Error('--site needs the name of a folder');
  const page = withCargo(readGamePage(), { ...cargo, isSite: true });
  const files = siteFiles(page, cargo.moduleName ?? 'Picomino');
  for (const [name, contents] of files) {
    const path = join(folder, name);
    aboutFile(path, () => writeWhole(path, contents));
  }
  print(`${safeLine(folder)}: ${[...files.keys()].join(', ')}. Serve them over HTTPS.`);
}

export async function web(options: WebOptions): Promise<void> {
  const cargo = (): GameCargo => ({ ...cargoOf(options.module), picoLink: options.picoLink });
  if (options.site !== undefined) return writeSite(options.site, cargo());
  const { output = 'picomino.html' } = options;
  checkOutput(output);
  const page = withCargo(readGamePage(), cargo());
  aboutFile(output, () => writeWhole(output, page));
  const game = safeLine(options.module ?? 'the game');
  print(`${safeLine(output)}: ${game} in one page of ${Buffer.byteLength(page)} bytes`);
  if (options.output === undefined && !(await openInBrowser(output))) {
    print('No browser could be started from here. Open that file in one.');
  }
}

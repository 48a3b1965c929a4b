import assert from 'node:assert/strict';
import { cpSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, test } from 'node:test';
import { MODULE_PATH } from '../../host-sim/cli/package-files.js';
import { copyOfCheckout } from './support/checkout.js';
import { pausedData, savedGame } from './support/game.js';
import { KEYS, Window, closeWindows } from './support/window.js';

afterEach(closeWindows);

/** As editors do it: a new file takes the old one's name. */
function edit(path: string, change: (text: string) => string): void {
  writeFileSync(`${path}~`, change(readFileSync(path, 'utf8')));
  renameSync(`${path}~`, path);
}

test('make dev shows a compile error and plays on, then carries the game to a new build', async () => {
  const cwd = copyOfCheckout();
  cpSync(MODULE_PATH, join(cwd, 'build', 'picomino.wasm'));
  const command = [process.execPath, '--import', 'tsx', 'host-sim/tools/dev.ts'];
  const window = new Window(command, { cwd, data: pausedData() });
  await window.sees('Watching');

  const source = join(cwd, 'assembly', 'state', 'pages.ts');
  const mistake = '\nnoSuchThing();\n';
  edit(source, (text) => text + mistake);
  await window.sees('Keeping the old build');
  await window.sees('noSuchThing');
  await window.sees('state/pages.ts');
  window.type(KEYS.enter);
  await window.until(
    'play',
    () => window.type(' \t') ?? window.lines[19]!.slice(16, 36).includes('█'),
  );

  edit(source, (text) => text.replace(mistake, '').replace('RESUME', 'GO ON'));
  await window.sees('Rebuilt');
  await window.sees('GO ON');
  assert.equal(await window.quit(), 0);
  assert.ok(savedGame(window.data).report().pieces > 1);
});

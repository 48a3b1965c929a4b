import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { copyOfSources } from './support/checkout.js';
import { cleanEnv } from './support/command.js';
import { newFolder } from './support/folders.js';
import { filesIn, topOut } from './support/game.js';
import { KEYS, Window, closeWindows } from './support/window.js';

afterEach(closeWindows);

function npm(folder: string, ...args: string[]): string {
  const options = ['--prefix', folder, '--loglevel=error', '--no-audit', '--no-fund'];
  return execFileSync('npm', [...args, ...options], { cwd: folder, encoding: 'utf8' }).trim();
}

function repositoryOfSources(): string {
  const cwd = copyOfSources();
  const author = ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid'];
  for (const args of [['init'], ['add', '.'], [...author, 'commit', '--no-gpg-sign', '-m.']]) {
    execFileSync('git', args, { cwd, stdio: 'pipe' });
  }
  return cwd;
}

// npm builds and packs a clone as `npm pack` does, and then installs that tarball.
test('a git URL installs in an empty folder, brings no build tools, and plays', async () => {
  const folder = newFolder();
  npm(folder, 'install', '--prefer-offline', `git+${pathToFileURL(repositoryOfSources())}`);
  const lock = readFileSync(join(folder, 'package-lock.json'), 'utf8');
  assert.doesNotMatch(lock, /node_modules\/(assemblyscript|tsx|esbuild)"/);
  // The one install script only looks for a binary that its package carries.
  const bindings = 'node_modules/@serialport/bindings-cpp';
  const packages = Object.entries<{ hasInstallScript?: boolean }>(JSON.parse(lock).packages);
  assert.deepEqual(
    packages.filter(([, entry]) => entry.hasInstallScript).map(([name]) => name),
    [bindings],
  );
  assert.ok(!filesIn(join(folder, bindings)).includes('build'), 'serialport was compiled');

  // Between them, these load every library that the bundle leaves out.
  const command = join(folder, 'node_modules', '.bin', 'picomino');
  const window = new Window([command], { cwd: folder });
  await window.sees('SETTINGS');
  window.type(KEYS.enter);
  await topOut(window);
  assert.equal(await window.quit(), 0);

  const options = {
    cwd: folder,
    env: cleanEnv(window.data),
    encoding: 'utf8',
    stdio: 'pipe',
  } as const;
  execFileSync(command, ['replay', '--gif', 'a.gif', '--png', 'a.png', '--verify'], options);
  assert.ok(['a.gif', 'a.png'].every((name) => filesIn(folder).includes(name)));
  assert.throws(() => execFileSync(command, ['emulate', 'a.png'], options), /a\.png: .*UF2/);
  const sixel = new Window([command, '--view', 'sixel'], { cwd: folder });
  await sixel.until('a sixel image', () => sixel.output.includes('\x1bP0;1;q'));
});

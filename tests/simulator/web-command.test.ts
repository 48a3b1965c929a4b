import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync, readdirSync, realpathSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gunzipSync } from 'node:zlib';
import { readModule } from '../../host-sim/cli/package-files.js';
import { CLI, cleanEnv } from './support/command.js';
import { newFolder } from './support/folders.js';

/** Runs `picomino web` in a folder of its own, with a browser that only notes what it is given. */
function web(args: string[], { folder = realpathSync(newFolder()), exitCode = 0 } = {}) {
  const browser = join(newFolder(), 'a browser');
  writeFileSync(browser, `#!/bin/sh\necho "$@" >opened\nexit ${exitCode}\n`, { mode: 0o755 });
  const env = { ...cleanEnv(newFolder()), BROWSER: browser };
  const options = { cwd: folder, env, encoding: 'utf8' } as const;
  const read = (name: string) => readFileSync(join(folder, name), 'utf8');
  return { ...spawnSync(process.execPath, [CLI, 'web', ...args], options), folder, read };
}

function cargoOf(page: string) {
  return JSON.parse(/<script id="cargo"[^>]*>(.*?)<\/script>/.exec(page)![1]);
}

test('`web` writes a page of at most 250 KB with the very module in it, and opens it', () => {
  const { status, stdout, folder, read } = web([]);
  const page = read('picomino.html');
  assert.equal(status, 0);
  assert.match(stdout, /^picomino\.html: /);
  assert.equal(read('opened'), `${join(folder, 'picomino.html')}\n`);
  assert.ok(Buffer.byteLength(page) <= 250_000);
  assert.ok(gunzipSync(Buffer.from(cargoOf(page).wasm, 'base64')).equals(readModule()));
  assert.match(page, /tetris-fumen: MIT/);
});

test('`web -o` opens nothing, and without a browser `web` says what to do', () => {
  const { folder, read } = web(['-o', 'my site/é.html']);
  assert.deepEqual(readdirSync(folder), ['my site']);
  assert.match(read('my site/é.html'), /^<!doctype html>/);
  const { status, stdout } = web([], { exitCode: 3 });
  assert.equal(status, 0);
  assert.match(stdout, /No browser could be started from here\. Open that file in one/);
});

test('`web -o` writes over no file but a page, and names what stops it', () => {
  const folder = newFolder();
  writeFileSync(join(folder, 'game.pmr'), 'precious');
  const refusals = {
    'game.pmr': /game\.pmr: that file is not a page/,
    'game.pmr/a.html': /game\.pmr\/a\.html: /,
    '.': /\.: .*(folder|directory)/,
    '': /-o needs the name of a file/,
  };
  for (const [output, cause] of Object.entries(refusals)) {
    const { status, stderr, read } = web(['-o', output], { folder });
    assert.match(stderr, cause);
    assert.deepEqual([status, read('game.pmr')], [2, 'precious']);
  }
});

test('`web --module` writes no page for a file that is no module', () => {
  const folder = newFolder();
  writeFileSync(join(folder, 'mine.wasm'), 'words');
  const { status, stderr } = web(['--module', 'mine.wasm'], { folder });
  assert.match(stderr, /mine\.wasm: not a valid WebAssembly module/);
  assert.deepEqual([status, readdirSync(folder)], [2, ['mine.wasm']]);
});

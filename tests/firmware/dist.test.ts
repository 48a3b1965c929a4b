// What `make dist` gives to someone who has only Node.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  cpSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { STOCK_BOARDS, uf2Name } from '../../host-sim/pico/stock-boards.js';
import { cleanEnv } from '../simulator/support/command.js';
import { newFolder } from '../simulator/support/folders.js';
import { deadLinks, linksOf, pagesIn } from '../simulator/support/links.js';
import { KEYS, Window, closeWindows } from '../simulator/support/window.js';

const DIST = resolve('build/dist');
after(closeWindows);

test("it has every stock board's UF2, with its checksum", () => {
  const sums = readFileSync(join(DIST, 'SHA256SUMS'), 'utf8').split('\n');
  for (const { name, chips } of STOCK_BOARDS) {
    for (const file of chips.map((chip) => uf2Name(name, chip))) {
      const uf2 = readFileSync(`build/${file}`);
      assert.ok(uf2.equals(readFileSync(join(DIST, file))), file);
      assert.ok(sums.includes(`${createHash('sha256').update(uf2).digest('hex')}  ${file}`), file);
    }
  }
});

test('it has the licence of each part of the firmware', () => {
  const licences = readdirSync(join(DIST, 'licences'));
  for (const part of ['assemblyscript', 'newlib', 'pico-sdk', 'tinyusb', 'wasm3']) {
    assert.ok(licences.includes(`${part}.txt`), part);
  }
  assert.match(readFileSync(join(DIST, 'licences/wasm3.txt'), 'utf8'), /2019 Steven Massey/);
});

test('its manual is whole, and has no dead link', () => {
  assert.equal(pagesIn(DIST).length, pagesIn('docs').length + 1);
  assert.deepEqual(deadLinks(DIST, pagesIn(DIST)), []);
  assert.equal(linksOf(join(DIST, 'README.md')).length > 10, true);
});

describe('in an empty folder, with only Node and the tarball', () => {
  const folder = newFolder();
  const installed = join(folder, 'node_modules', 'picomino');
  const command = join(folder, 'node_modules', '.bin', 'picomino');
  const PATH = join(newFolder(), 'bin');
  const env = { ...cleanEnv(newFolder()), PATH };
  const run = (...args: string[]) =>
    spawnSync(command, args, { cwd: folder, env, encoding: 'utf8' });

  before(() => {
    const tarball = join(
      DIST,
      readdirSync(DIST).find((name) => name.endsWith('.tgz'))!,
    );
    const options = ['--prefix', folder, '--prefer-offline', '--ignore-scripts', '--no-audit'];
    execFileSync('npm', ['install', ...options, tarball], { cwd: folder });
    mkdirSync(PATH);
    symlinkSync(process.execPath, join(PATH, 'node'));
  });

  test('a header with other pins becomes a UF2 that plays in the emulator, and keeps its save', async () => {
    cpSync('tests/firmware/fixtures/six-buttons.h', join(folder, 'mine.h'));
    const { status, stderr } = run('uf2', '--board', 'mine.h', '-o', 'mine.uf2');
    assert.deepEqual({ status, stderr }, { status: 0, stderr: '' });

    const emulate = (...args: string[]) =>
      new Window([command, 'emulate', ...args, '--flash', 'pico.bin'], { cwd: folder, env });
    const first = emulate('mine.uf2');
    await first.sees('SETTINGS');
    first.type(KEYS.enter);
    await first.sees('░░');
    first.type(KEYS.enter);
    await first.sees('PAUSED');
    assert.equal(await first.quit(), 0);
    assert.match(first.text, /Picomino .* on mine,/);

    const second = emulate();
    await second.sees('PAUSED');
    assert.equal(await second.quit(), 0);
  });

  test('the stock boards give the ready UF2s, for both chips', () => {
    for (const [name, ...args] of [
      ['picomino-pico-lcd-1.3.uf2'],
      ['picomino-custom-rp2350.uf2', '--board', 'custom', '--chip', 'rp2350'],
    ] as const) {
      assert.equal(run('uf2', ...args).status, 0);
      assert.ok(readFileSync(join(folder, name)).equals(readFileSync(join(DIST, name))), name);
    }
  });

  test('a program imports the host and the emulated Pico, with their types', () => {
    const program = `
      import { readFileSync } from 'node:fs';
      import { ACTION_HARD_DROP, EmulatedPico, Picomino, readModule } from 'picomino';
      const game = new Picomino(readModule());
      game.start({ mode: 'sprint', seed: 7 });
      game.update(100, ACTION_HARD_DROP);
      const pico = EmulatedPico.boot(readFileSync('picomino-pico-lcd-1.3.uf2'));
      pico.run(300);
      // @ts-expect-error: a report has no such figure.
      console.log(game.report().pieces, pico.backlight > 0, game.report().bricks);`;
    writeFileSync(join(folder, 'mine.mts'), program);
    const types = ['--types', 'node', '--typeRoots', resolve('node_modules/@types')];
    const tsc = [
      resolve('node_modules/typescript/bin/tsc'),
      '--strict',
      '--skipLibCheck',
      '--module',
      'nodenext',
    ];
    const node = (...args: string[]) =>
      spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8' }).stdout;
    assert.equal(node(...tsc, ...types, 'mine.mts'), '');
    assert.equal(node('mine.mjs'), '1 true undefined\n');
  });

  test("the firmware's licences come with it", () => {
    assert.deepEqual(
      readdirSync(join(installed, 'build/licences')),
      readdirSync(join(DIST, 'licences')),
    );
  });

  test('a package that was made without C tools says what it lacks, and where that comes from', () => {
    rmSync(join(installed, 'build/chips'), { recursive: true });
    for (const args of [['uf2'], ['flash', '--drive', newFolder(), '--wait', '0']]) {
      const { status, stderr } = run(...args);
      assert.match(stderr, /without C tools, so it lacks the firmware.*release.*make dist/);
      assert.equal(status, 2);
    }
  });
});

import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import {
  lstatSync,
  mkdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
  chmodSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { afterEach, test } from 'node:test';
import { lockFile } from '../../host-sim/system/lock-file.js';
import { writeWhole } from '../../host-sim/system/write-whole.js';
import { CLI, cleanEnv, picomino } from './support/command.js';
import { newFolder } from './support/folders.js';
import { STILL_ARGS, demoGame, fileOf, filesIn, pausedData } from './support/game.js';
import { Window, closeWindows } from './support/window.js';

afterEach(closeWindows);

const PICOMINO = `"${process.execPath}" "${CLI}"`;
const SCENARIO = join(process.cwd(), 'tests/scenarios/spin-triple.txt');

function inShell(line: string, cwd: string) {
  return spawnSync('sh', ['-c', line], { cwd, env: cleanEnv(newFolder()), encoding: 'utf8' });
}

test('a write that is cut short fails, and leaves the old file and nothing else', () => {
  const replay = fileOf('a.pmr', demoGame('endless', 2000).lastReplay()!);
  for (const [name, words] of [
    ['a.uf2', 'cart -o'],
    ['a.png', `replay ${replay} --png`],
    ['a.gif', `replay ${replay} --to 0.1 --gif`],
    ['a.wav', `replay ${replay} --wav`],
  ] as const) {
    const path = fileOf(name, 'the old one');
    // The limit is in blocks of 512 bytes.
    const { status, stderr } = inShell(`ulimit -f 1; ${PICOMINO} ${words} ${name}`, dirname(path));
    assert.match(stderr, new RegExp(`${name}: file too large`));
    assert.deepEqual(
      [status, readFileSync(path, 'utf8'), filesIn(dirname(path))],
      [2, 'the old one', [name]],
    );
  }
});

test('output to a file that is cut short is an error too', () => {
  const { status, stderr } = inShell(
    `ulimit -f 1; ${PICOMINO} run ${SCENARIO} ${SCENARIO} ${SCENARIO} > out`,
    newFolder(),
  );
  assert.match(stderr, /standard output: file too large/);
  assert.equal(status, 2);
});

test('a save that cannot be written leaves the good one, and the terminal is restored', async () => {
  const data = pausedData();
  const good = readFileSync(join(data, 'save.bin'));
  const window = new Window(['sh', '-c', `ulimit -f 0; exec ${PICOMINO} ${STILL_ARGS.join(' ')}`], {
    data,
  });
  await window.sees('quit');
  window.type(' \r');
  await window.sees('Cannot save');
  assert.equal(await window.quit(), 0);
  assert.equal(window.terminal.buffer.active.type, 'normal');
  assert.deepEqual(readFileSync(join(data, 'save.bin')), good);
  assert.deepEqual(
    filesIn(data).filter((name) => name !== 'replays'),
    ['save.bin'],
  );
});

test('a file keeps its links and its permissions', () => {
  const real = fileOf('real', 'old');
  chmodSync(real, 0o600);
  const link = join(newFolder(), 'link');
  symlinkSync(real, link);
  writeWhole(link, 'new');
  assert.deepEqual([readFileSync(real, 'utf8'), statSync(real).mode & 0o777], ['new', 0o600]);
  assert.ok(lstatSync(link).isSymbolicLink());
});

test('the drafts of killed writes are cleared away, and nothing else is', () => {
  const folder = newFolder();
  const dead = `.picomino-${spawnSync('true').pid}-a.tmp`;
  const earlier = 'save.bin.tmp-8182345678a0b1c2';
  const others = [`.picomino-${process.ppid}-a.tmp`, 'notes.tmp'];
  for (const name of [dead, earlier, ...others]) writeFileSync(join(folder, name), '');
  for (const name of [earlier, 'notes.tmp']) utimesSync(join(folder, name), 0, 0);
  writeWhole(join(folder, 'save.bin'), 'new');
  assert.deepEqual(filesIn(folder), [...others, 'save.bin']);
});

test('a lock that is dated in the future goes stale like any other', async () => {
  const path = join(newFolder(), 'save.bin');
  mkdirSync(`${path}.lock`);
  utimesSync(`${path}.lock`, new Date('2099-01-01'), new Date('2099-01-01'));
  await (
    await lockFile(path)
  )();
  assert.deepEqual(filesIn(dirname(path)), []);
});

test('pipes in the data folder are warned of and left alone, and the game plays', async () => {
  const data = newFolder();
  mkdirSync(join(data, 'replays'));
  const pipes = ['save.bin', 'keys.txt', 'replays/2030-01-01T00-00-00.000Z-zen.pmr'].map((name) =>
    join(data, name),
  );
  execFileSync('mkfifo', pipes);
  const window = Window.play(STILL_ARGS, { data });
  await window.sees('not a regular file');
  window.type(' ');
  assert.equal(await window.quit(), 0);
  assert.ok(pipes.every((path) => statSync(path).isFIFO()));
  for (const command of ['scores', 'keys'])
    assert.match(picomino([command], data).stderr, /not a regular file/);
});

test('a pipe that the user names is read, unless nothing writes to it', () => {
  const folder = newFolder();
  assert.equal(
    inShell(`(sleep 0.3; cat ${SCENARIO}) | ${PICOMINO} run /dev/stdin`, folder).status,
    0,
  );
  assert.match(
    inShell(`mkfifo a.txt; ${PICOMINO} run a.txt`, folder).stderr,
    /a\.txt: nothing writes to this pipe/,
  );
});

test('Ctrl-C is heard at the end of a flood of text', async () => {
  const window = Window.play(STILL_ARGS);
  await window.sees('quit');
  window.type(`${'b n m s '.repeat(5000)}\x03`);
  assert.equal((await window.ended()).signal, 2);
  assert.ok(filesIn(window.data, 'screenshots').length <= 2);
});

import assert from 'node:assert/strict';
import fs, { mkdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, test } from 'node:test';
import { picomino } from './support/command.js';
import { newFolder } from './support/folders.js';
import {
  STILL_ARGS,
  dataWithSave,
  fileOf,
  filesIn,
  pausedData,
  savedGame,
  topOut,
} from './support/game.js';
import { asNewer } from './support/spoil.js';
import { Window, type WindowOptions, closeWindows } from './support/window.js';

afterEach(closeWindows);

const saveIn = (data: string): Buffer => readFileSync(join(data, 'save.bin'));
const newerSave = (): Buffer => asNewer(saveIn(pausedData()));

/** Returns what was printed after the screen was given back. */
async function playAndQuit(options: WindowOptions, meanwhile = (): void => {}): Promise<string> {
  const window = Window.play(STILL_ARGS, options);
  await window.sees('NEXT');
  meanwhile();
  window.type(' r \r');
  await window.sees('PAUSED');
  assert.equal(await window.quit(), 0);
  return window.output.slice(window.output.lastIndexOf('\x1b[?1049l'));
}

test('without PICOMINO_DATA_DIR, the save is in the user’s data folder', async () => {
  const home = newFolder();
  await playAndQuit({ env: { PICOMINO_DATA_DIR: '', HOME: home } });
  const parent = process.platform === 'darwin' ? 'Library/Application Support' : '.local/share';
  assert.deepEqual(filesIn(home, parent, 'picomino'), ['replays', 'save.bin']);
});

test('copies that run at once lose no best score', async () => {
  const data = newFolder();
  const modes = ['endless', 'endless', 'marathon'];
  const windows = modes.map((mode, seed) =>
    Window.play(['--mode', mode, '--seed', `${seed}`], { data }),
  );
  await Promise.all(windows.map((window) => window.sees('NEXT')));
  await Promise.all(windows.map(topOut));
  await Promise.all(windows.map((window) => window.quit()));
  const game = savedGame(data);
  assert.deepEqual([game.best('endless').length, game.best('marathon').length], [2, 1]);
  assert.equal(filesIn(data, 'replays').length, 3);
});

test('a lock left by a killed copy does not stop saving', async () => {
  const data = newFolder();
  mkdirSync(join(data, 'save.bin.lock'));
  utimesSync(join(data, 'save.bin.lock'), 0, 0);
  assert.doesNotMatch(await playAndQuit({ data }), /picomino:/);
  assert.deepEqual(filesIn(data), ['replays', 'save.bin']);
});

for (const when of ['at the start', 'during play']) {
  const playWith = async (save: Buffer): Promise<{ data: string; said: string }> => {
    const data = when === 'at the start' ? dataWithSave(save) : newFolder();
    const put = (): void => writeFileSync(join(data, 'save.bin'), save);
    return { data, said: await playAndQuit({ data }, when === 'during play' ? put : undefined) };
  };

  test(`a damaged save found ${when} is kept aside`, async () => {
    const damaged = saveIn(pausedData()).subarray(0, -3);
    const { data, said } = await playWith(damaged);
    const aside = filesIn(data).filter((name) => name.startsWith('save-damaged-'));
    assert.deepEqual(
      aside.map((name) => readFileSync(join(data, name))),
      [damaged],
    );
    assert.ok(said.includes(aside[0]!));
    assert.equal(savedGame(data).report().pieces, 1);
  });

  test(`a newer save found ${when} is never overwritten`, async () => {
    const newer = newerSave();
    const { data, said } = await playWith(newer);
    assert.deepEqual(saveIn(data), newer);
    assert.equal(said.match(/from a newer Picomino/g)?.length, 1);
  });
}

test('a data folder that cannot be written is one warning', async () => {
  // Permissions would not stop root.
  const data = join(fileOf('a-file', ''), 'data');
  const said = await playAndQuit({ data });
  assert.deepEqual(said.match(/picomino: .*/g), [
    `picomino: Cannot save in ${data}: not a directory.`,
  ]);
});

test('a lock that another copy holds is waited for', async () => {
  const data = newFolder();
  // A lock this fresh takes seconds to go stale.
  const hold = (): void => mkdirSync(join(data, 'save.bin.lock'));
  assert.doesNotMatch(await playAndQuit({ data }, hold), /picomino:/);
  assert.deepEqual(filesIn(data), ['replays', 'save.bin']);
});

test('a lock that the folder refuses is not waited for', async (context) => {
  const refusal = Object.assign(new Error('permission denied'), { code: 'EACCES' });
  const mkdir = context.mock.method(fs, 'mkdir', (_: string, done: (error: Error) => void) =>
    done(refusal),
  );
  // Only now, since the library takes its own copy of `fs`.
  const { lockFile } = await import('../../host-sim/system/lock-file.js');
  await assert.rejects(lockFile(join(newFolder(), 'save.bin')), refusal);
  assert.equal(mkdir.mock.callCount(), 1);
});

test('commands that only read leave a bad save where it is, and say what is wrong', () => {
  for (const [save, cause] of [
    ['rubbish', /damaged/],
    [newerSave(), /newer/],
  ] as const) {
    const data = dataWithSave(save);
    const { status, stderr } = picomino(['scores'], data);
    assert.equal(status, 2);
    assert.match(stderr, cause);
    assert.equal(picomino([], data).status, 2);
    assert.deepEqual(filesIn(data), ['save.bin']);
  }
});

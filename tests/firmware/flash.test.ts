// Folders stand in for drives.
import assert from 'node:assert/strict';
import { execFile, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  adviceOnRefusal,
  choosePico,
  drivesAmong,
  mountPoints,
  waitingHint,
} from '../../host-sim/pico/drives.js';
import { writeUf2 } from '../../host-sim/pico/uf2.js';
import { CLI, picomino } from '../simulator/support/command.js';
import { newFolder } from '../simulator/support/folders.js';

const FIRMWARE = 'build/picomino-pico-lcd-1.3.uf2';

function plugIn(boardId: string, path = newFolder()): string {
  mkdirSync(path, { recursive: true });
  writeFileSync(
    join(path, 'INFO_UF2.TXT'),
    `UF2 Bootloader v3.0\r\nModel: Any\r\nBoard-ID: ${boardId}\r\n`,
  );
  return path;
}

test(
  'it waits with a hint, copies the default firmware, and sees the Pico restart',
  { timeout: 60_000 },
  async () => {
    const drive = join(newFolder(), 'RPI-RP2');
    const child = execFile(process.execPath, [CLI, 'flash', '--drive', drive]);
    const closed = once(child, 'close');
    let output = '';
    child.stdout!.on('data', (text: string) => (output += text));
    const said = async (pattern: RegExp): Promise<void> => {
      while (!pattern.test(output) && child.exitCode === null) await sleep(10);
      assert.match(output, pattern);
    };

    await said(/BOOTSEL|not mounted/);
    plugIn('RPI-RP2', drive);
    await said(/Copied/);
    assert.ok(readFileSync(join(drive, 'picomino.uf2')).equals(readFileSync(FIRMWARE)));
    rmSync(drive, { recursive: true });
    assert.deepEqual(await closed, [0, null]);
    assert.match(output, /has restarted/);
  },
);

/** Runs the command on a drive that goes away once the copy is reported, and returns what it got. */
async function flashTo(boardId: string, ...args: string[]): Promise<Buffer> {
  const drive = plugIn(boardId);
  const child = execFile(process.execPath, [CLI, 'flash', ...args, '--drive', drive]);
  const closed = once(child, 'close');
  await Promise.race([once(child.stdout!, 'data'), closed]);
  const copied = readFileSync(join(drive, 'picomino.uf2'));
  rmSync(drive, { recursive: true });
  assert.deepEqual(await closed, [0, null]);
  return copied;
}

test('with no file, the drive decides the chip', async () => {
  const copied = await flashTo('RP2350', '--board', 'custom');
  assert.ok(copied.equals(readFileSync('build/picomino-custom-rp2350.uf2')));
});

test('a file for RAM, or for two chips, is copied as it is', async () => {
  const path = join(newFolder(), 'other.uf2');
  const both = Buffer.concat(
    [FIRMWARE, 'build/picomino-custom-rp2350.uf2'].map((file) => readFileSync(file)),
  );
  const forRam = Buffer.from(writeUf2([{ address: 0x20000000, bytes: new Uint8Array(256) }]));
  for (const [boardId, file] of [
    ['RPI-RP2', forRam],
    ['RPI-RP2', both],
    ['RP2350', both],
  ] as const) {
    writeFileSync(path, file);
    assert.ok((await flashTo(boardId, path)).equals(file));
  }
});

test('a mistake in the options is reported before any wait', () => {
  for (const [args, message] of [
    [['--board', 'nonesuch'], /there is no board "nonesuch"/],
    [[FIRMWARE, '--cautious'], /has its board in it/],
  ] as const) {
    const { status, stdout, stderr } = picomino(['flash', ...args, '--drive', newFolder()]);
    assert.match(stderr, message);
    assert.deepEqual([status, stdout], [2, '']);
  }
});

for (const [code, status] of [
  ['ENXIO', 0],
  ['EIO', 0],
  ['ENOSPC', 2],
] as const) {
  test(`${code} from a drive that goes away under the copy gives the status ${status}`, () => {
    const drive = plugIn('RPI-RP2');
    const failingWrite = join(newFolder(), 'failing-write.cjs');
    writeFileSync(
      failingWrite,
      `const fs = require('node:fs');
      const write = fs.writeFileSync;
      fs.writeFileSync = (file, data) => {
        if (file <= 2) return write(file, data);
        fs.rmSync(${JSON.stringify(drive)}, { recursive: true });
        throw Object.assign(new Error('${code}'), { code: '${code}' });
      };`,
    );
    const run = spawnSync(process.execPath, [
      '-r',
      failingWrite,
      CLI,
      'flash',
      FIRMWARE,
      '--drive',
      drive,
    ]);
    assert.deepEqual([run.status, existsSync(drive)], [status, false], String(run.stderr));
  });
}

test('where the system keeps a drive from us, the message says what to do', () => {
  const refusal = Object.assign(new Error('operation not permitted'), { code: 'EPERM' });
  assert.match(adviceOnRefusal('/Volumes/RP2350 1', refusal, 'darwin')!, /Removable Volumes/);
  assert.equal(adviceOnRefusal('/Volumes/Backups', refusal, 'darwin'), undefined);
  const labels = newFolder();
  assert.match(waitingHint(['rp2040'], '5.15.1-microsoft-standard-WSL2', labels), /mount -t drvfs/);
  assert.doesNotMatch(waitingHint(['rp2040'], '6.1.0-amd64', labels), /mount/);
  writeFileSync(join(labels, 'RP2350'), '');
  assert.match(
    waitingHint(['rp2040', 'rp2350'], '6.1.0-amd64', labels),
    /udisksctl mount -b .*RP2350/,
  );
});

function checkRefused(file: string, drive: string, message: RegExp): void {
  const before = readdirSync(drive);
  const { status, stderr } = picomino(['flash', file, '--drive', drive, '--wait', '0']);
  assert.match(stderr, message);
  assert.equal(status, 2);
  assert.deepEqual(readdirSync(drive), before);
}

test('the drive of another chip is refused', () => {
  checkRefused(FIRMWARE, plugIn('RP2350'), /another chip \(RP2350\)/);
  checkRefused(FIRMWARE, plugIn('\u001b[2J'), /another chip \(\\u001b\[2J\)/);
});

test('an ordinary folder is never written to', () => {
  checkRefused(FIRMWARE, newFolder(), /no RPI-RP2 drive appeared at .* in 0 s/);
});

test('a file that the boot ROM would ignore is refused', () => {
  const drive = plugIn('RPI-RP2');
  const path = join(newFolder(), 'other.uf2');
  checkRefused(path, drive, /other\.uf2: no such file/);
  checkRefused('build/picomino.wasm', drive, /picomino\.wasm: .*UF2/);
  writeFileSync(path, readFileSync(FIRMWARE).subarray(0, 8192));
  checkRefused(path, drive, /but the file has 16/);
  writeFileSync(path, readFileSync(FIRMWARE).fill(0x59, 28, 29));
  checkRefused(path, drive, /not the RP2040/);
});

test('a drive that cannot be written to is named', () => {
  const drive = plugIn('RPI-RP2');
  mkdirSync(join(drive, 'picomino.uf2'));
  checkRefused(FIRMWARE, drive, new RegExp(`${drive}: .*directory`));
});

test('among several drives the one Pico is chosen, but never one of two', () => {
  const [pico, second, other] = [plugIn('RPI-RP2'), plugIn('RPI-RP2'), plugIn('RP2350')];
  assert.equal(choosePico(drivesAmong([newFolder(), other, pico]), ['rp2040'])?.path, pico);
  assert.throws(() => choosePico(drivesAmong([pico, second])), /more than one Pico.*--drive/);
});

test('each system is asked in its own way where drives are', () => {
  const volumesFolder = newFolder();
  const mountTable = join(newFolder(), 'mounts');
  const on = (platform: NodeJS.Platform): string[] =>
    mountPoints({ platform, mountTable, volumesFolder });

  assert.throws(() => on('freebsd'), /name one with --drive/);
  writeFileSync(
    mountTable,
    '/dev/sda1 / ext4 rw 0 0\nserver:/ /net nfs rw 0 0\n' +
      '/dev/sdb1 /media/two\\040words/RPI-RP2 vfat rw 0 0\nE:\\134 /mnt/e 9p rw 0 0\n',
  );
  assert.deepEqual(on('linux'), ['/media/two words/RPI-RP2', '/mnt/e']);
  const volume = plugIn('RPI-RP2', join(volumesFolder, 'RPI-RP2 1'));
  assert.deepEqual(on('darwin'), [volume]);
  assert.deepEqual([on('win32')[1], on('win32').at(-1)], ['D:\\', 'Z:\\']);
});

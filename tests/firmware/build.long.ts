// The make targets, in a copy of the project at another path.
import assert from 'node:assert/strict';
import { type SpawnSyncReturns, execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { test } from 'node:test';
import { PORT_HOST_FLAGS } from '../../assembly/interface.js';
import { EmulatedPico, type PicoOptions } from '../../host-sim/emulator/pico.js';
import { trialBoot } from '../../host-sim/emulator/trial.js';
import { picomino } from '../simulator/support/command.js';
import { newFolder } from '../simulator/support/folders.js';
import { type Parts, assemble } from './support/wat.js';

const STOCK_UF2 = 'build/picomino-pico-lcd-1.3.uf2';
const copy = newFolder();
const SOURCES = [
  'assembly',
  'boards',
  'docs',
  'host-sim',
  'tests/emulated.mk',
  'LICENSE',
  'README.md',
];
const SETTINGS = ['Makefile', 'asconfig.json', 'package.json', 'package-lock.json'];
for (const path of [...SOURCES, ...SETTINGS]) {
  cpSync(path, join(copy, path), { recursive: true, preserveTimestamps: true });
}
symlinkSync(resolve('node_modules'), join(copy, 'node_modules'));
// Objects are named by their sources' paths, so this name would mislead a loose linker pattern.
const downloads = join(newFolder(), 'tinyusb and more');
mkdirSync(downloads);
if (existsSync('.downloads')) execFileSync('cp', ['-R', '.downloads/.', downloads]);
symlinkSync(downloads, join(copy, '.downloads'));

function make(...words: string[]): SpawnSyncReturns<string> {
  const keepPackages = ['--assume-old', 'node_modules/.package-lock.json'];
  const env = { ...process.env, MAKEFLAGS: '', TZ: 'Pacific/Auckland' };
  return spawnSync('make', [...keepPackages, ...words], { cwd: copy, env, encoding: 'utf8' });
}

function build(...words: string[]): string {
  const { status, stdout, stderr } = make(...words);
  assert.equal(status, 0, stdout + stderr);
  return stdout;
}

function sha256(path: string): string {
  return createHash('sha256').update(readFileSync(path)).digest('hex');
}

function showTitle(uf2: string, options: PicoOptions = {}): EmulatedPico {
  const pico = EmulatedPico.boot(readFileSync(join(copy, uf2)), options);
  pico.run(400);
  assert.ok(new Set(pico.pixels()).size > 4);
  return pico;
}

test('`make firmware` elsewhere gives the same bytes, and says how much room is left', () => {
  assert.match(
    build('firmware'),
    /RAM free \d+.*\n.*code \d+ of 98304 bytes, linear memory \d+ of 114688/,
  );
  assert.equal(sha256(join(copy, STOCK_UF2)), sha256(STOCK_UF2));
});

test('the firmware holds no date, and no path of this machine', () => {
  const firmware = ['pico-lcd-1.3', 'custom-rp2350']
    .map((name) => readFileSync(`build/firmware/${name}/picomino.bin`, 'latin1'))
    .join();
  assert.doesNotMatch(firmware, /[A-Z][a-z]{2} [ \d]\d 20\d\d/);
  assert.ok(!firmware.includes(resolve('.downloads')) && !firmware.includes(resolve('boards')));
});

test('a module that the Pico cannot run stops the build', () => {
  const writeImage = (parts: Parts, ...options: string[]): string => {
    const [wasm, uf2] = [join(newFolder(), 'game.wasm'), join(newFolder(), 'game.uf2')];
    writeFileSync(wasm, assemble(parts));
    const { status, stderr } = picomino(['uf2', '--module', wasm, '-o', uf2, ...options]);
    assert.deepEqual([status, existsSync(uf2)], [2, false]);
    return stderr;
  };
  assert.match(writeImage({ boot: '(drop (f32.const 1))' }), /uses floats/);
  // Only the firmware sets this port, so the module starts in Node.
  const trapping = { boot: `(if (i32.load (i32.const ${PORT_HOST_FLAGS})) (then (unreachable)))` };
  assert.match(writeImage(trapping), /on the emulated Pico: Game trap/);
  // On a board whose wiring the emulator lacks, no button may seem held and hide the fault.
  const added = join(newFolder(), 'unseen.h');
  cpSync('boards/custom.h', added);
  assert.match(writeImage(trapping, '--board', added, '--chip', 'rp2350'), /Game trap/);
  const spoilt = readFileSync('build/picomino-custom.uf2').fill(0, 32, 36);
  assert.throws(() => trialBoot(spoilt), /does not start .*fail their checksum/);
});

test('CMake can run itself again, though the path of the SDK has a link in it', () => {
  appendFileSync(join(copy, 'boards/CMakeLists.txt'), '\n');
  assert.match(build('firmware'), /Re-running CMake/);
});

test('SPI_HZ slows the panel, and only for the build that names it', () => {
  build('firmware', 'SPI_HZ=31250000');
  assert.deepEqual(showTitle(STOCK_UF2, { expectedSpiHz: 31_250_000 }).faults, []);
  assert.notDeepEqual(showTitle(STOCK_UF2, { expectedSpiHz: 62_500_000 }).faults, []);
  build('firmware');
  assert.equal(sha256(join(copy, STOCK_UF2)), sha256(STOCK_UF2));
});

test('a new header is a new board: here upside down, active low and with a piezo', () => {
  const header = readFileSync('boards/pico-lcd-1.3.h', 'utf8')
    .replace('MADCTL 0x70', 'MADCTL 0xa0')
    .replace('COLUMN_OFFSET 0', 'COLUMN_OFFSET 80')
    .replace('ON_LEVEL 1', 'ON_LEVEL 0')
    .replace('PIEZO_PIN NO_PIN', 'PIEZO_PIN 22');
  writeFileSync(join(copy, 'boards/mine.h'), header);
  build('firmware', 'BOARD=mine');
  const stock = showTitle(STOCK_UF2);
  const mine = showTitle('build/picomino-mine.uf2', { board: { ...stock.wiring, piezo: 22 } });
  assert.match(mine.serial, /^Picomino \S+ on mine,/);
  const declared = showTitle('build/picomino-mine.uf2');
  assert.deepEqual([declared.faults, declared.pixels()], [[], stock.pixels()]);
  assert.deepEqual(mine.pixels().reverse(), stock.pixels());
  assert.ok(stock.backlight > 0.5 && Math.abs(mine.backlight + stock.backlight - 1) < 0.01);
  mine.setButton('down', true);
  assert.ok(mine.runUntil(() => mine.toneHz > 0, 20));

  writeFileSync(join(copy, 'boards/mine.h'), header.replace('A_PIN 15', 'A_PIN 13'));
  const { status, stdout, stderr } = make('firmware', 'BOARD=mine');
  assert.notEqual(status, 0);
  assert.match(stderr, /BOARD_A_PIN is a pin that is used twice.*boards\/mine\.h/s);
  assert.ok((stdout + stderr).length < 1000, 'the message is not buried');
});

for (const [setting, message] of [
  ['BOARD=nonesuch', /there is no board "nonesuch"; the boards are .*picosystem/],
  ['SPI_HZ=10MHz', /SPI_HZ is a whole number of hertz/],
  ['SPI_HZ=500', /SPI_HZ must be from 1000000/],
  ['WASM3_PATH=/nowhere', /WASM3_PATH.*nowhere/s],
  ['PICO_SDK_PATH=/nowhere', /PICO_SDK_PATH.*nowhere/s],
] as const) {
  test(`${setting} is refused by name`, () => {
    const { status, stdout, stderr } = make('firmware', setting);
    assert.notEqual(status, 0);
    assert.match(stdout + stderr, message);
  });
}

/** Runs the toolchain check on a machine that has all the tools but cppcheck, and a mock apt. */
function checkToolchain(userId: number): SpawnSyncReturns<string> {
  const bin = join(newFolder(), 'bin');
  mkdirSync(bin);
  const script = (name: string, body: string): void =>
    writeFileSync(join(bin, name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  for (const tool of [
    'arm-none-eabi-gcc',
    'gcc',
    'cmake',
    'ninja',
    'python3',
    'clang',
    'wasm-ld',
    'clang-format',
    'env',
  ]) {
    const path = execFileSync('sh', ['-c', `command -v ${tool}`], { encoding: 'utf8' }).trim();
    symlinkSync(path, join(bin, tool));
  }
  script('id', `echo ${userId}`);
  script('apt-get', `echo "apt-get $*"; [ "$1" = update ] || /bin/cp ${bin}/id ${bin}/cppcheck`);
  return spawnSync('boards/scripts/toolchain.sh', { env: { PATH: bin }, encoding: 'utf8' });
}

test('as root, a missing tool is installed', () => {
  const { status, stdout } = checkToolchain(0);
  assert.match(stdout, /^apt-get install .*recommends cppcheck$/m);
  assert.equal(status, 0);
});

test('with nobody to ask, a missing tool fails with the line to run', () => {
  const { status, stdout, stderr } = checkToolchain(1000);
  assert.match(stderr, /run: sudo apt-get install cppcheck$/m);
  assert.deepEqual({ status, stdout }, { status: 1, stdout: '' });
});

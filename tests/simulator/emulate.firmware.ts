// Apart from the *.test.ts files, since it needs the C toolchain.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, test } from 'node:test';
import { PACKAGE_FOLDER } from '../../host-sim/cli/package-files.js';
import { FLASH_MODULE } from '../../host-sim/pico/flash-map.js';
import { writeUf2 } from '../../host-sim/pico/uf2.js';
import { TOY_MEMORY_BYTES, compileToy, toyCart } from '../emulated/support/toy-module.js';
import { assemble } from '../firmware/support/wat.js';
import { CLI, cleanEnv, picomino } from './support/command.js';
import { newFolder } from './support/folders.js';
import { fileOf } from './support/game.js';
import { KEYS, Window, closeWindows } from './support/window.js';

afterEach(closeWindows);

const UF2 = join(PACKAGE_FOLDER, 'build', 'picomino-pico-lcd-1.3.uf2');
const UF2_HEADER_BYTES = 32;

test('emulate plays the real firmware at 80x24, and shows its serial output', async () => {
  const window = Window.play(['emulate', UF2]);
  await window.sees('SETTINGS');
  await window.sees('pico-lcd-1.3');
  window.type(KEYS.enter);
  await window.sees('MOVE: LEFT RIGHT');
  window.type(`${KEYS.left.repeat(8)} `);
  const hasLandedAtWall = (): boolean => window.lines.slice(19).some((line) => line[4] === '█');
  await window.until('a piece in the corner', hasLandedAtWall);
  window.type(KEYS.enter);
  await window.sees('PAUSED');
  assert.equal(await window.quit(), 0);
  assert.match(window.text, /Picomino .* on pico-lcd-1\.3/);
});

test('emulate shows a fault, and exits 1', async () => {
  const spoilt = readFileSync(UF2);
  spoilt[UF2_HEADER_BYTES]! ^= 1;
  const window = Window.play(['emulate', fileOf('spoilt.uf2', spoilt)]);
  await window.sees('(boot2)');
  assert.equal(await window.quit(), 1);
  assert.match(window.text, /picomino: Emulator fault/);
});

const noModule = writeUf2([{ address: FLASH_MODULE, bytes: Uint8Array.of(0xff) }]);
const spoiltCart = toyCart(
  await compileToy({}),
  TOY_MEMORY_BYTES,
  (cart) => void (cart[100]! ^= 1),
);
const hangingCart = toyCart(await compileToy({ boot: 'while (load<u32>(PORT_INK_COUNT)) {}' }));
const trappingCart = toyCart(
  assemble({ fields: '(func) (func $spoil unreachable)', boot: '(call $spoil)', withNames: true }),
);

for (const [words, cart, columns, rows, ...args] of [
  ['No game: The module is missing. Flash the whole UF2 again.', noModule, 80, 24],
  ['No game', noModule, 20, 10],
  ['No game', noModule, 80, 24, '--view', 'ascii'],
  ['Damaged game: The module fails its checksum', spoiltCart, 80, 24],
  ['Damaged game', spoiltCart, 260, 130],
  ['Game trap: unreachable executed, in function 1, spoil.', trappingCart, 80, 24],
  ['Game hung', hangingCart, 80, 24],
] as const) {
  test(`at ${columns}x${rows} ${args.join(' ')} emulate says "${words}", and exits 1`, async () => {
    const window = Window.play(['emulate', UF2, fileOf('cart.uf2', cart), ...args], {
      columns,
      rows,
    });
    // A hang costs two emulated seconds at full speed, which a busy machine stretches.
    await window.until('a fault', () => window.output.includes('Fault:'), 120_000);
    assert.equal((await window.ended()).exitCode, 1);
    assert.ok(window.output.includes(`Fault: ${words}`), window.text);
    assert.doesNotMatch(window.output, /crashed/);
    assert.equal(window.terminal.buffer.active.type, 'normal');
  });
}

test('--flash leaves a file alone that is not a flash, and says so', () => {
  const notes = fileOf('notes.txt', 'Mine.');
  const { status, stderr } = picomino(['emulate', UF2, '--flash', notes]);
  assert.match(stderr, /notes\.txt: it is not an image of a flash/);
  assert.deepEqual([status, readFileSync(notes, 'utf8')], [2, 'Mine.']);
});

test("emulate plays a Pico 2's UF2, and knows its kept flash again", async () => {
  const flash = join(newFolder(), 'pico.bin');
  const window = Window.play(['emulate', UF2.replace('.uf2', '-rp2350.uf2'), '--flash', flash]);
  await window.until('the title', () => window.text.includes('SETTINGS'), 60_000);
  assert.equal(await window.quit(), 0);
  const { status, stderr } = picomino(['emulate', UF2, '--flash', flash]);
  assert.match(stderr, /it is for the RP2040, not the RP2350 of this board/);
  assert.equal(status, 2);
});

test('a pixel view has room for all of a wide glass', async () => {
  const uf2 = UF2.replace('pico-lcd-1.3', 'picopad');
  const window = Window.play(['emulate', uf2, '--view', 'blocks'], { columns: 300, rows: 125 });
  await window.until('the size it needs', () => /320\D+120/.test(window.text));
  await window.quit();
});

test('--usb lets sync reach it, with no terminal, and a killed run leaves no obstacle', async (t) => {
  const port = join(newFolder(), 'pico');
  for (const signal of ['SIGKILL', 'SIGTERM'] as const) {
    const child = spawn(process.execPath, [CLI, 'emulate', UF2, '--usb', port], {
      env: cleanEnv(newFolder()),
    });
    t.after(() => child.kill());
    let said = '';
    child.stdout.on('data', (text) => (said += text));
    await once(child.stdout, 'data');
    const { status, stdout, stderr } = picomino(['sync', '--port', port]);
    assert.deepEqual([status, stderr], [0, '']);
    assert.match(stdout, /^Picomino \S+ on .*pico\n/);
    assert.match(picomino(['emulate', UF2, '--usb', port]).stderr, /another program offers/);
    child.kill(signal);
    await once(child, 'close');
    assert.match(said, /^Picomino [ -~]*\r\n$/);
    if (signal === 'SIGTERM') assert.deepEqual([child.exitCode, existsSync(port)], [0, false]);
    else assert.match(picomino(['sync', '--port', port]).stderr, /no emulated Pico is at/);
  }
});

test('--usb leaves a file of that name alone', () => {
  const notes = fileOf('notes.txt', 'Mine.');
  const { status, stderr } = picomino(['emulate', UF2, '--usb', notes]);
  assert.match(stderr, /cannot offer the USB port at .*: a file of that name exists/);
  assert.deepEqual([status, readFileSync(notes, 'utf8')], [2, 'Mine.']);
});

test('a board of four buttons is paused from a terminal that reports no long press', async () => {
  const window = Window.play(['emulate', UF2.replace('pico-lcd-1.3', 'pico-display-2')]);
  await window.sees('SETTINGS');
  assert.doesNotMatch(window.text, /stick/);
  window.type(KEYS.enter);
  await window.sees('MOVE: B Y');
  window.type(`a${KEYS.enter}`);
  await window.sees('PAUSED');
  assert.equal(await window.quit(), 0);
});

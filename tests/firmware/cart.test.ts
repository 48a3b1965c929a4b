import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import {
  FIXED_MEMORY_END,
  PORT_INKS,
  PORT_INTERFACE_VERSION,
  PORT_MEMORY_END,
} from '../../assembly/interface.js';
import { readUf2 } from '../../host-sim/emulator/board/uf2-drive.js';
import { packCart } from '../../host-sim/pico/cart.js';
import * as map from '../../host-sim/pico/flash-map.js';
import { Firmware } from '../emulated/support/firmware.js';
import { picomino } from '../simulator/support/command.js';
import { newFolder } from '../simulator/support/folders.js';
import { MEMORY_END, assemble } from './support/wat.js';

const EMPTY_MODULE = Buffer.from('\0asm\x01\0\0\0', 'latin1');

const set = (address: number, value: number): string =>
  `(i32.store (i32.const ${address}) (i32.const ${value}))`;

function pack(wasm: Uint8Array | null, ...options: string[]) {
  const [input, output] = ['game.wasm', 'game.uf2'].map((name) => join(newFolder(), name));
  if (wasm) writeFileSync(input!, wasm);
  const result = picomino(['cart', ...(wasm ? [input!] : []), '-o', output!, ...options]);
  return { ...result, uf2: existsSync(output!) ? readFileSync(output!) : null };
}

function gameIdIn(uf2: Uint8Array): string {
  const id = readUf2(uf2)[0]!.bytes.subarray(map.CART_GAME_ID_AT, map.CART_HEADER_BYTES);
  return Buffer.from(id).toString().replace(/\0+$/, '');
}

test('the header is packed as format 1 was released', () => {
  const cart = packCart(EMPTY_MODULE, { gameId: 'fixture', memoryBytes: 0x4000 });
  assert.deepEqual(Buffer.from(cart), readFileSync('tests/firmware/fixtures/cart-1.bin'));
});

test("a cart of the built game lies in the module's region alone, under an id of its own", () => {
  const { status, stdout, uf2 } = pack(null);
  assert.equal(status, 0);
  assert.match(stdout, /game id custom; code \d+ of 98304 bytes/);
  const addresses = readUf2(uf2!).map(({ offset }) => map.FLASH_FIRMWARE + offset);
  assert.equal(addresses[0], map.FLASH_MODULE);
  assert.ok(addresses.at(-1)! < map.FLASH_MODULE + map.FLASH_MODULE_BYTES);
  assert.equal(gameIdIn(uf2!), 'custom');
  assert.equal(gameIdIn(pack(null, '--game-id', 'sixteen-letters.').uf2!), 'sixteen-letters.');
});

test('copied over the firmware, a cart is what plays', () => {
  const green = 0x07e0;
  const boot = `${set(PORT_INKS, FIXED_MEMORY_END)} ${set(FIXED_MEMORY_END, green)}`;
  const pico = Firmware.of().flash({}, pack(assemble({ boot })).uf2!);
  pico.powerOn();
  pico.run(300);
  assert.deepEqual([...new Set(pico.pixels())], [green]);
  assert.deepEqual(pico.faults, []);
});

const REFUSED: [name: string, wasm: Uint8Array, message: RegExp][] = [
  ['text', Buffer.from('hello'), /game\.wasm: not a valid WebAssembly module/],
  ['an empty file', new Uint8Array(), /not a valid WebAssembly module/],
  ['a module cut short', assemble({}).subarray(0, 60), /not a valid WebAssembly module/],
  ['a file larger than the region', new Uint8Array(map.FLASH_MODULE_BYTES), /limit of 262080/],
  ['a module with no exports', EMPTY_MODULE, /does not export memory, boot, update, command/],
  ['an import', assemble({ fields: '(import "env" "abort" (func))' }), /imports env\.abort/],
  [
    'too much code',
    assemble({ boot: set(0, 0).repeat(14_200) }),
    /code section is 99\d{3} bytes, \d+ over/,
  ],
  [
    'too much memory',
    assemble({ boot: set(PORT_MEMORY_END, map.MAX_MEMORY_BYTES + 1) }),
    /linear memory is 114689 bytes, 1 over the limit/,
  ],
  ['undeclared memory', assemble({ boot: set(MEMORY_END, 1) }), /beyond its PORT_MEMORY_END/],
  ['another interface', assemble({ boot: set(PORT_INTERFACE_VERSION, 2) }), /interface version 2/],
  ['a trap at boot', assemble({ boot: '(unreachable)' }), /does not start: .*unreachable/],
  ['a hang at boot', assemble({ boot: '(loop $ever (br $ever))' }), /does not start: .*timed out/],
];

for (const [name, wasm, message] of REFUSED) {
  test(`${name} is refused, and nothing is written`, () => {
    const { status, stderr, uf2 } = pack(wasm);
    assert.match(stderr, message);
    assert.deepEqual({ status, uf2 }, { status: 2, uf2: null });
  });
}

test('a game id that the header cannot hold is refused', () => {
  for (const id of ['', 'seventeen-letters', 'two words', 'pièce', 'a\u001b[2J']) {
    const { status, stderr } = pack(assemble({}), '--game-id', id);
    assert.match(stderr, /^picomino: the game id ".*" is not 1 to 16 ASCII letters/);
    assert.ok(status === 2 && !stderr.includes('\u001b'));
  }
});

test('the module cannot be overwritten by its own cart', () => {
  const path = join(newFolder(), 'game.wasm');
  writeFileSync(path, assemble({}));
  assert.match(picomino(['cart', path, '-o', path]).stderr, /must end in \.uf2/);
  assert.deepEqual(new Uint8Array(readFileSync(path)), assemble({}));
});

// Both engines, call by call beside Node: our port, and wasm3 as its makers ship it.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { faultScreenIn } from '../../host-sim/emulator/fault-screen.js';
import { checkBudgets } from '../../host-sim/pico/budget.js';
import { FLASH_FIRMWARE, FLASH_REPLAYS, MAX_MEMORY_BYTES } from '../../host-sim/pico/flash-map.js';
import { assemble, MEMORY_END } from '../firmware/support/wat.js';
import { Firmware } from './support/firmware.js';
import { HARD_DROP, HOLD, TURN, resume } from './support/games.js';
import { Lockstep } from './support/lockstep.js';
import { toyCart } from './support/toy-module.js';
import { Twins } from './support/twins.js';

const LOGS_AT = FLASH_REPLAYS - FLASH_FIRMWARE;

const port = Firmware.of('pico-lcd-1.3', 'rp2040');
const stock = Firmware.of('pico-lcd-1.3', 'rp2040', 'stock');
const stock2350 = Firmware.of('pico-lcd-1.3', 'rp2350', 'stock');

function playAndPause(twins: Lockstep): void {
  resume(twins);
  const { pieces } = twins.node.report();
  for (const button of [abi.BUTTON_LEFT, TURN, HOLD, HARD_DROP, abi.BUTTON_A])
    twins.tap(button, 60);
  twins.wait(500);
  twins.assertSamePicture('paused');
  assert.equal(twins.node.report().pieces, pieces + 1);
}

test('a game begun under the port goes on under stock wasm3, and then under the port again', () => {
  let flash: Uint8Array | undefined;
  let report: unknown;
  for (const firmware of [port, stock2350, port]) {
    const pico = firmware.flash();
    if (flash) pico.flash.bytes.set(flash.subarray(LOGS_AT), LOGS_AT);
    const twins = new Lockstep(pico, firmware);
    twins.assertSamePicture('at the start');
    if (report) assert.deepEqual(twins.node.report(), report);
    let calls = 0;
    twins.onCall = () => calls++;
    playAndPause(twins);
    assert.ok(calls > 10, 'the calls were not followed');
    [flash, report] = [pico.flash.bytes, twins.node.report()];
  }
});

test('on an RP2040, stock wasm3 runs a cart that fits', () => {
  const wasm = readFileSync('build/examples/snake.wasm');
  const twins = new Twins(stock.flash({}, toyCart(wasm, checkBudgets(wasm).memoryBytes)), stock);
  for (const button of [abi.BUTTON_DOWN, abi.BUTTON_LEFT]) {
    twins.tap(button, 200);
    twins.assertSamePicture(`after button ${button}`);
  }
});

test('on an RP2350, stock wasm3 runs a cart with more code than it could hold at once', () => {
  const unused = `(func (drop (i32.const 0)) ${'(call $nothing)'.repeat(500)})`.repeat(90);
  const wasm = assemble({ fields: `(func $nothing) ${unused}`, memoryEnd: MAX_MEMORY_BYTES });
  const pico = stock2350.flash({}, toyCart(wasm, MAX_MEMORY_BYTES));
  pico.powerOn();
  assert.ok(pico.runUntil(() => pico.panel.lit, 2000, 10));
  assert.equal(faultScreenIn(pico.serial), undefined);
});

const withBoot = (boot: string): Uint8Array[] => [toyCart(assemble({ boot }), MEMORY_END)];
const EXPLAINED: [name: string, carts: Uint8Array[], message: RegExp][] = [
  ['the game, which does not fit', [], /^Out of memory: .*too large for stock wasm3/],
  ['a trap', withBoot('(unreachable)'), /^Game trap: unreachable executed\.$/],
  [
    'a read past the memory, which does not grow',
    withBoot(`(if (i32.eq (memory.grow (i32.const 1)) (i32.const -1))
      (then (drop (i32.load8_u (i32.const ${MEMORY_END})))))`),
    /^Game trap: out of bounds/,
  ],
  ['what is not WebAssembly', [toyCart(Buffer.from('plain text'))], /^Bad module/],
];

for (const [name, carts, message] of EXPLAINED) {
  test(`on an RP2040, stock wasm3 explains ${name}`, () => {
    const pico = stock.flash({}, ...carts);
    pico.powerOn();
    pico.runUntil(() => !!faultScreenIn(pico.serial), 3000, 10);
    assert.match(faultScreenIn(pico.serial) ?? pico.serial, message);
  });
}

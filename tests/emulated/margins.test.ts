// The margins that real boards are reported to need, measured at the emulated pins.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { GPIOPinState } from 'rp2040js';
import * as abi from '../../assembly/interface.js';
import { EmulatedPico } from '../../host-sim/emulator/pico.js';
import { Firmware } from './support/firmware.js';
import { HARD_DROP, resume } from './support/games.js';
import { ownUf2 } from './support/own-board.js';
import { compileToy, toyCart } from './support/toy-module.js';
import { Twins } from './support/twins.js';

/** When the chip leaves its ring oscillator for good. */
function startMs(pico: EmulatedPico): number {
  pico.powerOn();
  const from = pico.nowMs;
  assert.ok(pico.runUntil(() => pico.machine.chip.clkSys === 125e6, 200));
  return pico.nowMs - from;
}

test('a cautious UF2 waits for its crystal, reads flash slowly, clocks the panel slowly, and plays', () => {
  const pico = EmulatedPico.boot(ownUf2('pico-lcd-1.3', {}, true), { expectedSpiHz: 15_625_000 });
  const stock = Firmware.of().flash();
  assert.ok(startMs(pico) >= 64 && startMs(stock) < 20);

  const twins = resume(new Twins(pico));
  twins.tap(HARD_DROP);
  twins.tap(abi.BUTTON_A);
  twins.wait(300);
  twins.assertSamePicture('paused');
  assert.equal(pico.machine.wire.hz, 15_625_000);
  // The loader runs again after each write to flash, so this is its second setting up.
  assert.ok(pico.flash.counts.program > 0);
  assert.deepEqual(
    [pico.machine.chip.xip.missCycles, stock.machine.chip.xip.missCycles],
    [383, 55],
  );
  assert.deepEqual(new Twins(pico).node.report(), twins.node.report());
});

test('the backlight is dimmed at about 4 kHz, with no pulse under 2 µs', async () => {
  const press = 'store<u32>(PORT_BACKLIGHT, ++level);';
  const pico = Firmware.of().flash(
    {},
    toyCart(await compileToy({ declarations: 'let level = 0;', press })),
  );
  pico.powerOn();
  assert.ok(pico.runUntil(() => pico.panel.lit, 1000, 1));
  const pulsesUs = [1, 2, 3].map(() => {
    pico.tap('a');
    const { duty, hz } = pico.machine.pwm.waveOn(pico.wiring.backlight!);
    assert.ok(hz > 3500 && hz < 4500, `${hz} Hz`);
    return Math.round((1e9 * duty) / hz) / 1000;
  });
  assert.deepEqual(pulsesUs, [2, 2, 3]);
});

test("the panel's reset lasts 10 ms, in which the start-up goes on", () => {
  const pico = Firmware.of().flash();
  pico.powerOn();
  const edges: number[] = [];
  pico.machine.chip.gpio[pico.wiring.reset!]!.addListener((state, before) => {
    if (![state, before].includes(GPIOPinState.Low)) return;
    edges.push(pico.nowMs);
  });
  let loadMs = Infinity;
  pico.machine.processor.breakAt(
    Firmware.of().addressOf('cart_check'),
    () => (loadMs = pico.nowMs),
  );
  assert.ok(pico.runUntil(() => edges.length === 2, 1000));
  const [fall = 0, rise = 0] = edges;
  assert.ok(rise - fall >= 10 && loadMs < rise, JSON.stringify({ edges, loadMs }));
});

test('a restart that picotool asks for comes, though the game is busy', async () => {
  const [CTRL, LOAD, SCRATCH4] = [0x40058000, 0x40058004, 0x4005801c];
  const pico = Firmware.of().flash({}, toyCart(await compileToy({})));
  pico.powerOn();
  assert.ok(pico.runUntil(() => pico.panel.lit, 1000, 1));
  // What the SDK's watchdog_reboot does, for 100 ms.
  const { chip } = pico.machine;
  chip.writeUint32(SCRATCH4, 0);
  chip.writeUint32(LOAD, 200_000);
  assert.ok(chip.readUint32(CTRL) & (1 << 30), 'the watchdog is on');
  for (let taps = 0; taps < 3 && pico.restarts === 0; taps++) pico.tap('a', 20);
  pico.run(400);
  assert.deepEqual([pico.restarts, pico.faults], [1, []]);
  assert.doesNotMatch(pico.serial, /Fault/);
});

test("on a PicoSystem, X at power-on is the bootloader's and not the self-test's", () => {
  const pico = Firmware.of('picosystem').flash();
  pico.setButton('x', true);
  pico.powerOn();
  assert.equal(pico.state, 'bootsel');
});

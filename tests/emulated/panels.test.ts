// Panels and controls that a header can ask for, with a small game in place of the stock one.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import * as abi from '../../assembly/interface.js';
import { WIRINGS, type Wiring } from '../../host-sim/emulator/board/wirings.js';
import { EmulatedPico } from '../../host-sim/emulator/pico.js';
import { readBoard } from '../../host-sim/cli/files/board-file.js';
import { complaintsAbout } from '../../host-sim/pico/board-checks.js';
import { resume } from './support/games.js';
import { ownUf2 } from './support/own-board.js';
import { compileToy, toyCart } from './support/toy-module.js';
import { Twins } from './support/twins.js';

const toy = toyCart(await compileToy({}));

function startToy(uf2: Uint8Array, board?: Wiring): EmulatedPico {
  const pico = EmulatedPico.boot(uf2, { board, usb: 'absent' });
  pico.loadUf2(toy);
  pico.powerOn();
  pico.runUntil(() => pico.panel.lit || pico.faults.length > 0, 1000, 1);
  pico.run(1);
  return pico;
}

const messagesOf = ({ faults }: EmulatedPico) => faults.map(({ message }) => message).join('\n');
const litCount = (pixels: Uint16Array) => pixels.filter((pixel) => pixel !== 0).length;
const picture = startToy(ownUf2('pico-lcd-1.3')).pixels();

test('any glass that the checks allow shows the picture in its middle, and black around it', () => {
  const { settings } = readBoard('ili9341', {});
  const side = fc.constantFrom(240, 241, 280, 320);
  const offset = fc.constantFrom(0, 0, 20, 79);
  const glass = fc
    .record({
      CONTROLLER: fc.constantFrom(7789, 9341),
      RESET_PIN: fc.constantFrom(20, -1),
      MADCTL: fc.nat(7).map((turn) => turn << 5),
      ...{ GLASS_WIDTH: side, GLASS_HEIGHT: side, COLUMN_OFFSET: offset, ROW_OFFSET: offset },
    })
    .filter((changes) => complaintsAbout({ ...settings, ...changes }).length === 0);
  for (const changes of fc.sample(glass, { seed: 3, numRuns: 8 })) {
    const pico = startToy(ownUf2('ili9341', changes));
    const { width, height, pixels } = pico.panel.image();
    assert.deepEqual(
      [messagesOf(pico), width, height, litCount(pixels)],
      ['', changes.GLASS_WIDTH, changes.GLASS_HEIGHT, litCount(picture)],
      JSON.stringify(changes),
    );
    assert.deepEqual(pico.pixels(), picture, JSON.stringify(changes));
  }
});

test('glass that the header does not know of is a fault, and is seen to be noise', () => {
  const uf2 = ownUf2('pico-lcd-2', { GLASS_WIDTH: 240, COLUMN_OFFSET: 40 });
  const pico = startToy(uf2, WIRINGS['pico-lcd-2']);
  assert.match(messagesOf(pico), /lit before every pixel had been written/);
  assert.deepEqual(pico.pixels(), picture);
  assert.ok(new Set(pico.panel.image().pixels.subarray(0, 40)).size > 30);
});

test('each controller faults on the set-up of the other', () => {
  const asSt7789 = startToy(ownUf2('ili9341', { CONTROLLER: 7789 }), WIRINGS.ili9341);
  assert.match(messagesOf(asSt7789), /command 0xb2 sets up an ST7789, not this ILI9341/);
  const asIli9341 = startToy(ownUf2('picopad', { CONTROLLER: 9341 }), WIRINGS.picopad);
  assert.match(messagesOf(asIli9341), /command 0xc1 sets up an ILI9341, not this ST7789/);
});

test('a panel that waits for a reset pin which it lacks is a fault', () => {
  const uf2 = ownUf2('pico-display-2', { RESET_PIN: 22 });
  assert.match(messagesOf(startToy(uf2, WIRINGS['pico-display-2'])), /before any reset/);
});

test('at the fastest scan that a player can choose, a press reaches the glass in under 5 ms', () => {
  const twins = new Twins();
  for (const label of ['SETTINGS', 'LOOKS']) twins.choose(label);
  twins.choose('SCAN RATE', abi.BUTTON_LEFT);
  twins.settle();
  assert.equal(twins.pico.panel.scanHz, 119);
  const untried = new Twins(twins.pico);
  assert.equal(untried.pico.panel.scanHz, 60);

  for (const label of ['SETTINGS', 'LOOKS']) untried.choose(label);
  untried.choose('SCAN RATE', abi.BUTTON_LEFT);
  untried.choose('YES');
  untried.wait(200);
  const kept = resume(new Twins(twins.pico));
  kept.wait(500);
  const { panel } = kept.pico;
  const delays = [abi.BUTTON_LEFT, abi.BUTTON_UP, abi.BUTTON_RIGHT, abi.BUTTON_UP].map((button) => {
    const pressMs = kept.pico.nowMs;
    kept.hold(button);
    kept.wait(5);
    const delayMs = panel.lastChangeNanos / 1e6 - pressMs + 500 / panel.scanHz;
    kept.wait(10);
    kept.tap(0, 1);
    kept.wait(20);
    return delayMs;
  });
  assert.ok(delays.reduce((sum, ms) => sum + ms) / delays.length < 5, `${delays}`);
  kept.assertSamePicture('in play');
});

// Panels and controls that a header can ask for, with a small game in place of the stock one.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { WIRINGS, type Wiring } from '../../host-sim/emulator/board/wirings.js';
import { EmulatedPico } from '../../host-sim/emulator/pico.js';
import { readBoard } from '../../host-sim/cli/files/board-file.js';
import { complaintsAbout } from '../../host-sim/pico/board-checks.js';
import { ownUf2 } from './support/own-board.js';
import { compileToy, toyCart } from './support/toy-module.js';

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

// One firmware, on boards that it was not compiled for.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { WIRINGS, type Wiring } from '../../host-sim/emulator/board/wirings.js';
import { EmulatedPico } from '../../host-sim/emulator/pico.js';
import { Firmware, abilitiesOf } from './support/firmware.js';
import { plantSave, resume } from './support/games.js';
import { SIX_BUTTONS, ownUf2 } from './support/own-board.js';
import { colourBehind } from './support/read-text.js';
import { compileToy, toyCart } from './support/toy-module.js';
import { Twins } from './support/twins.js';

/** Written out here, so that a mistake in reading the header cannot hide itself. */
const SIX_BUTTON_WIRING: Wiring = {
  ...{ sck: 14, mosi: 15, cs: 13, dc: 12, reset: 11, piezo: 5 },
  ...{ backlight: undefined, link: undefined, highButtons: [], stick: {} },
  buttons: { up: 0, down: 1, left: 26, right: 27, a: 7, b: 28 },
  inputsOnly: [],
  spiModes: [3],
  spiHz: 31_250_000,
  sideways: false,
  glass: { order: 0xc8, firstRow: 0, rows: 240, needsInversion: false, controller: 'st7789' },
  isBacklightActiveLow: false,
  flashBytes: 2 * 1024 * 1024,
};

const SIX_BUTTON_HOST = { ...abilitiesOf(SIX_BUTTON_WIRING), scanHz: 100 };

const toy = toyCart(await compileToy({}));

function showToy(uf2: Uint8Array, board?: Wiring): EmulatedPico {
  const pico = EmulatedPico.boot(uf2, { board });
  pico.loadUf2(toy);
  pico.powerOn();
  assert.ok(pico.runUntil(() => pico.panel.lit, 1000, 1));
  return pico;
}

test('a board that the emulator does not know is wired as its UF2 declares', () => {
  assert.deepEqual(EmulatedPico.boot(ownUf2(SIX_BUTTONS)).wiring, SIX_BUTTON_WIRING);
});

test('the module is told what the board lacks, and six buttons can play and pause', () => {
  const pico = EmulatedPico.boot(ownUf2(SIX_BUTTONS), { expectedSpiHz: 31_250_000 });
  const twins = new Twins(pico, Firmware.of(), undefined, SIX_BUTTON_HOST);
  twins.assertSamePicture('the title');
  assert.deepEqual(
    [abi.PORT_MISSING_BUTTONS, abi.PORT_HOST_FLAGS].map((port) =>
      twins.picoMemory.readUInt32LE(port),
    ),
    [
      abi.BUTTON_PRESS | abi.BUTTON_X | abi.BUTTON_Y,
      abi.HOST_LACKS_BACKLIGHT | abi.HOST_KEEPS_REPLAYS,
    ],
  );
  resume(twins);
  for (const button of [
    abi.BUTTON_DOWN,
    abi.BUTTON_LEFT,
    abi.BUTTON_RIGHT,
    abi.BUTTON_UP,
    abi.BUTTON_B,
  ]) {
    const before = twins.node.report();
    twins.tap(button);
    twins.assertSamePicture(`after button ${button}`);
    assert.notDeepEqual(
      { ...twins.node.report(), timeMs: 0 },
      { ...before, timeMs: 0 },
      `button ${button} does nothing`,
    );
  }
  assert.equal(twins.node.report().pieces, 1);
  twins.tap(abi.BUTTON_A);
  twins.assertSamePicture('paused');
  assert.equal(twins.scene, abi.SCENE_PAUSE);
});

test('a layout that six buttons cannot play gives way to the default, and Help is true', () => {
  const nine = new Twins();
  for (const label of ['SETTINGS', 'BUTTONS']) nine.choose(label);
  nine.choose('LAYOUT', abi.BUTTON_RIGHT);
  assert.ok(nine.shows('TURN LEFT X'), nine.text);
  for (const button of [abi.BUTTON_B, abi.BUTTON_B]) nine.tap(button);

  const pico = EmulatedPico.boot(ownUf2(SIX_BUTTONS));
  plantSave(pico, nine.node.save());
  const six = new Twins(pico, Firmware.of(), undefined, SIX_BUTTON_HOST);
  for (const label of ['LEARN', 'HELP']) six.choose(label);
  six.assertSamePicture('Help');
  const lines = ['TURN RIGHT UP\n', 'HARD DROP B\n', 'TURN LEFT A + UP\n', 'HOLD A + DOWN\n'];
  assert.deepEqual(
    lines.map((line) => six.shows(line)),
    [true, true, true, true],
    six.text,
  );
  six.tap(abi.BUTTON_RIGHT);
  assert.ok(six.shows('PAUSE A\n'), six.text);
});

test('the self-test shows only the buttons that there are', () => {
  const pico = EmulatedPico.boot(ownUf2(SIX_BUTTONS));
  pico.setButton('b', true);
  pico.run(600);
  const isShown = (word: string): boolean => colourBehind(pico.pixels(), word) !== null;
  assert.deepEqual(['Self-test', 'mine', 'right', 'press'].map(isShown), [true, true, true, false]);
});

test('each rotation is upright on its own glass, and turned on the plain one', () => {
  const upright = showToy(Firmware.of('custom').uf2).pixels();
  for (const [MADCTL, COLUMN_OFFSET, ROW_OFFSET] of [
    [0x60, 0, 0],
    [0xc0, 0, 80],
    [0xa0, 80, 0],
  ] as const) {
    const uf2 = ownUf2('custom', { MADCTL, COLUMN_OFFSET, ROW_OFFSET });
    const [own, plain] = [showToy(uf2), showToy(uf2, WIRINGS.custom)];
    assert.deepEqual([own.faults, plain.faults, own.pixels()], [[], [], upright]);
    assert.notDeepEqual(plain.pixels(), upright);
  }
});

test("a stock board's name gets its maker's wiring, whatever the settings say", () => {
  const uf2 = ownUf2('custom', { DC_PIN: 17 }, false, 'custom');
  const [stock, declared] = [EmulatedPico.boot(uf2), EmulatedPico.boot(uf2, { board: 'declared' })];
  assert.deepEqual([stock.wiring, declared.wiring.dc], [WIRINGS.custom, 17]);
});

test("the panel scans at 60 Hz, or at the fastest rate within the board's setting", () => {
  assert.equal(showToy(Firmware.of().uf2).panel.scanHz, 60);
  for (const [SCAN_HZ, rate] of [
    [119, 119],
    [118, 111],
    [105, 105],
    [90, 90],
    [57, 57],
    [39, 39],
  ] as const) {
    assert.equal(showToy(ownUf2('pico-lcd-1.3', { SCAN_HZ })).panel.scanHz, rate);
  }
});

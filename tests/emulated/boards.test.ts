import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { EmulatedPico } from '../../host-sim/emulator/pico.js';
import { CAUTIOUS_HZ } from '../../host-sim/emulator/board/spi-wire.js';
import { PANEL_SIZE } from '../../host-sim/emulator/board/panel.js';
import { readBoard } from '../../host-sim/cli/files/board-file.js';
import { PINS } from '../../host-sim/pico/board.js';
import { STOCK_BOARDS } from '../../host-sim/pico/stock-boards.js';
import {
  BOARD_NAMES,
  BUTTONS,
  type BoardName,
  WIRINGS,
  type Wiring,
} from '../../host-sim/emulator/board/wirings.js';
import { Firmware, argumentsOf } from './support/firmware.js';
import { HARD_DROP, resume } from './support/games.js';
import { colourBehind, missingWords } from './support/read-text.js';
import { Twins } from './support/twins.js';

const [RED, GREEN, BLUE, WHITE] = [0xf800, 0x07e0, 0x001f, 0xffff];
// Left, a turn, right, and a hard drop.
const STICK_MOVES = [abi.BUTTON_LEFT, abi.BUTTON_UP, abi.BUTTON_RIGHT, HARD_DROP];
const CORNER_MOVES = [abi.BUTTON_B, abi.BUTTON_A, abi.BUTTON_Y, abi.BUTTON_X];

/** Its piezo is an option, left out of its stock build. */
const hasPiezo = (board: BoardName) => board !== 'pico-lcd-1.3' && 'piezo' in WIRINGS[board];

/** Asserts that the piezo sounds what the module asks for, and returns that. */
function toneOf(twins: Twins): number {
  const hz = twins.node.port(abi.PORT_TONE_HZ);
  assert.ok(Math.abs(twins.pico.toneHz - hz) <= hz / 200, `${twins.pico.toneHz} Hz`);
  return hz;
}

function assertBlackAroundPicture(pico: EmulatedPico): void {
  const litCount = (pixels: Uint16Array) => pixels.filter((pixel) => pixel !== 0).length;
  assert.equal(litCount(pico.panel.image().pixels), litCount(pico.pixels()));
}

test('every stock header has a wiring, which agrees on the pins that play does not show', () => {
  assert.deepEqual(STOCK_BOARDS.map(({ name }) => name).sort(), [...BOARD_NAMES].sort());
  for (const { name, chips } of STOCK_BOARDS) {
    for (const chip of chips) {
      const { settings } = readBoard(name, { chip });
      const usual: Wiring = WIRINGS[name as BoardName];
      const { link, inputsOnly } = { ...usual, ...(chip === 'rp2350' ? usual.onRp2350 : {}) };
      assert.deepEqual({ tx: settings.LINK_TX_PIN, rx: settings.LINK_RX_PIN }, link, name);
      assert.ok(!PINS.some((pin) => inputsOnly.includes(settings[pin])), name);
    }
  }
});

for (const board of BOARD_NAMES) {
  const firmware = Firmware.of(board);
  const wiring: Wiring = WIRINGS[board];

  describe(board, () => {
    test('plays through its own pins, sounds its tones, and survives a power cut', () => {
      const twins = new Twins(firmware.flash(), firmware);
      twins.assertSamePicture('the title');
      assertBlackAroundPicture(twins.pico);
      assert.match(twins.pico.serial, new RegExp(`^Picomino \\S+ on ${board},`));
      resume(twins);
      const tones = new Set([toneOf(twins)]);
      const hasStick = 'left' in wiring.buttons;
      for (const button of hasStick ? STICK_MOVES : CORNER_MOVES) {
        for (const held of [button, 0]) {
          twins.hold(held);
          twins.assertSamePicture(`with ${held} of button ${button}`);
          tones.add(toneOf(twins));
          twins.wait(30);
        }
      }
      assert.ok(hasPiezo(board) ? tones.size > 2 : tones.size === 1, `heard ${[...tones]}`);
      assert.equal(twins.pico.machine.wire.hz, wiring.spiHz);
      const level = twins.node.port(abi.PORT_BACKLIGHT) / 255;
      assert.equal(twins.pico.backlight, 'backlight' in wiring ? level : 1);

      twins.tap(abi.BUTTON_A, hasStick ? 30 : 650);
      twins.wait(300);
      const after = new Twins(twins.pico, firmware);
      after.assertSamePicture('after the power came back');
      assert.deepEqual([after.scene, after.node.report().pieces], [abi.SCENE_PAUSE, 1]);
    });

    test('shows a self-test when a button is held at power-on', () => {
      const pico = firmware.flash();
      pico.setButton('b', true);
      pico.powerOn();
      pico.run(700);
      pico.setButton('b', false);
      pico.run(50);
      const pixels = pico.pixels();
      assert.deepEqual(missingWords(pixels, `Self-test ${board}`), []);
      for (const corner of [0, PANEL_SIZE - 1, pixels.length - PANEL_SIZE, pixels.length - 1]) {
        assert.equal(pixels[corner], WHITE);
      }
      const bars = new Set(pixels.subarray(70 * PANEL_SIZE, 71 * PANEL_SIZE));
      assert.deepEqual([...bars].slice(1, 4), [RED, GREEN, BLUE]);
      assert.ok(pico.machine.wire.hz <= CAUTIOUS_HZ && pico.backlight > 0.5);

      for (const button of BUTTONS.filter((name) => name in wiring.buttons)) {
        pico.setButton(button, true);
        pico.run(30);
        assert.equal(pico.toneHz > 0, hasPiezo(board));
        const lit = pico.pixels().map((now, index) => (now === pixels[index] ? RED : now));
        assert.ok(lit.includes(GREEN), `${button} lights up`);
        const letters = lit.map((now) => (now === GREEN ? GREEN : RED));
        assert.equal(colourBehind(letters, button), GREEN, `what lights up is named ${button}`);
        pico.setButton(button, false);
        pico.run(30);
        assert.deepEqual([pico.pixels(), pico.toneHz], [pixels, 0]);
      }
      pico.run(10_000);
      assert.deepEqual([pico.faults, pico.restarts], [[], 0]);
    });
  });
}

test("a firmware is caught on another board's wiring", () => {
  const boards = ['pico-lcd-1.3', 'picosystem', 'custom'] as const;
  for (const board of boards) {
    for (const other of boards.filter((name) => name !== board)) {
      const pico = EmulatedPico.boot(Firmware.of(board).uf2, { board: other });
      pico.run(300);
      assert.ok(pico.faults.length > 0 && !pico.panel.lit, `${board} on ${other}`);
    }
  }
});

test("the module's entropy follows the ring oscillator", () => {
  const firmware = Firmware.of();
  const entropies = [1, 2, 3].map((noiseSeed) => {
    const pico = firmware.flash({ noiseSeed });
    let entropy: number | undefined;
    pico.powerOn();
    pico.machine.processor.breakAt(firmware.addressOf('game_boot'), () => {
      [entropy] = argumentsOf(pico);
    });
    assert.ok(pico.runUntil(() => entropy !== undefined, 300));
    return entropy;
  });
  assert.equal(new Set(entropies).size, 3);
});

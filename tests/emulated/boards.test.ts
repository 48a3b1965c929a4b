import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { EmulatedPico } from '../../host-sim/emulator/pico.js';
import { CAUTIOUS_HZ } from '../../host-sim/emulator/board/spi-wire.js';
import { PANEL_SIZE } from '../../host-sim/emulator/board/panel.js';
import { firmwareIn } from '../../host-sim/emulator/board/uf2-drive.js';
import { declaredBoard } from '../../host-sim/pico/firmware.js';
import {
  BOARD_NAMES,
  BUTTONS,
  WIRINGS,
  type Wiring,
} from '../../host-sim/emulator/board/wirings.js';
import { Firmware, argumentsOf } from './support/firmware.js';
import { HARD_DROP, HOLD, TURN } from './support/games.js';
import { colourBehind, missingWords } from './support/read-text.js';
import { Twins } from './support/twins.js';

const [RED, GREEN, BLUE, WHITE] = [0xf800, 0x07e0, 0x001f, 0xffff];
/** The first board's piezo is an option, left out of its stock build. */
const HAS_PIEZO = { 'pico-lcd-1.3': false, picosystem: true, custom: true };

for (const board of BOARD_NAMES) {
  const firmware = Firmware.of(board);
  const wiring: Wiring = WIRINGS[board];

  describe(board, () => {
    test('is named in its UF2', () =>
      assert.equal(declaredBoard(firmwareIn(firmware.uf2)).name, board));

    test('plays through its own pins, at its full SPI clock', () => {
      const twins = new Twins(firmware.flash(), firmware);
      twins.assertSamePicture('the title');
      assert.match(twins.pico.serial, new RegExp(`^Picomino \\S+ on ${board}`));
      twins.tap(abi.BUTTON_A);
      twins.waitForScene(abi.SCENE_PLAY);
      const { BUTTON_LEFT, BUTTON_RIGHT, BUTTON_UP, BUTTON_DOWN } = abi;
      for (const button of [BUTTON_DOWN, BUTTON_LEFT, BUTTON_UP, BUTTON_RIGHT, TURN, HOLD]) {
        twins.tap(button);
        twins.assertSamePicture(`after button ${button}`);
      }
      twins.tap(HARD_DROP);
      twins.assertSamePicture('after a hard drop');
      assert.equal(twins.node.report().pieces, 1);
      assert.equal(twins.pico.machine.wire.hz, wiring.spiHz);
      assert.equal(twins.pico.backlight, twins.node.port(abi.PORT_BACKLIGHT) / 255);
    });

    test(HAS_PIEZO[board] ? "sounds the module's tones" : 'leaves the piezo pin quiet', () => {
      const twins = new Twins(firmware.flash(), firmware);
      twins.tap(abi.BUTTON_A);
      twins.waitForScene(abi.SCENE_PLAY);
      const tones = new Set<number>();
      for (const button of [abi.BUTTON_LEFT, 0, TURN, 0, HARD_DROP, 0]) {
        twins.hold(button);
        for (let look = 0; look < 20; look++) {
          twins.wait(4);
          twins.settle();
          const hz = twins.node.port(abi.PORT_TONE_HZ);
          assert.ok(Math.abs(twins.pico.toneHz - hz) <= hz / 200, `${twins.pico.toneHz} Hz`);
          tones.add(hz);
        }
      }
      assert.ok(tones.has(0), 'it was never silent');
      assert.ok(HAS_PIEZO[board] ? tones.size > 3 : tones.size === 1, `heard ${[...tones]}`);
    });

    test('shows a self-test when a button is held at power-on', () => {
      const pico = firmware.flash();
      pico.setButton('b', true);
      pico.powerOn();
      pico.run(600);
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
        assert.equal(pico.toneHz > 0, HAS_PIEZO[board]);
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

    test("is caught on another board's wiring", () => {
      for (const other of BOARD_NAMES.filter((name) => name !== board)) {
        const pico = EmulatedPico.boot(firmware.uf2, { board: other });
        pico.run(300);
        assert.ok(pico.faults.length > 0 && !pico.panel.lit, other);
      }
    });
  });
}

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

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Firmware } from './support/firmware.js';
import { demoScript, playScript, startGame } from './support/games.js';
import { missingWords } from './support/read-text.js';
import { compileToy, toyCart } from './support/toy-module.js';
import { Twins } from './support/twins.js';

const trapping = toyCart(await compileToy({ press: 'unreachable();' }));

for (const usb of ['absent', 'stalled'] as const) {
  test(`play is the same when the USB host is ${usb}`, () => {
    const request = { mode: 'pico', seed: 5 };
    const twins = startGame(request, Firmware.of(), { usb });
    playScript(twins, demoScript(twins, request, 12), (buttons) => {
      const pressMs = twins.nowMs;
      twins.hold(buttons);
      twins.assertSamePicture(`at ${pressMs} ms`);
      assert.ok(twins.nowMs - pressMs < 20, 'the Pico was held up');
    });
    assert.equal(twins.node.report().pieces, 12);
    assert.equal(twins.pico.serial, '');
  });

  test(`a fault reaches the LCD when the USB host is ${usb}`, () => {
    const pico = Firmware.of().flash({ usb }, trapping);
    pico.powerOn();
    pico.run(400);
    pico.tap('a');
    pico.run(400);
    assert.deepEqual(missingWords(pico.pixels(), 'Game trap'), []);
    assert.deepEqual(pico.faults, []);
  });
}

test('each opening of the port is told the boot line, and has its echo taken', () => {
  const twins = new Twins();
  const { pico } = twins;
  const { usb } = pico.machine;
  const line = pico.serial;
  assert.match(line, /^Picomino .*\r\n$/);
  for (let openings = 2; openings <= 5; openings++) {
    for (const isOpen of [false, true]) {
      usb.setOpen(isOpen);
      twins.wait(20);
    }
    assert.equal(pico.serial, line.repeat(openings));
    usb.write(Buffer.from(line));
    twins.wait(20);
    assert.equal(usb.unsentBytes, 0);
  }
  twins.assertSamePicture('after the echoes');
});

test('opening the serial port at 1200 baud, and at no other rate, enters BOOTSEL', () => {
  const twins = new Twins();
  twins.pico.setBaudRate(115200);
  twins.wait(500);
  twins.assertSamePicture('after 115200 baud');
  twins.pico.setBaudRate(1200);
  twins.pico.run(500);
  assert.equal(twins.pico.state, 'bootsel');
  assert.deepEqual(twins.pico.faults, []);
});

test('1200 baud also works on a fault screen, so that a bad game can be replaced', () => {
  const pico = Firmware.of().flash({}, trapping);
  pico.powerOn();
  pico.run(400);
  pico.tap('a');
  pico.run(400);
  assert.match(pico.serial, /Fault/);
  pico.setBaudRate(1200);
  pico.run(500);
  assert.equal(pico.state, 'bootsel');
});

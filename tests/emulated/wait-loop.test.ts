import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Firmware } from './support/firmware.js';
import { compileToy, toyCart } from './support/toy-module.js';

const cart = toyCart(await compileToy({ press: 'paint(1);' }));

/** When each pixel of a repaint arrived. With a tracer, the emulator runs every instruction. */
function repaint(isTraced: boolean) {
  const pico = Firmware.of('custom').flash({ usb: 'absent' }, cart);
  pico.powerOn();
  pico.run(400);
  const { processor } = pico.machine;
  if (isTraced) processor.tracer = () => undefined;
  pico.setButton('a', true);
  pico.run(7);
  return {
    changed: pico.panel.changedNanos,
    awake: processor.awakeNanos,
    last: pico.panel.lastChangeNanos,
  };
}

test('skipping the turns of a wait loop changes no time', () => {
  const [skipped, run] = [repaint(false), repaint(true)];
  assert.ok(run.last > 406e6, 'the repaint is under way');
  assert.deepEqual(skipped, run);
});

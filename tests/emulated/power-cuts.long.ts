// The shipped firmware, with the power cut in each flash operation. The game is a small one, so that
// the many restarts are quick: the firmware does not look inside a save or a replay.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { NANOS_PER_MS } from '../../host-sim/emulator/clock.js';
import { Noise } from '../../host-sim/emulator/noise.js';
import { FLASH_FIRMWARE, FLASH_REPLAYS } from '../../host-sim/pico/flash-map.js';
import { LINK_ITEM_FIRST_REPLAY } from '../../host-sim/pico/link-protocol.js';
import { Link } from '../../host-sim/pico/link.js';
import { Cable } from './support/cable.js';
import { Firmware } from './support/firmware.js';
import { saveOn } from './support/syncing.js';
import { compileToy, toyCart } from './support/toy-module.js';

const TEARS = 3;
const SAVE_BYTES = 1500;
const REPLAY_BYTES = 500;

/** Each button has bytes of its own. Those of the stick make a save, and the others a best replay. */
const press = `
  const isSave = i32(pressed) <= BUTTON_PRESS;
  const at = isSave ? SAVE : INBOX;
  for (let index = 0; index < ${SAVE_BYTES}; index++) store<u8>(at + index, index * 7 + ctz(pressed));
  store<u32>(PORT_SAVE_LENGTH, ${SAVE_BYTES});
  store<u32>(PORT_TAPE, INBOX);
  store<u32>(PORT_TAPE_BYTES, 2048);
  store<u32>(PORT_TAPE_WRITTEN, ${REPLAY_BYTES});
  store<u32>(PORT_REPLAY_END, ${REPLAY_BYTES});
  store<u32>(PORT_REPLAY_BEST_OF, 1);
  const counter = isSave ? PORT_SAVE_COUNT : PORT_REPLAY_COUNT;
  store<u32>(counter, load<u32>(counter) + 1);`;
const BUTTONS = ['up', 'down', 'left', 'right', 'press', 'b', 'x', 'y'] as const;
type Button = (typeof BUTTONS)[number];

const pico = Firmware.of().flash({}, toyCart(await compileToy({ press })));
const logs = pico.flash.bytes.subarray(FLASH_REPLAYS - FLASH_FIRMWARE);
const noise = new Noise(7);

function bytesOf(button: Button, length: number): Buffer {
  return Buffer.from(Array.from({ length }, (_, index) => index * 7 + BUTTONS.indexOf(button)));
}

function restart(): void {
  pico.setButtons(0);
  pico.powerOn();
  assert.ok(pico.runUntil(() => pico.panel.lit, 5000, 1));
}

/** Cuts the power at a random moment of that flash operation. False if the store has fewer. */
function storeWithCut(button: Button, operation: number): boolean {
  const { flash } = pico;
  const cutAt = flash.counts.erase + flash.counts.program + operation + 1;
  pico.setButton(button, true);
  const isDue = (): boolean => flash.counts.erase + flash.counts.program === cutAt;
  const isCut = pico.runUntil(isDue, 200, 0.02);
  if (isCut)
    pico.run((flash.operation!.endNanos / NANOS_PER_MS - pico.nowMs) * noise.fraction() ** 0.3);
  restart();
  return isCut;
}

async function replayOn(): Promise<Buffer | undefined> {
  const link = new Link(new Cable(pico));
  const item = await link.open(LINK_ITEM_FIRST_REPLAY);
  return item && link.read(item);
}

for (const [name, [old, first, second], length, read] of [
  ['save', ['up', 'down', 'left'], SAVE_BYTES, () => saveOn(pico)],
  ['replay', ['b', 'x', 'y'], REPLAY_BYTES, replayOn],
] as const) {
  test(`a ${name} torn at every operation, and the next torn too, is exactly the old or the new`, async () => {
    const survivor = async (...buttons: Button[]): Promise<Button> => {
      const found = await read();
      const button = buttons.find((each) => found?.equals(bytesOf(each, length)));
      assert.ok(button, `the ${name} is none of ${buttons.join(', ')}`);
      return button;
    };
    // Two saves fill a sector, so the one that is torn has to erase another.
    restart();
    for (const button of [second, old]) storeWithCut(button, Infinity);
    const before = logs.slice();
    const erases = pico.flash.counts.erase;

    let cuts = 0;
    for (; storeWithCut(first, Math.floor(cuts / TEARS)); cuts++) {
      const left = await survivor(old, first);
      storeWithCut(second, cuts % 4);
      await survivor(left, second);
      logs.set(before);
    }
    await survivor(first);
    assert.equal(cuts / TEARS, name === 'save' ? 7 : 4);
    assert.ok(pico.flash.counts.erase > erases);
    assert.deepEqual(pico.faults, []);
  });
}

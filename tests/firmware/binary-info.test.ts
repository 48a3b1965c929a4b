// Follows the pointers that picotool follows. The SDK's pico/binary_info/structure.h has the format.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { firmwareIn } from '../../host-sim/emulator/board/uf2-drive.js';
import { FLASH_FIRMWARE } from '../../host-sim/pico/flash-map.js';

const START_MARKER = Buffer.from('f2eb8871', 'hex');
const ID_AND_STRING = 6;
const PINS_WITH_NAME = 9;
const PROGRAM_NAME = 0x02031c86;
const PROGRAM_VERSION = 0x11a9bc3a;

test('binary_info gives the name, the version and the pins', () => {
  const image = Buffer.from(firmwareIn(readFileSync('build/picomino-picosystem.uf2')));
  const follow = (at: number): number => image.readUInt32LE(at) - FLASH_FIRMWARE;
  const header = image.indexOf(START_MARKER);
  assert.ok(header >= 256 && header < 512, 'picotool looks just after the second-stage loader');

  const texts = { [ID_AND_STRING]: new Map(), [PINS_WITH_NAME]: new Map() };
  for (let at = follow(header + 4); at < follow(header + 8); at += 4) {
    const entry = follow(at);
    const type = image.readUInt16LE(entry);
    if (type !== ID_AND_STRING && type !== PINS_WITH_NAME) continue;
    const start = follow(entry + 8);
    const text = image.toString('ascii', start, image.indexOf(0, start));
    texts[type].set(image.readUInt32LE(entry + 4), text);
  }
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  assert.equal(texts[ID_AND_STRING].get(PROGRAM_NAME), 'Picomino');
  assert.equal(texts[ID_AND_STRING].get(PROGRAM_VERSION), version);
  assert.deepEqual(
    [6, 11, 18, 8].map((pin) => texts[PINS_WITH_NAME].get(1 << pin)),
    ['SCK', 'PIEZO', 'A', undefined],
  );
});

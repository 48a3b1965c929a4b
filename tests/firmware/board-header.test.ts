import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { readHeader } from '../../host-sim/pico/header/read.js';

type Changes = Record<string, number | string>;

/** What is wrong with the default board's header, once some of its settings are changed. */
function complaints(changes: Changes): string[] {
  let text = readFileSync('boards/pico-lcd-1.3.h', 'utf8');
  for (const [name, value] of Object.entries(changes)) {
    text += `#undef BOARD_${name}\n#define BOARD_${name} ${value}\n`;
  }
  try {
    readHeader({ path: 'board.h', text });
    return [];
  } catch (error) {
    return (error as Error).message.split('\n');
  }
}

const MISTAKES: [Changes, string][] = [
  [{ A_PIN: 17 }, 'BOARD_B_PIN is a pin that is used twice'],
  [{ Y_PIN: 10 }, 'BOARD_Y_PIN is a pin that is used twice'],
  [{ PIEZO_PIN: 8 }, 'BOARD_PIEZO_PIN is a pin that is used twice'],
  [{ UP_PIN: 30 }, 'BOARD_UP_PIN must be a GPIO number'],
  [{ SCK_PIN: 6 }, 'BOARD_SCK_PIN cannot serve BOARD_SPI'],
  [{ SCK_PIN: 'NO_PIN' }, 'BOARD_SCK_PIN cannot serve BOARD_SPI'],
  [{ MOSI_PIN: 14 }, 'BOARD_MOSI_PIN cannot serve BOARD_SPI'],
  [{ SPI: 0, SCK_PIN: 6 }, 'BOARD_MOSI_PIN cannot serve BOARD_SPI'],
  [{ DC_PIN: 'NO_PIN' }, 'BOARD_DC_PIN is needed'],
  [{ RESET_PIN: 'NO_PIN' }, 'BOARD_RESET_PIN is needed'],
  [{ SPI_MODE: 2 }, 'BOARD_SPI_MODE must be 0 or 3'],
  [{ CS_PIN: 'NO_PIN' }, 'BOARD_SPI_MODE must be 3 for a panel with no CS'],
  [{ SPI_HZ: 62_500_001 }, 'SPI_HZ must be from'],
  [{ ROW_OFFSET: 81 }, 'BOARD_ROW_OFFSET must be from 0 to 80'],
  [{ PIEZO_PIN: 28 }, 'BOARD_PIEZO_PIN shares a PWM slice'],
];

for (const [changes, message] of MISTAKES) {
  test(`${JSON.stringify(changes)} stops the build with one message`, () => {
    const found = complaints(changes);
    assert.equal(found.length, 1, found.join('\n'));
    assert.ok(found[0]!.includes(message), found[0]);
  });
}

test('the piezo pin that the manual gives is free, and several pins may be absent', () => {
  assert.deepEqual(complaints({ PIEZO_PIN: 22 }), []);
  assert.deepEqual(complaints({ BACKLIGHT_PIN: 'NO_PIN', PRESS_PIN: 'NO_PIN' }), []);
});

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { readBoard } from '../../host-sim/cli/files/board-file.js';
import { type HeaderOptions, readHeader } from '../../host-sim/pico/header/read.js';
import { judge } from '../../host-sim/pico/board-checks.js';
import { SETTINGS } from '../../host-sim/pico/board.js';
import { writeHeader } from '../../host-sim/pico/header/write.js';
import { STOCK_BOARDS } from '../../host-sim/pico/stock-boards.js';
import { ownWiring } from '../../host-sim/web/wiring/editor.js';
import { MODULES } from '../../host-sim/web/wiring/modules.js';

type Changes = Record<string, number | string>;

/** The default board's header, once some of its settings are changed. */
function read(changes: Changes, options: HeaderOptions = {}) {
  let text = readFileSync('boards/pico-lcd-1.3.h', 'utf8');
  for (const [name, value] of Object.entries(changes)) {
    text += `#undef BOARD_${name}\n#define BOARD_${name} ${value}\n`;
  }
  const warnings: string[] = [];
  const warn = (line: string) => warnings.push(line);
  return { ...readHeader({ path: 'board.h', text }, { ...options, warn }).settings, warnings };
}

function complaints(changes: Changes): string[] {
  try {
    read(changes);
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
  [{ RESET_PIN: -1, CS_PIN: -1, SPI_MODE: 3 }, 'BOARD_RESET_PIN is needed by a panel with no CS'],
  [{ CONTROLLER: 7735 }, 'BOARD_CONTROLLER must be 7789 or 9341'],
  [{ CONTROLLER: 'ILI9341' }, 'BOARD_SPI_HZ must be from 1000000 to 40000000 for an ILI9341'],
  [{ MADCTL: 0, COLUMN_OFFSET: 40 }, 'BOARD_COLUMN_OFFSET must be 0: with BOARD_MADCTL 0x00'],
  [{ ROW_OFFSET: 40 }, 'BOARD_ROW_OFFSET must be 0: with BOARD_MADCTL 0x70'],
  [{ GLASS_WIDTH: 280, COLUMN_OFFSET: 41 }, 'BOARD_COLUMN_OFFSET must be from 0 to 40'],
  [{ GLASS_HEIGHT: 320 }, 'BOARD_GLASS_HEIGHT is too large'],
  [{ GLASS_HEIGHT: 135 }, 'BOARD_GLASS_HEIGHT must be from 240 to 320'],
  [{ STICK_X_PIN: 22 }, 'BOARD_STICK_X_PIN must be an analogue pin'],
  [{ STICK_X_PIN: 26, STICK_Y_PIN: 26 }, 'BOARD_STICK_Y_PIN is a pin that is used twice'],
  [{ LINK_TX_PIN: 6 }, "BOARD_LINK_TX_PIN must be a UART's TX"],
  [{ LINK_RX_PIN: 5 }, 'BOARD_LINK_RX_PIN must be the RX of the same UART'],
  [{ LINK_RX_PIN: 'NO_PIN' }, 'BOARD_LINK_RX_PIN must be the RX of the same UART'],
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

const NO_STICK = { UP_PIN: -1, DOWN_PIN: -1, LEFT_PIN: -1, RIGHT_PIN: -1, PRESS_PIN: -1 };

const DOUBTS: [Changes, RegExp | undefined, HeaderOptions?][] = [
  [NO_STICK, undefined],
  [{ ...NO_STICK, Y_PIN: -1 }, /the game needs 4 buttons, and the board has 3/],
  [{ ...NO_STICK, X_PIN: -1, Y_PIN: -1, STICK_X_PIN: 26 }, undefined],
  [{ COLUMN_OFFSET: 40 }, /give BOARD_GLASS_WIDTH, or the rest shows noise/],
  [{ BUTTON_ON_LEVEL: 1 }, undefined],
  [{ BUTTON_ON_LEVEL: 1 }, /8.2 kΩ or less/, { chip: 'rp2350' }],
];

for (const [changes, warning, options] of DOUBTS) {
  test(`${JSON.stringify(changes)} builds, ${warning ? 'with a warning' : 'quietly'}`, () => {
    assert.match(read(changes, options).warnings.join('\n'), warning ?? /^$/);
  });
}

test("a header that takes one of the link's pins builds, with no link", () => {
  const { PIEZO_PIN, LINK_TX_PIN, LINK_RX_PIN, warnings } = read({ PIEZO_PIN: 1 });
  assert.deepEqual([PIEZO_PIN, LINK_TX_PIN, LINK_RX_PIN], [1, -1, -1]);
  assert.match(warnings.join(), /GP1, which BOARD_PIEZO_PIN takes, so this board has no link$/);
});

test('no stock header gives cause for a warning', () => {
  for (const { name, chips } of STOCK_BOARDS) {
    for (const chip of chips) readBoard(name, { chip, warn: assert.fail });
  }
});

test('a header that is written reads back as the same board', () => {
  const own = { ...readBoard('picoboy-color', {}).settings, SCAN_HZ: 90, CRYSTAL_WAIT_MS: 9 };
  const text = writeHeader(own, 'Mine.');
  assert.deepEqual(readHeader({ path: 'mine.h', text }).settings, own);
  for (const name of SETTINGS) assert.match(text, new RegExp(`^#define BOARD_${name} `, 'm'));
});

test("each of the page's modules passes the checks, whichever way it is turned", () => {
  const { settings } = readBoard('custom', {});
  for (const module of Object.keys(MODULES)) {
    for (const turns of ['0', '1', '2', '3']) {
      const own = ownWiring(settings, 'st7789-7', new URLSearchParams({ module, turns }));
      const { complaints, warnings } = judge(own.settings, 'rp2040');
      assert.deepEqual([...complaints, ...warnings], [], `${module}, ${turns}`);
    }
  }
});

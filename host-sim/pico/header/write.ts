// Writes the header of a board, for a reader to go on editing.
import { NO_PIN, type Setting, type Settings } from '../board.js';

// prettier-ignore
const PARAGRAPHS: readonly (readonly Setting[])[] = [
  ['SPI', 'SPI_MODE', 'SPI_HZ', 'SCK_PIN', 'MOSI_PIN', 'CS_PIN', 'DC_PIN', 'RESET_PIN', 'BACKLIGHT_PIN', 'BACKLIGHT_ON_LEVEL'],
  ['CONTROLLER', 'MADCTL', 'INVERTED', 'GLASS_WIDTH', 'GLASS_HEIGHT', 'COLUMN_OFFSET', 'ROW_OFFSET', 'GATE_CONTROL', 'VCOM', 'SCAN_HZ'],
  ['UP_PIN', 'DOWN_PIN', 'LEFT_PIN', 'RIGHT_PIN', 'PRESS_PIN', 'A_PIN', 'B_PIN', 'X_PIN', 'Y_PIN', 'BUTTON_ON_LEVEL', 'PRESS_ON_LEVEL'],
  ['STICK_X_PIN', 'STICK_Y_PIN', 'STICK_X_REVERSED', 'STICK_Y_REVERSED'],
  ['LINK_TX_PIN', 'LINK_RX_PIN', 'PIEZO_PIN', 'CRYSTAL_WAIT_MS'],
];

function spelt(setting: Setting, value: number): string {
  if (setting.endsWith('_PIN') && value === NO_PIN) return 'NO_PIN';
  const isRegister = /MADCTL|GATE_CONTROL|VCOM/.test(setting);
  return isRegister ? `0x${value.toString(16).padStart(2, '0')}` : `${value}`;
}

export function writeHeader(settings: Settings, about: string): string {
  const define = (name: Setting): string =>
    `#define BOARD_${name} ${spelt(name, settings[name])}\n`;
  return [
    `// ${about}\n// Picomino's boards.md explains each setting.\n#pragma once\n`,
    ...PARAGRAPHS.map((names) => names.map(define).join('')),
  ].join('\n');
}

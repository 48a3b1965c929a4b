import { STOCK_BOARDS } from '../../pico/stock-boards.js';
import { print } from '../../system/messages.js';
import { findHeader } from '../files/board-file.js';

export function boards(name: string | undefined): void {
  if (name !== undefined) return print(findHeader(name).text.trimEnd());
  for (const board of STOCK_BOARDS) {
    print(`${board.name.padEnd(16)}${board.title} (${board.chips.join(', ')})`);
    print(`${' '.repeat(16)}${board.note}`);
  }
  print('\nFor other pins, edit a copy of a header: picomino boards custom > mine.h');
}

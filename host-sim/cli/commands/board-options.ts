// The options that say which board and which chip a UF2 is for.
import { type Command, InvalidArgumentError, Option } from 'commander';
import { CHIP_NAMES } from '../../pico/chips.js';

function hertz(text: string): number {
  if (/^[1-9]\d{0,11}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('SPI_HZ is a whole number of hertz, such as 15000000.');
}

export function withBoardOptions(command: Command): Command {
  return command
    .option('--board <name|file.h>', 'see `picomino boards` (default: pico-lcd-1.3)')
    .option('--cautious', 'slower clocks and a longer start, for clones and long wires')
    .option('--spi-hz <hertz>', "the panel's clock, in place of the board's own", hertz);
}

export function chipOption(...more: string[]): Option {
  return new Option('--chip <chip>', 'rp2040 in a Pico, rp2350 in a Pico 2')
    .choices([...CHIP_NAMES, ...more])
    .default('rp2040');
}

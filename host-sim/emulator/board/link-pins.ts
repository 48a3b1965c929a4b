import type { Chip } from '../chip/chip.js';
import { type Character, Uart, type UartPlace } from '../chip/uart.js';
import type { Clock } from '../clock.js';
import type { ReportFault } from '../faults.js';
import { pinOf } from './pins.js';
import type { Wiring } from './wirings.js';

const FUNCTION_UART = 2;
/** From the datasheet's table of functions: the pins of UART0, and those of UART1. */
const TX_PINS = [
  [0, 12, 16, 28],
  [4, 8, 20, 24],
];
const RX_PINS = [
  [1, 13, 17, 29],
  [5, 9, 21, 25],
];

interface Surroundings {
  readonly clock: Clock;
  readonly wiring: Wiring;
  readonly report: ReportFault;
  readonly onLinkByte: (character: Character) => void;
}

/** The two pins on which a wire to another Pico goes, and the UARTs behind them. */
export class LinkPins {
  readonly uarts: readonly Uart[];

  constructor(
    private readonly chip: Chip,
    private readonly board: Surroundings,
    places: readonly UartPlace[],
  ) {
    this.uarts = places.map((place) => new Uart(chip, board.clock, place));
    for (const uart of this.uarts) {
      uart.onSend = (character): void => {
        if (uart === this.uartOn(board.wiring.link?.tx, TX_PINS)) board.onLinkByte(character);
      };
    }
  }

  /** Whether the chip drives the sending pin. */
  get isDriven(): boolean {
    const tx = this.board.wiring.link?.tx;
    return tx !== undefined && (!!this.uartOn(tx, TX_PINS) || pinOf(this.chip, tx).outputEnable);
  }

  /** A byte whose start bit came, or will come, at that time. */
  arrive(character: Character, startNanos: number): void {
    const { clock, report, wiring } = this.board;
    const pins = wiring.link;
    const take = (): void => {
      const uart = this.uartOn(pins?.rx, RX_PINS);
      if (!uart || !pins) return;
      if (!pinOf(this.chip, pins.rx).pullupEnabled) {
        report('pull-up', `GP${pins.rx} listens to the link with no pull-up`);
      }
      uart.receive(character);
    };
    clock.createAlarm(take).schedule(Math.max(0, startNanos + character.nanos - clock.nanos));
  }

  private uartOn(pin: number | undefined, table: number[][]): Uart | undefined {
    if (pin === undefined || pinOf(this.chip, pin).functionSelect !== FUNCTION_UART) return;
    return this.uarts[table.findIndex((pins) => pins.includes(pin))];
  }
}

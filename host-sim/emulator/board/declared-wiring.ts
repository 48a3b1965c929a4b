// The wiring of a board that the emulator does not know: whatever its firmware says.
import { judge } from '../../pico/board-checks.js';
import { BUTTON_NAMES, ILI9341, NO_PIN, type Settings } from '../../pico/board.js';
import { ADDRESS_ORDER, type Glass, MEMORY_ROWS } from './panel.js';
import type { Button, Wiring } from './wirings.js';

const FASTEST_SPI_HZ = 62_500_000;
const FLASH_BYTES = 2 * 1024 * 1024;

const optional = (pin: number): number | undefined => (pin === NO_PIN ? undefined : pin);

/** Taken to be mounted so that these settings give a true picture. */
function glassOf(settings: Settings): Glass {
  const order = settings.MADCTL;
  const [offset, rows] =
    order & ADDRESS_ORDER.exchange
      ? [settings.COLUMN_OFFSET, settings.GLASS_WIDTH]
      : [settings.ROW_OFFSET, settings.GLASS_HEIGHT];
  return {
    order,
    firstRow: order & ADDRESS_ORDER.mirrorRows ? MEMORY_ROWS - rows - offset : offset,
    rows,
    needsInversion: settings.INVERTED !== 0,
    controller: settings.CONTROLLER === ILI9341 ? 'ili9341' : 'st7789',
  };
}

function controlsOf(settings: Settings): Pick<Wiring, 'buttons' | 'highButtons' | 'stick'> {
  const buttons = BUTTON_NAMES.map((name) => ({
    name: name.toLowerCase() as Button,
    pin: settings[`${name}_PIN`],
    isHigh: settings[name === 'PRESS' ? 'PRESS_ON_LEVEL' : 'BUTTON_ON_LEVEL'] !== 0,
  })).filter(({ pin }) => pin !== NO_PIN);
  const axes = (['X', 'Y'] as const).flatMap((axis) => {
    const pin = settings[`STICK_${axis}_PIN`];
    const isReversed = settings[`STICK_${axis}_REVERSED`] !== 0;
    return pin === NO_PIN ? [] : [[axis.toLowerCase(), { pin, isReversed }] as const];
  });
  return {
    buttons: Object.fromEntries(buttons.map(({ name, pin }) => [name, pin])),
    highButtons: buttons.filter(({ isHigh }) => isHigh).map(({ name }) => name),
    stick: Object.fromEntries(axes),
  };
}

export function wiringOf(given: Settings): Wiring {
  const { settings, complaints } = judge(given, 'rp2040');
  const causes = complaints.map(({ message }) => message).join('; ');
  if (complaints.length > 0) throw new Error(`its board cannot be wired: ${causes}`);

  const { LINK_TX_PIN: tx, LINK_RX_PIN: rx } = settings;
  return {
    sck: settings.SCK_PIN,
    mosi: settings.MOSI_PIN,
    cs: optional(settings.CS_PIN),
    dc: settings.DC_PIN,
    reset: optional(settings.RESET_PIN),
    backlight: optional(settings.BACKLIGHT_PIN),
    isBacklightActiveLow: settings.BACKLIGHT_ON_LEVEL === 0,
    piezo: optional(settings.PIEZO_PIN),
    ...controlsOf(settings),
    link: tx === NO_PIN ? undefined : { tx, rx },
    inputsOnly: [],
    spiModes: [settings.SPI_MODE],
    spiHz: FASTEST_SPI_HZ / Math.ceil(FASTEST_SPI_HZ / settings.SPI_HZ),
    sideways: false,
    glass: glassOf(settings),
    flashBytes: FLASH_BYTES,
  };
}

// The wiring of a board that the emulator does not know: whatever its firmware says.
import { BUTTON_NAMES, NO_PIN, type Settings, complaintsAbout } from '../../pico/board.js';
import { ADDRESS_ORDER, SPARE_ROWS } from './st7789.js';
import type { Wiring } from './wirings.js';

const FASTEST_SPI_HZ = 62_500_000;
const FLASH_BYTES = 2 * 1024 * 1024;

/** The glass is taken to be mounted so that these settings give a true picture. */
export function wiringOf(settings: Settings): Wiring {
  const complaints = complaintsAbout(settings).map(({ message }) => message);
  if (complaints.length > 0) throw new Error(`its board cannot be wired: ${complaints.join('; ')}`);

  const optional = (part: string, pin: number): object => (pin === NO_PIN ? {} : { [part]: pin });
  const buttons = BUTTON_NAMES.map((name) => optional(name.toLowerCase(), settings[`${name}_PIN`]));
  const order = settings.MADCTL;
  const rowOffset = order & ADDRESS_ORDER.exchange ? settings.COLUMN_OFFSET : settings.ROW_OFFSET;
  return {
    sck: settings.SCK_PIN,
    mosi: settings.MOSI_PIN,
    dc: settings.DC_PIN,
    reset: settings.RESET_PIN,
    ...optional('cs', settings.CS_PIN),
    ...optional('backlight', settings.BACKLIGHT_PIN),
    ...optional('piezo', settings.PIEZO_PIN),
    isBacklightActiveLow: settings.BACKLIGHT_ON_LEVEL === 0,
    buttons: Object.assign({}, ...buttons) as Wiring['buttons'],
    inputsOnly: [],
    spiModes: [settings.SPI_MODE],
    spiHz: FASTEST_SPI_HZ / Math.ceil(FASTEST_SPI_HZ / settings.SPI_HZ),
    sideways: false,
    glass: {
      order,
      firstRow: order & ADDRESS_ORDER.mirrorRows ? SPARE_ROWS - rowOffset : rowOffset,
      needsInversion: settings.INVERTED !== 0,
    },
    flashBytes: FLASH_BYTES,
  };
}

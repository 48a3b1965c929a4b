// The names that a header may use without defining them: NO_PIN, and those of C and of the Pico
// SDK that could describe a wiring.
import type { ChipName } from '../chips.js';
import type { Source } from './preprocessor.js';

const ON_EVERY_CHIP = {
  NO_PIN: '(-1)',
  true: 1,
  false: 0,
  __STDC__: 1,
  __STDC_VERSION__: '201112L',
  __GNUC__: 12,
  __arm__: 1,
  UINT8_MAX: 255,
  'UINT8_C(x)': 'x',
  'UINT16_C(x)': 'x',
  'UINT32_C(x)': 'x ## UL',
  'INT32_C(x)': 'x ## L',
  '_u(x)': 'x ## u',
  'MIN(a, b)': '((a) < (b) ? (a) : (b))',
  'MAX(a, b)': '((a) > (b) ? (a) : (b))',
  // These speak to the SDK's CMake, and its pico.h defines them as nothing.
  'pico_board_cmake_set(name, value)': '',
  'pico_board_cmake_set_default(name, value)': '',
  KHZ: 1000,
  MHZ: 1000000,
  SYS_CLK_HZ: 125000000,
  SYS_CLK_KHZ: 125000,
  SYS_CLK_MHZ: 125,
  XOSC_HZ: 12000000,
  PICO_ON_DEVICE: 1,
  PICO_SDK_VERSION_MAJOR: 2,
  PICO_SDK_VERSION_MINOR: 1,
  PICO_SDK_VERSION_REVISION: 1,
  PICO_DEFAULT_SPI: 0,
  PICO_DEFAULT_SPI_RX_PIN: 16,
  PICO_DEFAULT_SPI_CSN_PIN: 17,
  PICO_DEFAULT_SPI_SCK_PIN: 18,
  PICO_DEFAULT_SPI_TX_PIN: 19,
  PICO_DEFAULT_I2C: 0,
  PICO_DEFAULT_I2C_SDA_PIN: 4,
  PICO_DEFAULT_I2C_SCL_PIN: 5,
  PICO_DEFAULT_UART: 0,
  PICO_DEFAULT_UART_TX_PIN: 0,
  PICO_DEFAULT_UART_RX_PIN: 1,
  PICO_DEFAULT_LED_PIN: 25,
  PICO_SMPS_MODE_PIN: 23,
  PICO_VBUS_PIN: 24,
  PICO_VSYS_PIN: 29,
};

const BY_CHIP: Record<ChipName, Record<string, number>> = {
  rp2040: { PICO_RP2040: 1, RASPBERRYPI_PICO: 1 },
  rp2350: { PICO_RP2350: 1, RASPBERRYPI_PICO2: 1 },
};

export function predefined(chip: ChipName): Source {
  const macros = Object.entries({ ...ON_EVERY_CHIP, ...BY_CHIP[chip] });
  return { path: 'the SDK', text: macros.map((macro) => `#define ${macro.join(' ')}\n`).join('') };
}

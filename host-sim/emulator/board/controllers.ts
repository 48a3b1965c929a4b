// What differs between the chips that a panel may have, from their datasheets.

export interface Controller {
  readonly title: string;
  /** The commands of its own that set it up, each with its number of parameters. None moves a pixel. */
  readonly setUp: ReadonlyMap<number, number>;
  readonly fastestHz: number;
  /** From SLPOUT to DISPON. */
  readonly wakingMs: number;
  /** The register whose last parameter sets the scan, by its low five bits, and that after a reset. */
  readonly scan: { command: number; usual: number; hzOf(value: number): number };
}

const ST7789_SCANS_HZ = [
  119, 111, 105, 99, 94, 90, 86, 82, 78, 75, 72, 69, 67, 64, 62, 60, 58, 57, 55, 53, 52, 50, 49, 48,
  46, 45, 44, 43, 42, 41, 40, 39,
];

export const CONTROLLERS = {
  st7789: {
    title: 'ST7789',
    setUp: new Map([
      ...[0xb7, 0xbb, 0xc0, 0xc2, 0xc3, 0xc4, 0xc6].map((command) => [command, 1] as const),
      [0xb2, 5],
      [0xd0, 2],
      [0xe0, 14],
      [0xe1, 14],
    ]),
    fastestHz: 62_500_000,
    wakingMs: 0,
    scan: { command: 0xc6, usual: 0x0f, hzOf: (value) => ST7789_SCANS_HZ[value] as number },
  },
  ili9341: {
    title: 'ILI9341',
    setUp: new Map([
      [0xb1, 2],
      [0xb6, 3],
      [0xc0, 1],
      [0xc1, 1],
      [0xc5, 2],
      [0xc7, 1],
    ]),
    // The datasheet says 10 MHz, but modules commonly run at this.
    fastestHz: 40_000_000,
    wakingMs: 120,
    // A 615 kHz oscillator, so many clocks a line, and 324 lines.
    scan: { command: 0xb1, usual: 0x1b, hzOf: (clocks) => Math.round(615_000 / (clocks * 324)) },
  },
} satisfies Record<string, Controller>;

export type ControllerName = keyof typeof CONTROLLERS;

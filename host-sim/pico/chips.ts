// What differs between the two chips, as far as a UF2 and its drive are concerned.

/** The addresses from the first up to, but not including, the second. */
export type Range = readonly [start: number, end: number];

export interface Chip {
  readonly title: string;
  /** The Board-ID in its drive's INFO_UF2.TXT, and the drive's label. */
  readonly boardId: string;
  readonly firmwareFamily: number;
  /** The RP2350's ROM would look for a program in a file of the firmware's family. */
  readonly cartFamily: number;
  /** Every family that its ROM takes. */
  readonly families: readonly number[];
  readonly flash: Range;
  /** Main RAM, and the flash's cache, which can serve as RAM. */
  readonly ram: readonly Range[];
}

const RP2040 = 0xe48bff56;
const ABSOLUTE = 0xe48bff57;
const DATA = 0xe48bff58;
const ARM_SECURE = 0xe48bff59;
const RISC_V = 0xe48bff5a;
const ARM_NON_SECURE = 0xe48bff5b;

export const CHIP_NAMES = ['rp2040', 'rp2350'] as const;
export type ChipName = (typeof CHIP_NAMES)[number];

export const CHIPS: Readonly<Record<ChipName, Chip>> = {
  rp2040: {
    title: 'RP2040',
    boardId: 'RPI-RP2',
    firmwareFamily: RP2040,
    cartFamily: RP2040,
    families: [RP2040],
    flash: [0x10000000, 0x11000000],
    ram: [
      [0x20000000, 0x20042000],
      [0x15000000, 0x15004000],
    ],
  },
  rp2350: {
    title: 'RP2350',
    boardId: 'RP2350',
    firmwareFamily: ARM_SECURE,
    cartFamily: ABSOLUTE,
    families: [ABSOLUTE, DATA, ARM_SECURE, RISC_V, ARM_NON_SECURE],
    flash: [0x10000000, 0x12000000],
    ram: [
      [0x20000000, 0x20082000],
      [0x13ffc000, 0x14000000],
    ],
  },
};

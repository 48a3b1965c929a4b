// What a boot ROM makes of a file that is copied to its drive. It passes over in silence whatever
// is not for it, and restarts once it has every block of one series.
import { UF2Flags, blockSize, magicValues } from 'uf2';
import { viewOf } from './binary-info.js';
import { CHIPS, CHIP_NAMES, type Chip, type ChipName, type Range } from './chips.js';
import { FLASH_MODULE, FLASH_MODULE_BYTES, FLASH_PAGE_BYTES } from './flash-map.js';

const FAMILY_AT = 28;

interface Block {
  /** In the file. */
  readonly offset: number;
  readonly flags: number;
  readonly address: number;
  readonly length: number;
  readonly number: number;
  readonly total: number;
  readonly family: number;
}

function blocksOf(file: Uint8Array): Block[] {
  const view = viewOf(file);
  const blocks: Block[] = [];
  for (let offset = 0; offset + blockSize <= file.length; offset += blockSize) {
    const word = (at: number): number => view.getUint32(offset + at, true);
    if (!magicValues.every((magic) => word(magic.offset) === magic.value)) continue;
    const [flags, address, length, number] = [word(8), word(12), word(16), word(20)];
    blocks.push({
      offset,
      flags,
      address,
      length,
      number,
      total: word(24),
      family: word(FAMILY_AT),
    });
  }
  return blocks;
}

function isIn({ address }: Block, [start, end]: Range): boolean {
  return address >= start && address + FLASH_PAGE_BYTES <= end;
}

function isFor({ flags, family }: Block, chip: Chip): boolean {
  const { familyIDPresent, notMainFlash } = UF2Flags;
  return (
    (flags & (familyIDPresent | notMainFlash)) === familyIDPresent && chip.families.includes(family)
  );
}

function isWritable(block: Block, chip: Chip): boolean {
  const isInFlash = isIn(block, chip.flash) && block.address % FLASH_PAGE_BYTES === 0;
  const hasPlace = isInFlash || chip.ram.some((range) => isIn(block, range));
  return hasPlace && block.length === FLASH_PAGE_BYTES && block.number < block.total;
}

/** Undefined if the ROM would take the file. */
function objection(blocks: readonly Block[], chip: Chip): string | undefined {
  const own = blocks.filter((block) => isFor(block, chip));
  const writable = own.filter((block) => isWritable(block, chip));

  let first: Block | undefined;
  let numbers = new Set<number>();
  for (const block of writable) {
    // Another total or family begins a new series, which is for flash or for RAM but not for both.
    if (block.total !== first?.total || block.family !== first.family) {
      [first, numbers] = [block, new Set()];
    }
    if (isIn(block, chip.flash) === isIn(first, chip.flash)) numbers.add(block.number);
    if (numbers.size === block.total) return undefined;
  }
  if (!first) return `its blocks are not whole pages of the ${chip.title}'s flash or RAM`;
  const others =
    own.length < blocks.length ? `, and some for another chip, not the ${chip.title}` : '';
  return `its blocks speak of ${first.total} in all, but the file has ${numbers.size} that are sound${others}`;
}

/** A cart is the same on both chips, but for the family that its blocks name. */
function asCartFor(file: Uint8Array, blocks: readonly Block[], chip: Chip): Uint8Array | undefined {
  const region: Range = [FLASH_MODULE, FLASH_MODULE + FLASH_MODULE_BYTES];
  const isCartOf = ({ cartFamily }: Chip): boolean =>
    blocks.every((block) => block.family === cartFamily && isIn(block, region));
  if (!Object.values(CHIPS).some(isCartOf)) return undefined;
  const copy = new Uint8Array(file);
  for (const { offset } of blocks)
    viewOf(copy).setUint32(offset + FAMILY_AT, chip.cartFamily, true);
  return copy;
}

/** What to copy to the drive of each chip that would take a file. Throws the cause if neither would. */
export function uf2ByChip(file: Uint8Array): Map<ChipName, Uint8Array> {
  const blocks = blocksOf(file);
  if (blocks.length === 0) throw new Error('it is not a UF2 file');
  const files = new Map<ChipName, Uint8Array>();
  for (const name of CHIP_NAMES) {
    const cart = asCartFor(file, blocks, CHIPS[name]);
    if (!objection(cart ? blocksOf(cart) : blocks, CHIPS[name])) files.set(name, cart ?? file);
  }
  if (files.size > 0) return files;
  const meant = Object.values(CHIPS).find((chip) => blocks.some((block) => isFor(block, chip)));
  throw new Error(
    meant ? objection(blocks, meant) : 'it is for another chip, not the RP2040 or the RP2350',
  );
}

import { UF2Flags, blockSize, encodeBlock } from 'uf2';
import { CHIPS } from './chips.js';
import { FLASH_PAGE_BYTES, FLASH_SECTOR_BYTES } from './flash-map.js';

const ERASED = 0xff;

/** Bytes for flash, from the start of a sector. */
export interface Region {
  readonly address: number;
  readonly bytes: Uint8Array;
}

/** The boot ROM decides when to erase by counting blocks, so every sector is filled out. */
function pagesOf({ address, bytes }: Region): Region[] {
  if (address % FLASH_SECTOR_BYTES !== 0) throw new Error('a region must start on a flash sector');
  const sectors = Math.ceil(bytes.length / FLASH_SECTOR_BYTES);
  const padded = new Uint8Array(sectors * FLASH_SECTOR_BYTES).fill(ERASED);
  padded.set(bytes);
  return Array.from({ length: padded.length / FLASH_PAGE_BYTES }, (_, page) => ({
    address: address + page * FLASH_PAGE_BYTES,
    bytes: padded.subarray(page * FLASH_PAGE_BYTES, (page + 1) * FLASH_PAGE_BYTES),
  }));
}

/** Flashing this file leaves every other sector as it was. */
export function writeUf2(
  regions: readonly Region[],
  family = CHIPS.rp2040.firmwareFamily,
): Uint8Array {
  const pages = regions.flatMap(pagesOf);
  const file = new Uint8Array(pages.length * blockSize);
  pages.forEach(({ address, bytes }, blockNumber) => {
    const block = {
      flags: UF2Flags.familyIDPresent,
      boardFamily: family,
      flashAddress: address,
      payload: bytes,
      blockNumber,
      totalBlocks: pages.length,
    };
    encodeBlock(block, file, blockNumber * blockSize);
  });
  return file;
}

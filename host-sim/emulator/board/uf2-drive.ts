// The boot ROM's USB drive. Where the ROM would pass over a block in silence, or leave a sector
// unerased, this refuses the whole file and says why.
import { decodeBlock } from 'uf2';
import { CHIPS, type ChipName } from '../../pico/chips.js';
import { FLASH_MODULE, FLASH_PAGE_BYTES, FLASH_SECTOR_BYTES } from '../../pico/flash-map.js';
import { uf2ByChip } from '../../pico/rom-drive.js';
import { hex } from '../faults.js';
import { FLASH_START } from '../chip/memory-map.js';

const BLOCK_BYTES = 512;
const PAYLOAD_AT = 32;
const MAGIC_WORDS = [
  [0, 0x0a324655],
  [4, 0x9e5d5157],
  [508, 0x0ab16f30],
] as const;
const FLAG_NOT_MAIN_FLASH = 0x1;
const FLAG_HAS_FAMILY = 0x2000;
const RP2040_FAMILY = CHIPS.rp2040.firmwareFamily;
const PAGES_PER_SECTOR = FLASH_SECTOR_BYTES / FLASH_PAGE_BYTES;
const LARGEST_FLASH_BYTES = 16 * 1024 * 1024;

export class Uf2Error extends Error {}

export interface Page {
  /** From the start of flash. */
  readonly offset: number;
  readonly bytes: Uint8Array;
}

function readBlock(block: Uint8Array, total: number): Page & { number: number } {
  const view = new DataView(block.buffer, block.byteOffset, BLOCK_BYTES);
  const word = (offset: number): number => view.getUint32(offset, true);
  const [flags, address, length, number] = [word(8), word(12), word(16), word(20)];
  const checks: [passes: boolean, cause: string][] = [
    [MAGIC_WORDS.every(([offset, magic]) => word(offset) === magic), 'lacks a UF2 magic word'],
    [(flags & FLAG_HAS_FAMILY) !== 0, 'lacks the flag 0x2000, which marks a chip family'],
    [(flags & FLAG_NOT_MAIN_FLASH) === 0, 'has the flag 0x1, which keeps it out of flash'],
    [word(28) === RP2040_FAMILY, `is for the chip family ${hex(word(28))}, not the RP2040`],
    [length === FLASH_PAGE_BYTES, `carries ${length} bytes, not ${FLASH_PAGE_BYTES}`],
    [address % FLASH_PAGE_BYTES === 0, `has the unaligned address ${hex(address)}`],
    [word(24) === total, `speaks of ${word(24)} blocks, but the file has ${total}`],
    [number < total, `has the number ${number}, of only ${total}`],
  ];
  const failed = checks.find(([passes]) => !passes);
  if (failed) throw new Uf2Error(`the block at byte ${block.byteOffset} ${failed[1]}`);
  const bytes = block.subarray(PAYLOAD_AT, PAYLOAD_AT + FLASH_PAGE_BYTES);
  return { number, offset: address - FLASH_START, bytes };
}

/** Of a file for two chips, the RP2040's blocks. Any other file is returned whole. */
function ownPart(file: Uint8Array): Uint8Array {
  const blocks = Array.from({ length: file.length / BLOCK_BYTES }, (_, index) =>
    Buffer.from(file.buffer, file.byteOffset + index * BLOCK_BYTES, BLOCK_BYTES),
  );
  const familyOf = (block: Buffer): number => block.readUInt32LE(28);
  const own = blocks.filter((block) => familyOf(block) === RP2040_FAMILY);
  if (own.length === 0 && blocks.some((block) => CHIPS.rp2350.families.includes(familyOf(block)))) {
    throw new Uf2Error(
      'it is for the RP2350, not the RP2040 of this board: make it with --chip rp2040',
    );
  }
  return own.length === own[0]?.readUInt32LE(24) ? Buffer.concat(own) : file;
}

/** That chip's ROM erases by address, so any file that it takes is sound. */
function readForRp2350(file: Uint8Array, flashBytes: number): Page[] {
  const own = uf2ByChip(file).get('rp2350');
  if (!own)
    throw new Uf2Error(
      'it is for the RP2040, not the RP2350 of this board: make it with --chip rp2350',
    );
  return Array.from({ length: own.length / BLOCK_BYTES }, (_, index) =>
    decodeBlock(own.subarray(index * BLOCK_BYTES, (index + 1) * BLOCK_BYTES)),
  )
    .filter(({ boardFamily }) => CHIPS.rp2350.families.includes(boardFamily))
    .map(({ flashAddress, payload }) => {
      const offset = flashAddress - FLASH_START;
      if (offset >= 0 && offset < flashBytes) return { offset, bytes: payload };
      throw new Uf2Error(`${hex(flashAddress)} is outside the flash`);
    });
}

/** The pages of a UF2 file in the order of their block numbers. */
export function readUf2(
  file: Uint8Array,
  flashBytes = LARGEST_FLASH_BYTES,
  chip: ChipName = 'rp2040',
): Page[] {
  if (file.length === 0 || file.length % BLOCK_BYTES !== 0) {
    throw new Uf2Error(`a UF2 file is made of 512-byte blocks, and this has ${file.length} bytes`);
  }
  if (chip === 'rp2350') return readForRp2350(file, flashBytes);
  const copy = new Uint8Array(ownPart(file));
  const total = copy.length / BLOCK_BYTES;
  if (total > flashBytes / FLASH_PAGE_BYTES) {
    throw new Uf2Error(`the file holds more than the flash's ${flashBytes} bytes`);
  }
  const blocks = Array.from({ length: total }, (_, index) =>
    readBlock(copy.subarray(index * BLOCK_BYTES), total),
  ).sort((a, b) => a.number - b.number);

  blocks.forEach(({ number, offset }, index) => {
    const address = hex(FLASH_START + offset);
    if (number !== index) throw new Uf2Error(`two blocks have the same number, near ${number}`);
    if (offset < 0 || offset >= flashBytes) throw new Uf2Error(`${address} is outside the flash`);
    // The ROM erases once for each 16 block numbers, wherever their addresses lie.
    const page = index % PAGES_PER_SECTOR;
    const sector = blocks[index - page]?.offset ?? 0;
    if (sector % FLASH_SECTOR_BYTES !== 0 || offset !== sector + page * FLASH_PAGE_BYTES) {
      throw new Uf2Error(`a sector before ${address} is part-filled, so one would stay unerased`);
    }
  });
  return blocks;
}

/** The firmware's region of flash once a file is copied over `before`, or onto a blank board. */
export function firmwareIn(
  file: Uint8Array,
  before: Uint8Array = new Uint8Array(),
  chip: ChipName = 'rp2040',
): Uint8Array {
  const region = new Uint8Array(FLASH_MODULE - FLASH_START).fill(0xff);
  region.set(before.subarray(0, region.length));
  for (const { offset, bytes } of readUf2(file, LARGEST_FLASH_BYTES, chip))
    if (offset < region.length) region.set(bytes, offset);
  return region;
}

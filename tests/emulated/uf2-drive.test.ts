import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { FLASH_START } from '../../host-sim/emulator/chip/memory-map.js';
import { EmulatedPico } from '../../host-sim/emulator/pico.js';
import { Uf2Error } from '../../host-sim/emulator/board/uf2-drive.js';
import { writeUf2 } from '../../host-sim/pico/uf2.js';

const BLOCKS = 48;
const [FLAGS, ADDRESS, LENGTH, NUMBER, TOTAL, FAMILY, LAST_MAGIC] = [8, 12, 16, 20, 24, 28, 508];

function goodFile(): Buffer {
  const bytes = new Uint8Array(BLOCKS * 256).fill(0x55);
  return Buffer.from(writeUf2([{ address: FLASH_START, bytes }]));
}

function withWord(offset: number, value: number): Buffer {
  const file = goodFile();
  file.writeUInt32LE(value, 20 * 512 + offset);
  return file;
}

/** Leaves out the last page of the first sector, as a writer that does not pad would. */
function withPartFilledSector(): Buffer {
  const whole = goodFile();
  const file = Buffer.concat([whole.subarray(0, 15 * 512), whole.subarray(16 * 512)]);
  for (let block = 0; block < BLOCKS - 1; block++) {
    file.writeUInt32LE(block, block * 512 + NUMBER);
    file.writeUInt32LE(BLOCKS - 1, block * 512 + TOTAL);
  }
  return file;
}

test('a UF2 replaces its own sectors and keeps the others', () => {
  const pico = new EmulatedPico();
  pico.flash.bytes.fill(0);
  pico.loadUf2(goodFile());
  assert.deepEqual([...pico.flash.bytes.subarray(BLOCKS * 256 - 1, BLOCKS * 256 + 1)], [0x55, 0]);
});

describe('a UF2 that the boot ROM would get wrong is refused, and flash is left alone', () => {
  const cases: [name: string, file: Uint8Array, cause: RegExp][] = [
    ['an empty file', new Uint8Array(), /has 0 bytes/],
    ['a file cut within a block', goodFile().subarray(0, 1000), /has 1000 bytes/],
    ['a file cut between blocks', goodFile().subarray(0, 1024), /48 blocks, but the file has 2/],
    ['a file larger than flash', new Uint8Array(5 << 20), /more than the flash/],
    ['a wrong first magic word', withWord(0, 0), /byte 10240 lacks a UF2 magic word/],
    ['a wrong last magic word', withWord(LAST_MAGIC, 0), /magic word/],
    ['no family flag', withWord(FLAGS, 0), /flag 0x2000/],
    ['the flag for not main flash', withWord(FLAGS, 0x2001), /flag 0x1,/],
    ["the RP2350's family", withWord(FAMILY, 0xe48bff59), /0xe48bff59, not the RP2040/],
    ['a short payload', withWord(LENGTH, 128), /128 bytes/],
    ['an unaligned address', withWord(ADDRESS, FLASH_START + 4), /unaligned/],
    ['an address past flash', withWord(ADDRESS, FLASH_START + (2 << 20)), /outside the flash/],
    ['a total that changes', withWord(TOTAL, 49), /speaks of 49/],
    ['a number past the total', withWord(NUMBER, BLOCKS), /number 48/],
    ['a number used twice', withWord(NUMBER, 3), /same number/],
    ['a part-filled sector in the middle', withPartFilledSector(), /part-filled/],
  ];
  for (const [name, file, cause] of cases) {
    test(name, () => {
      const pico = new EmulatedPico();
      assert.throws(
        () => pico.loadUf2(file),
        (error) => error instanceof Uf2Error && cause.test(error.message),
      );
      assert.equal(pico.flash.bytes[0], 0xff);
    });
  }
});

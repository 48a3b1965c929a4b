// What each chip's ROM would take, and what the readers of UF2s make of rubbish.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import fc from 'fast-check';
import { UF2Flags, encodeBlock } from 'uf2';
import { gatherParts, readGame } from '../../host-sim/cli/uf2-parts.js';
import { Uf2Error, firmwareIn, readUf2 } from '../../host-sim/emulator/board/uf2-drive.js';
import { readBinaryInfo } from '../../host-sim/pico/binary-info.js';
import { declaredBoard, firmwareUf2 } from '../../host-sim/pico/firmware.js';
import { uf2ByChip } from '../../host-sim/pico/rom-drive.js';
import { picomino } from '../simulator/support/command.js';
import { newFolder } from '../simulator/support/folders.js';

const [RP2040, ABSOLUTE, ARM, RISC_V, SAMD21] = [
  0xe48bff56, 0xe48bff57, 0xe48bff59, 0xe48bff5a, 0x68ed2b88,
];
const [FLASH, RAM, MODULE] = [0x10000000, 0x20000000, 0x10080000];

function series(boardFamily: number, addresses: number[], totalBlocks = addresses.length): Buffer {
  const common = {
    flags: UF2Flags.familyIDPresent,
    boardFamily,
    totalBlocks,
    payload: new Uint8Array(256),
  };
  return Buffer.concat(
    addresses.map((flashAddress, blockNumber) =>
      encodeBlock({ ...common, flashAddress, blockNumber }),
    ),
  );
}

const takers = (...parts: Uint8Array[]): string =>
  [...uf2ByChip(Buffer.concat(parts)).keys()].join();
const forPico = series(RP2040, [FLASH, FLASH + 256, FLASH + 512]);

test('a file is for the chips whose ROMs would take it', () => {
  assert.equal(takers(forPico), 'rp2040');
  assert.equal(takers(series(RP2040, [RAM, RAM + 256])), 'rp2040');
  assert.equal(takers(series(RP2040, [0x15000000, RAM + 4])), 'rp2040');
  assert.equal(takers(series(RP2040, [FLASH + 256, FLASH + 0x9000])), 'rp2040');
  assert.equal(
    takers(Buffer.alloc(512), series(SAMD21, [0]), forPico, Buffer.from('\n')),
    'rp2040',
  );
  assert.equal(takers(series(RISC_V, [RAM + 0x80000])), 'rp2350');
  // picotool puts this half of a series first, against the RP2350's erratum E10.
  const forPico2 = [series(ABSOLUTE, [0x10ffff00], 2), series(ARM, [FLASH, FLASH + 256])];
  assert.equal(takers(...forPico2), 'rp2350');
  assert.equal(takers(forPico, ...forPico2), 'rp2040,rp2350');
});

test('a file that neither would take is refused with the cause', () => {
  assert.throws(() => takers(series(SAMD21, [0])), /another chip, not the RP2040 or the RP2350/);
  assert.throws(() => takers(series(RP2040, [RAM + 0x42000])), /not whole pages/);
  assert.throws(() => takers(series(RP2040, [FLASH + 4])), /not whole pages/);
  assert.throws(() => takers(series(RP2040, [FLASH, RAM])), /2 in all, but the file has 1/);
  assert.throws(() => takers(forPico.subarray(0, 1024), forPico.subarray(0, 512)), /has 2/);
});

test('a cart for either chip is made over for the other', () => {
  const [forOne, forTwo] = [series(RP2040, [MODULE]), series(ABSOLUTE, [MODULE])];
  for (const cart of [forOne, forTwo]) {
    assert.deepEqual(
      [...uf2ByChip(cart).values()].map((file) => Buffer.from(file)),
      [forOne, forTwo],
    );
  }
});

test('`cart --chip both` is the two carts in one file, which the emulator takes too', () => {
  const [one, two, both] = ['rp2040', 'rp2350', 'both'].map((chip) => {
    const path = join(newFolder(), 'cart.uf2');
    assert.equal(picomino(['cart', '--chip', chip, '-o', path]).status, 0);
    return readFileSync(path);
  });
  assert.equal(two!.readUInt32LE(28), ABSOLUTE);
  assert.ok(both!.equals(Buffer.concat([one!, two!])));
  assert.equal(takers(both!), 'rp2040,rp2350');
  assert.deepEqual(readUf2(both!), readUf2(one!));
  assert.throws(() => readUf2(two!), /for the RP2350.*--chip rp2040/);
});

test('a file cut at any byte is refused', () => {
  for (let length = 0; length < forPico.length; length++) {
    assert.throws(() => uf2ByChip(forPico.subarray(0, length)), /not a UF2|but the file has/);
    assert.throws(() => readUf2(forPico.subarray(0, length)), Uf2Error);
  }
});

test('with random words in its headers, what the emulator takes the ROM takes', () => {
  const place = fc.tuple(fc.nat(2), fc.constantFrom(0, 8, 12, 16, 20, 24, 28, 508));
  const word = fc.oneof(
    fc.nat(4),
    fc.nat(2 ** 32 - 1),
    fc.constantFrom(256, 0x2000, FLASH, RAM, RP2040, ARM),
  );
  const property = fc.property(fc.array(fc.tuple(place, word), { maxLength: 4 }), (edits) => {
    const file = Buffer.from(forPico);
    for (const [[block, offset], value] of edits) file.writeUInt32LE(value, 512 * block + offset);
    let chips = '';
    try {
      chips = takers(file);
    } catch (error) {
      assert.match((error as Error).message, /^its? /);
    }
    try {
      readUf2(file);
    } catch (error) {
      return assert.ok(error instanceof Uf2Error, String(error));
    }
    assert.match(chips, /rp2040/);
  });
  fc.assert(property, { seed: 3, numRuns: 2000 });
});

const parts = gatherParts('rp2040', readGame(), { board: 'picosystem' });

test('the board that is set in a firmware is the one read from it', () => {
  assert.deepEqual(declaredBoard(firmwareIn(firmwareUf2(parts))), parts.board);
});

test('a firmware that is cut short is refused, and spoilt pointers lead nowhere outside it', () => {
  assert.throws(
    () => firmwareUf2({ ...parts, firmware: parts.firmware.subarray(0, 4096) }),
    /damaged/,
  );
  const image = Buffer.from(parts.firmware);
  const header = image.indexOf(Buffer.from('f2eb8871', 'hex'));
  const follow = (at: number): number => image.readUInt32LE(at) - FLASH;
  const pointers = [
    header + 4,
    header + 8,
    header + 12,
    follow(header + 12),
    follow(header + 12) + 4,
  ];
  for (let at = follow(header + 4); at < follow(header + 8); at += 4)
    pointers.push(at, follow(at) + 8);
  const value = fc.oneof(
    fc.nat(2 ** 32 - 1),
    fc.nat(8).map((back) => FLASH + image.length - back),
  );
  const property = fc.property(fc.array(fc.tuple(fc.constantFrom(...pointers), value)), (edits) => {
    const spoilt = Buffer.from(image);
    for (const [at, word] of edits) spoilt.writeUInt32LE(word, at);
    for (const at of readBinaryInfo(spoilt).settings.values())
      assert.ok(at >= 0 && at + 4 <= spoilt.length);
    declaredBoard(spoilt);
  });
  fc.assert(property, { seed: 4, numRuns: 500 });
});

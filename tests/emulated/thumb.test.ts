import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Chip } from '../../host-sim/emulator/chip/chip.js';
import { Clock } from '../../host-sim/emulator/clock.js';
import { hex } from '../../host-sim/emulator/faults.js';
import { FLASH_START, RAM_START } from '../../host-sim/emulator/chip/memory-map.js';
import { Noise } from '../../host-sim/emulator/noise.js';
import { Thumb } from '../../host-sim/emulator/processor/thumb.js';
import { CACHE_MISS_CYCLES } from '../../host-sim/emulator/chip/xip.js';
import { Firmware } from './support/firmware.js';

const TRIES = 12;
const CODE = RAM_START + 0x800;
const DATA_BYTES = 0x1000;
const EDGES = [0, 1, 2, 4, 31, 32, 33, 255, 256, 0x7fffffff, 0x80000000, 0xffffffff];

function newChip(): Chip {
  const chip = new Chip(new Clock(), new Uint8Array(DATA_BYTES));
  new Noise(1).fill(chip.sram);
  new Noise(2).fill(chip.flashBytes);
  chip.xip.enabled = true;
  return chip;
}

function randomWord(noise: Noise): number {
  const place = 0x100 + (noise.word() % 0x300);
  const kind = noise.word() % 5;
  if (kind === 0) return noise.word();
  if (kind === 1) return EDGES[noise.word() % EDGES.length]!;
  if (kind === 2) return RAM_START + place;
  return (kind === 3 ? RAM_START : FLASH_START) + (place & ~3);
}

/** The manual counts LR and PC among a list's registers, and rp2040js does not. */
const listsLrOrPc = (op: number): boolean => (op & 0xf700) === 0xb500;
/** The architecture leaves these unpredictable: CMP with PC, BLX LR, STM of its own base. */
const isUnpredictable = (op: number): boolean =>
  (op & 0xff78) === 0x4578 ||
  op === 0x47f0 ||
  (op & 0xff78) === 0x4778 ||
  (op >> 11 === 24 && (op & (1 << ((op >> 8) & 7))) !== 0);

test('the fast path does what rp2040js does, for every opcode that it takes', () => {
  const [fast, reference] = [newChip(), newChip()];
  const thumb = new Thumb(fast);
  thumb.lowestSp = 0;
  const noise = new Noise(3);
  const stateOf = ({ core }: Chip): string => [...core.registers, core.APSR].join();
  const [ours, theirs] = [fast, reference].map(({ core }) => Buffer.from(core.registers.buffer));
  const registers = new Uint32Array(15);
  const taken = new Set<number>();

  for (let op = 0; op <= 0xffff; op++) {
    for (let attempt = 0; attempt < TRIES && !isUnpredictable(op); attempt++) {
      for (let index = 0; index < registers.length; index++) registers[index] = randomWord(noise);
      const [flags, second] = [noise.word(), noise.word() | 0xf800];
      const pc = CODE + 2 * (attempt & 1);
      for (const { core, sramView } of [fast, reference]) {
        core.registers.set(registers);
        core.SP = RAM_START + 0x400;
        core.PC = pc;
        core.APSR = flags;
        sramView.setUint16(pc - RAM_START, op, true);
        sramView.setUint16(pc + 2 - RAM_START, second, true);
      }
      const misses = fast.xip.misses;
      const cycles = thumb.run(1) - CACHE_MISS_CYCLES * (fast.xip.misses - misses);
      // An instruction that is declined must change nothing.
      let expected = 0;
      if (cycles !== 0) {
        taken.add(op);
        expected = reference.core.executeInstruction() + (listsLrOrPc(op) ? 1 : 0);
      }
      if (cycles === expected && ours!.equals(theirs!) && fast.core.APSR === reference.core.APSR) {
        continue;
      }
      assert.deepEqual(
        [stateOf(fast), cycles],
        [stateOf(reference), expected],
        `${hex(op, 4)} from ${registers} and the flags ${hex(flags)}`,
      );
    }
    if (op % 64 === 63) assert.ok(Buffer.compare(fast.sram, reference.sram) === 0, hex(op, 4));
  }
  assert.ok(taken.size > 50_000, `it took only ${taken.size} opcodes`);
});

test('with the fast path switched off, rp2040js alone starts the firmware the same way', () => {
  const [fast, slow] = [true, false].map((isEnabled) => {
    const pico = Firmware.of().flash();
    pico.powerOn();
    const { processor, chip } = pico.machine;
    processor.thumb.isEnabled = isEnabled;
    let declined = 0;
    const execute = chip.core.executeInstruction.bind(chip.core);
    chip.core.executeInstruction = () => (declined++, execute());
    pico.run(40);
    return { declined, seen: [pico.faults, pico.serial, chip.clkSys] };
  });
  assert.deepEqual(slow!.seen, fast!.seen);
  assert.ok(slow!.declined > 10 * fast!.declined, `${slow!.declined} and ${fast!.declined}`);
});

test('flash costs a miss for each new line, and two lines share a set', () => {
  const { xip } = newChip();
  const way = 8192;
  const costs = [0, 4, 8, way, 0, 2 * way, 0, way].map((offset) => xip.read(offset));
  assert.deepEqual(
    costs.map((cycles) => cycles / CACHE_MISS_CYCLES),
    [1, 0, 1, 1, 0, 1, 0, 1],
  );
});

import assert from 'node:assert/strict';
import { RAM_START } from '../../../host-sim/emulator/chip/memory-map.js';
import { hex } from '../../../host-sim/emulator/faults.js';
import type { EmulatedPico } from '../../../host-sim/emulator/pico.js';
import { type Firmware, moduleIn } from './firmware.js';
import { Twins } from './twins.js';

/** In the order of entry_t, in boards/module/engine.h. */
const ENTRIES = ['start', 'boot', 'update', 'command'] as const;

const [SP, LR] = [13, 14];

export interface Call {
  readonly entry: (typeof ENTRIES)[number];
  readonly args: readonly number[];
  readonly result: number;
}

/**
 * Twins in which Node follows the firmware, and not the buttons. Each call that the firmware makes of
 * its module is made in Node too, from the same memory, and must leave every byte the same. So Node
 * keeps up with what the firmware does unasked, such as fetching a replay or merging scores.
 */
export class Lockstep extends Twins {
  onCall: (call: Call) => void = () => undefined;
  private readonly exports: WebAssembly.Exports;
  private readonly memory: Buffer;

  constructor(pico?: EmulatedPico, firmware?: Firmware) {
    super(pico, firmware);
    this.exports = new WebAssembly.Instance(new WebAssembly.Module(moduleIn(this.pico))).exports;
    const { buffer } = this.exports.memory as WebAssembly.Memory;
    this.memory = Buffer.from(buffer, 0, this.picoMemory.length);
    this.awaitCall(this.firmware.addressOf('engine_call'), this.picoMemory);
  }

  override runTo(ms: number): void {
    this.pico.run(ms - this.nowMs);
  }

  /** It waits first, since a tap in the middle of an erase is seen only afterwards. */
  override hold(buttons: number): void {
    this.settle();
    this.pico.setButtons(buttons);
  }

  private awaitCall(address: number, picoMemory: Buffer): void {
    const { memory, node } = this;
    const { processor, chip } = this.pico.machine;
    const { registers } = chip.core;
    const wordAt = (at: number): number =>
      Buffer.from(chip.sram.buffer).readUint32LE(at - RAM_START);
    processor.breakAt(address, () => {
      // The result is a struct, so r0 is the place for it, and the fourth argument is on the stack.
      const [, number, argumentsAt, length] = registers;
      const resultAt = wordAt(registers[SP]!);
      const entry = ENTRIES[number!]!;
      const args = Array.from({ length: length! }, (_, at) => wordAt(argumentsAt! + 4 * at));
      memory.set(picoMemory);
      const result = (this.exports[entry] as (...args: number[]) => number)(...args);

      processor.breakAt(registers[LR]!, () => {
        if (!memory.equals(picoMemory)) {
          const at = memory.findIndex((byte, index) => byte !== picoMemory[index]);
          assert.fail(`${entry}(${args}) left another byte at ${hex(at)} than in Node`);
        }
        assert.equal(wordAt(resultAt) | 0, result, `the result of ${entry}(${args})`);
        node.memory.set(memory);
        if (entry === 'update') [node.nowMs, node.held] = args as [number, number];
        this.onCall({ entry, args, result });
        this.awaitCall(address, picoMemory);
      });
    });
  }
}

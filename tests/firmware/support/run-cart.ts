// Runs a module that does its work in `boot` on the emulated Pico, and holds it to Node's result.
import assert from 'node:assert/strict';
import { FIXED_MEMORY_END, PORT_MEMORY_END } from '../../../assembly/interface.js';
import { RAM_START } from '../../../host-sim/emulator/chip/memory-map.js';
import type { EmulatedPico } from '../../../host-sim/emulator/pico.js';
import { Picomino } from '../../../host-sim/module/picomino.js';
import { withFixedMemory } from '../../../host-sim/module/wasm/guard.js';
import { packCart } from '../../../host-sim/pico/cart.js';
import { FLASH_MODULE } from '../../../host-sim/pico/flash-map.js';
import { writeUf2 } from '../../../host-sim/pico/uf2.js';
import { Firmware } from '../../emulated/support/firmware.js';

const LONGEST_START_MS = 60_000;

export class TestCart {
  readonly bytes: Uint8Array;
  /** Linear memory after `boot` in Node, from FIXED_MEMORY_END on. */
  private readonly result: Uint8Array;

  constructor(
    readonly wasm: Uint8Array,
    private readonly firmware = Firmware.of(),
  ) {
    const node = new Picomino(new Uint8Array(withFixedMemory(wasm, 0)), { ownTape: true });
    const memoryBytes = node.port(PORT_MEMORY_END);
    this.result = node.memory.slice(FIXED_MEMORY_END, memoryBytes);
    this.bytes = packCart(wasm, { gameId: 'test', memoryBytes });
  }

  get uf2(): Uint8Array {
    return writeUf2([{ address: FLASH_MODULE, bytes: this.bytes }]);
  }

  /** Switches the Pico on, and returns how long it took to show this cart's first picture.
   * `watch` is called now and then while it loads. */
  assertStarts(pico: EmulatedPico, name = 'the cart', watch?: () => void): number {
    const startMs = pico.nowMs;
    pico.serial = '';
    pico.powerOn();
    // The boot line comes once the module has been loaded, or has failed to be.
    pico.runUntil(() => (watch?.(), pico.serial !== ''), LONGEST_START_MS, 10);
    pico.runUntil(() => pico.backlight > 0, LONGEST_START_MS, 0.5);
    assert.deepEqual(pico.faults, [], name);
    assert.match(pico.serial, /^Picomino .* bytes of RAM free\r\n$/, `${name}: ${pico.serial}`);

    const { chip } = pico.machine;
    const memory =
      Buffer.from(chip.sram.buffer).readUint32LE(this.firmware.addressOf('memory') - RAM_START) -
      RAM_START;
    const onPico = chip.sram.subarray(memory + FIXED_MEMORY_END);
    const wrong = this.result.findIndex((byte, at) => byte !== onPico[at]);
    assert.equal(wrong, -1, `${name} differs from Node at ${FIXED_MEMORY_END + wrong}`);
    return pico.nowMs - startMs;
  }

  /** On a Pico just flashed with the firmware and then this cart. */
  assertRuns(name?: string): EmulatedPico {
    const pico = this.firmware.flash({}, this.uf2);
    this.assertStarts(pico, name);
    return pico;
  }
}

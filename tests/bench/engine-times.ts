// Three small programs on the emulated RP2040: as native C, under stock wasm3 and under our port.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import * as abi from '../../assembly/interface.js';
import type { EmulatedPico } from '../../host-sim/emulator/pico.js';
import { DEFAULT_BOARD } from '../../host-sim/pico/board.js';
import type { EngineName } from '../../host-sim/pico/engines.js';
import { Firmware } from '../emulated/support/firmware.js';
import { compileToy, toyCart } from '../emulated/support/toy-module.js';
import { Twins } from '../emulated/support/twins.js';
import { variantFirmware } from './variants.js';

const PROGRAMS = ['Calls', 'Memory', 'Bit work'];
const MEMORY_BYTES = 0x6000;
const LONGEST_MS = 2000;

export const LEAST_SPEED_UP = 5;

export interface Times {
  readonly name: string;
  readonly nativeMs: number;
  readonly stockMs: number;
  readonly portMs: number;
}

interface Run {
  readonly ms: number;
  readonly result: number;
}

/** Times the next `count` calls of the function at `address`, and gives what each leaves in r0. */
function timeCalls(pico: EmulatedPico, address: number, count: number): Run[] {
  const { processor, chip } = pico.machine;
  const runs: Run[] = [];
  const awaitCall = (): void =>
    processor.breakAt(address, () => {
      const startMs = pico.nowMs;
      processor.breakAt(chip.core.LR, () => {
        runs.push({ ms: pico.nowMs - startMs, result: chip.core.registers[0]! });
        if (runs.length < count) awaitCall();
      });
    });
  awaitCall();
  assert.ok(
    pico.runUntil(() => runs.length === count, LONGEST_MS, 1),
    pico.serial,
  );
  return runs;
}

function runNative(cart: Uint8Array): Run[] {
  const firmware = variantFirmware('native');
  const pico = firmware.flash({}, cart);
  pico.powerOn();
  return timeCalls(pico, firmware.addressOf('run_program'), PROGRAMS.length);
}

function runUnder(engine: EngineName, cart: Uint8Array): Run[] {
  const firmware = Firmware.of(DEFAULT_BOARD, 'rp2040', engine);
  const twins = new Twins(firmware.flash({}, cart), firmware);
  return PROGRAMS.map(() => {
    twins.pico.setButtons(0);
    twins.pico.run(50);
    twins.pico.setButtons(abi.BUTTON_A);
    const { ms } = timeCalls(twins.pico, firmware.addressOf('engine_call'), 1)[0]!;
    return { ms, result: twins.picoMemory.readUint32LE(abi.SAVE) };
  });
}

/** Each program's times, once all three ways have given the same result. */
export async function timeEngines(): Promise<Times[]> {
  const wasm = await compileToy({
    declarations: readFileSync('tests/bench/programs/programs.as', 'utf8'),
    boot: `store<u32>(PORT_MEMORY_END, ${MEMORY_BYTES});`,
    press: `store<u32>(SAVE, runProgram(load<u32>(SPARE), 1));
      store<u32>(SPARE, load<u32>(SPARE) + 1);`,
    optimizeLevel: 3,
  });
  const cart = toyCart(wasm, MEMORY_BYTES);
  const [native, stock, port] = [runNative(cart), runUnder('stock', cart), runUnder('port', cart)];
  const resultsOf = (runs: Run[]): number[] => runs.map(({ result }) => result);
  assert.deepEqual([resultsOf(stock), resultsOf(port)], [resultsOf(native), resultsOf(native)]);
  return PROGRAMS.map((name, at) => ({
    name,
    nativeMs: native[at]!.ms,
    stockMs: stock[at]!.ms,
    portMs: port[at]!.ms,
  }));
}

/** Geometric means, so that the longest program counts for no more than the others. */
export function overAll(times: readonly Times[]): Times {
  const mean = (key: Exclude<keyof Times, 'name'>): number =>
    times.reduce((product, each) => product * each[key], 1) ** (1 / times.length);
  return {
    name: 'Geometric mean',
    nativeMs: mean('nativeMs'),
    stockMs: mean('stockMs'),
    portMs: mean('portMs'),
  };
}

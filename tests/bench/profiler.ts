import assert from 'node:assert/strict';
import { MODULE_PATH } from '../../host-sim/cli/package-files.js';
import { Symbols } from '../../host-sim/cli/symbols.js';
import { FLASH_START, RAM_START, ROM_BYTES } from '../../host-sim/emulator/chip/memory-map.js';
import type { EmulatedPico } from '../../host-sim/emulator/pico.js';
import { bodiesOf } from '../../host-sim/module/wasm/binary.js';
import { type ElfSymbol, type Firmware, moduleIn } from '../emulated/support/firmware.js';

// The interpreter's registers, and what lies below its linear memory: see boards/wasm3/steps.S.
const [CODE, SLOTS, MEMORY] = [4, 5, 7];
const MEMORY_HEADER_BYTES = 12;
/** A step's name ends with the places of its operands, unless it has none. */
const STEP_NAME = /^(\w+_[ASI]{1,3}|return_|save_|restore_|unreachable_)(\.|$)/;

function functionNamesIn(firmware: Firmware): string[] {
  const wasm = moduleIn(firmware.flash());
  const symbols = new Symbols(wasm, MODULE_PATH);
  return bodiesOf(wasm).map((_, number) => {
    const name = symbols.nameOf(number);
    assert.ok(name, 'the UF2 is not of the module last built');
    return name.replace('assembly/', '');
  });
}

/** Cycles by name, for one kind of event. */
export class Tally {
  events = 0;
  readonly parts = new Map<string, number>();
  readonly native = new Map<string, number>();
  /** The interpreter's cycles, by the module's function that it was running. */
  readonly own = new Map<string, number>();
  readonly withCallees = new Map<string, number>();
  readonly calls = new Map<string, number>();
}

function add(counts: Map<string, number>, name: string, amount: number): void {
  counts.set(name, (counts.get(name) ?? 0) + amount);
}

const [INTERPRETER, SHIM, OTHER] = ['Interpreter', 'Shim', 'SDK and C library'];
export const PARTS = [INTERPRETER, SHIM, OTHER];

function partOf({ file, name }: ElfSymbol): string {
  if (file.includes('wasm3') || STEP_NAME.test(name) || name.startsWith('stock_'))
    return INTERPRETER;
  return file.includes('boards/') ? SHIM : OTHER;
}

/** The last item that starts at or before the address. */
function itemAt<Item extends { address: number }>(items: readonly Item[], address: number): number {
  let [low, high] = [0, items.length];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (items[middle]!.address <= address) low = middle;
    else high = middle;
  }
  return low;
}

/** Follows every instruction, and gives its cycles to the current tally. */
export class Profiler {
  /** Hears of each routine of steps as it starts, with the address of its first operand. */
  onSteps: (name: string, address: number, tally: Tally) => void = () => undefined;
  private tally = new Tally();
  private readonly symbols: ElfSymbol[];
  private readonly names: readonly string[];
  private readonly steps: Map<number, string>;
  private readonly leaveAt: number;
  private readonly stackEnd: number;
  private functions: { name: string; address: number }[] = [];
  /** The module's functions that are running, outermost first. */
  private readonly frames: { name: string; slots: number }[] = [];
  private symbol = { name: '', part: '', start: 0, end: 0 };
  private cycles = 0;

  constructor(firmware: Firmware) {
    this.names = functionNamesIn(firmware);
    this.symbols = firmware.symbols.filter(({ address }) => address >= FLASH_START);
    const steps = this.symbols.filter(({ name }) => STEP_NAME.test(name));
    this.steps = new Map(steps.map(({ address, name }) => [address, name]));
    this.leaveAt = firmware.addressOf('step_leave');
    this.stackEnd = RAM_START + firmware.stackBytes;
  }

  /** Gives `tally` the Pico's cycles as one more event, until `end`. The module must be at rest. */
  begin(pico: EmulatedPico, tally: Tally): void {
    const { processor, chip } = pico.machine;
    this.tally = tally;
    tally.events++;
    processor.tracer = (pc, cycles): void => {
      if (pc < this.symbol.start || pc >= this.symbol.end) this.enterSymbol(pc);
      this.cycles += cycles;
      if (cycles === 0) return;
      const step = this.steps.get(chip.core.PC);
      if (step) this.followSteps(pico, step);
      if (chip.core.PC !== this.leaveAt) return;
      this.flush();
      this.frames.length = 0;
    };
  }

  end(pico: EmulatedPico): void {
    this.flush();
    pico.machine.processor.tracer = null;
  }

  private followSteps(pico: EmulatedPico, stepName: string): void {
    const { chip } = pico.machine;
    const { registers } = chip.core;
    const [code, slots] = [registers[CODE]!, registers[SLOTS]!];
    // The firmware's call of an export is made by code on the C stack.
    if (code >= RAM_START && code < this.stackEnd) return;
    this.onSteps(stepName, code, this.tally);
    const { frames, names } = this;
    if (slots === frames.at(-1)?.slots) return;
    this.flush();
    if (slots < (frames.at(-1)?.slots ?? 0)) return void frames.pop();

    if (this.functions.length === 0) {
      const table = registers[MEMORY]! - MEMORY_HEADER_BYTES - 4 * names.length;
      this.functions = names
        .map((name, number) => ({ name, address: chip.readUint32(table + 4 * number) }))
        .sort((a, b) => a.address - b.address);
    }
    const { name } = this.functions[itemAt(this.functions, code)]!;
    frames.push({ name: code < RAM_START ? `${name} (in flash)` : name, slots });
    add(this.tally.calls, frames.at(-1)!.name, 1);
  }

  private enterSymbol(pc: number): void {
    this.flush();
    const { symbols } = this;
    if (pc < ROM_BYTES) {
      this.symbol = { name: 'boot ROM', part: OTHER, start: 0, end: ROM_BYTES };
      return;
    }
    const at = itemAt(symbols, pc);
    const found = symbols[at]!;
    const end = symbols[at + 1]?.address ?? Infinity;
    this.symbol = { name: found.name, part: partOf(found), start: found.address, end };
  }

  private flush(): void {
    const { tally, cycles, symbol, frames } = this;
    this.cycles = 0;
    if (cycles === 0) return;
    add(tally.parts, symbol.part, cycles);
    add(tally.native, symbol.name, cycles);
    if (frames.length > 0) add(tally.own, frames.at(-1)!.name, cycles);
    for (const { name } of frames) add(tally.withCallees, name, cycles);
  }
}

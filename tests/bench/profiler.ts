import { FLASH_END, FLASH_START, ROM_BYTES } from '../../host-sim/emulator/chip/memory-map.js';
import type { EmulatedPico } from '../../host-sim/emulator/pico.js';
import { CART_HEADER_BYTES, FLASH_MODULE } from '../../host-sim/pico/flash-map.js';
import type { ElfSymbol, Firmware } from '../emulated/support/firmware.js';

/** wasm3's _pc, which at op_Entry points to a pointer to the function's record. */
const WASM3_PC = 4;
/** One of the record's first words is the address of the function's body. */
const RECORD_WORDS = 8;
const WASM_START = FLASH_MODULE + CART_HEADER_BYTES;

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

function partOf({ file, name }: ElfSymbol): string {
  if (file.includes('wasm3') || /^(op|stock)_/.test(name)) return 'wasm3';
  return file.includes('boards/') ? 'the shim' : 'the SDK and C library';
}

/** Follows every instruction, and gives its cycles to the current tally. */
export class Profiler {
  private tally: Tally | null = null;
  private readonly symbols: ElfSymbol[];
  /** The module's functions that are running, outermost first. */
  private readonly frames: { name: string; sp: number }[] = [];
  private symbol = { name: '', part: '', start: 0, end: 0 };
  private cycles = 0;

  constructor(
    private readonly firmware: Firmware,
    private readonly nameAt: (wasmOffset: number) => string,
  ) {
    this.symbols = firmware.symbols.filter(({ address }) => address >= FLASH_START);
  }

  attach(pico: EmulatedPico): void {
    const { processor, chip } = pico.machine;
    const { registers } = chip.core;
    const entry = this.firmware.addressOf('op_Entry');
    const { frames } = this;
    frames.length = 0;
    processor.tracer = (pc, cycles): void => {
      if (pc < this.symbol.start || pc >= this.symbol.end) this.enterSymbol(pc);
      this.cycles += cycles;
      if (cycles === 0) return;
      const sp = chip.core.SP;
      // Each call has a dispatcher of its own on the C stack, until it returns.
      while (frames.length > 0 && sp > frames.at(-1)!.sp) {
        this.flush();
        frames.pop();
      }
      if (chip.core.PC !== entry) return;
      const record = chip.readUint32(registers[WASM3_PC]!);
      const body = Array.from({ length: RECORD_WORDS }, (_, word) =>
        chip.readUint32(record + 4 * word),
      ).find((word) => word >= WASM_START && word < FLASH_END);
      if (body === undefined) throw new Error("op_Entry was not given a function's record");
      this.flush();
      frames.push({ name: this.nameAt(body - WASM_START), sp });
      if (this.tally) add(this.tally.calls, frames.at(-1)!.name, 1);
    };
  }

  /** Cycles go to `tally` from now on, as one more event. */
  begin(tally: Tally | null): void {
    this.flush();
    this.tally = tally;
    if (tally) tally.events++;
  }

  private enterSymbol(pc: number): void {
    this.flush();
    const { symbols } = this;
    if (pc < ROM_BYTES) {
      this.symbol = { name: 'boot ROM', part: 'the boot ROM', start: 0, end: ROM_BYTES };
      return;
    }
    let [low, high] = [0, symbols.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (symbols[middle]!.address <= pc) low = middle;
      else high = middle;
    }
    const found = symbols[low]!;
    const end = symbols[high]?.address ?? Infinity;
    this.symbol = { name: found.name, part: partOf(found), start: found.address, end };
  }

  private flush(): void {
    const { tally, cycles, symbol, frames } = this;
    this.cycles = 0;
    if (!tally || cycles === 0) return;
    add(tally.parts, symbol.part, cycles);
    add(tally.native, symbol.name, cycles);
    if (frames.length > 0) add(tally.own, frames.at(-1)!.name, cycles);
    for (const { name } of frames) add(tally.withCallees, name, cycles);
  }
}

import type { BootRom } from '../chip/boot-rom.js';
import type { Chip } from '../chip/chip.js';
import { type Clock, NANOS_PER_SECOND } from '../clock.js';
import { BusError, type ReportFault, hex } from '../faults.js';
import { RAM_END, RAM_START, ROM_BYTES } from '../chip/memory-map.js';
import { Thumb } from './thumb.js';
import { WaitLoop } from './wait-loop.js';

const HARD_FAULT = 3;
const FIRST_INTERRUPT = 16;
const EXCEPTION_CYCLES = 15;
const EXCEPTION_FRAME_BYTES = 32;
const WFE = 0xbf20;
const WFI = 0xbf30;
const SEV = 0xbf40;
/** Keeps a run's cycle count a small integer. */
const LONGEST_RUN_CYCLES = 1 << 20;
/** A turn of a wait loop that took longer has missed the cache, or been interrupted. */
const LONGEST_TURN_CYCLES = 10;

/** A stack ends at the foot of the bank where the SDK puts it, or at the foot of RAM. */
const STACK_FLOORS = [RAM_END - 0x1000, RAM_START];
/** A stack pointer that falls further than this at once has been moved to another stack. */
const LARGEST_FRAME_BYTES = 0x8000;

type Activity = 'running' | 'wfi' | 'wfe' | 'in-rom' | 'locked-up';

/** Core 0: when it runs and sleeps, what its time costs, and how it faults. */
export class Processor {
  activity: Activity = 'running';
  /** Time spent other than in WFI and WFE. */
  awakeNanos = 0;
  /** Hears of each instruction once it has run. Setting this slows the emulator severalfold. */
  tracer: ((pc: number, cycles: number) => void) | null = null;

  readonly thumb: Thumb;
  private onBreakpoint: () => void = () => undefined;
  private stopped = false;
  private endNanos = 0;
  /** The last instruction that the fast path left to rp2040js, and when it began. */
  private otherPc = -1;
  private otherNanos = 0;

  constructor(
    private readonly chip: Chip,
    private readonly rom: BootRom,
    private readonly clock: Clock,
    private readonly report: ReportFault,
  ) {
    this.thumb = new Thumb(chip);
    chip.onBreak = (): never => {
      throw new BusError('a breakpoint or undefined instruction');
    };
  }

  get lowestSp(): number {
    return this.thumb.lowestSp;
  }

  /** Calls back once, just before the instruction at `address`. There is one breakpoint. */
  breakAt(address: number, reached: () => void): void {
    this.thumb.breakpoint = address & ~1;
    this.onBreakpoint = reached;
  }

  /** Ends `runUntil` for good, as a reset does. */
  stop(): void {
    this.stopped = true;
  }

  runUntil(endNanos: number): void {
    const { clock, chip } = this;
    this.endNanos = endNanos;
    while (clock.nanos < endNanos && !this.stopped) {
      const nextNanos = Math.min(endNanos, clock.nextAlarmNanos);
      if (this.activity === 'wfi' || this.activity === 'wfe') {
        if (this.shouldWake()) this.activity = 'running';
        else this.advanceTo(nextNanos);
        continue;
      }
      let reached = nextNanos;
      if (this.activity === 'running') {
        const cycleNanos = NANOS_PER_SECOND / chip.clkSys;
        const due = Math.ceil((nextNanos - clock.nanos) / cycleNanos);
        const pc = chip.core.PC;
        const cycles = this.execute(Math.min(due, this.tracer ? 1 : LONGEST_RUN_CYCLES) | 0);
        this.tracer?.(pc, cycles);
        reached = clock.nanos + cycles * cycleNanos;
      }
      this.awakeNanos += reached - clock.nanos;
      this.advanceTo(reached);
    }
  }

  private advanceTo(nanos: number): void {
    try {
      this.clock.advanceTo(nanos);
    } catch (error) {
      if (!(error instanceof BusError)) throw error;
      this.report('dma', `DMA stopped at a ${error.message}`);
    }
  }

  /** WFI ends even for an interrupt that PRIMASK holds back. rp2040js would take it at once. */
  private shouldWake(): boolean {
    const { core } = this.chip;
    if (this.activity === 'wfe' && core.eventRegistered) {
      core.eventRegistered = false;
      return true;
    }
    if (this.activity === 'wfe' && core.PM) return false;
    const running = core.exceptionPriority(core.IPSR);
    for (let due = core.pendingInterrupts & core.enabledInterrupts; due !== 0; due &= due - 1) {
      const interrupt = 31 - Math.clz32(due & -due);
      if (core.exceptionPriority(FIRST_INTERRUPT + interrupt) < running) return true;
    }
    return core.pendingSystick || core.pendingPendSV;
  }

  private execute(budget: number): number {
    const { core } = this.chip;
    const { thumb } = this;
    let pc = core.PC & ~1;
    try {
      if (core.interruptsUpdated && core.checkForInterrupts()) {
        this.noteStack();
        return EXCEPTION_CYCLES;
      }
      const cycles = thumb.run(budget);
      pc = core.PC;
      if (thumb.stop === 'even-branch') throw new BusError('a jump to an even address');
      // The clock catches up before anything outside the processor is touched.
      if (cycles > 0 || thumb.stop === 'time') return cycles;
      if (thumb.stop === 'other-instruction')
        return this.skipWaiting(pc) ? 0 : this.executeOther(pc);
      thumb.breakpoint = -1;
      this.onBreakpoint();
      return 0;
    } catch (error) {
      if (!(error instanceof BusError)) throw error;
      this.hardFault(pc, error.message);
      return EXCEPTION_CYCLES;
    }
  }

  /** At the second turn of a wait loop, lets whole turns' time pass. Returns whether any did. */
  private skipWaiting(pc: number): boolean {
    const { clock, chip, endNanos } = this;
    const startNanos = clock.nanos;
    const cycleNanos = NANOS_PER_SECOND / chip.clkSys;
    const turnCycles = Math.round((startNanos - this.otherNanos) / cycleNanos);
    const isRepeat = pc === this.otherPc && turnCycles > 0 && turnCycles <= LONGEST_TURN_CYCLES;
    this.otherPc = pc;
    this.otherNanos = startNanos;
    const loop = isRepeat && this.thumb.isEnabled && !this.tracer ? WaitLoop.at(chip) : undefined;
    const turnNanos = turnCycles * cycleNanos;
    while (loop?.goesOn && !chip.core.interruptsUpdated && !this.stopped) {
      const turns = Math.min(
        Math.max(1, Math.ceil((clock.nextAlarmNanos - clock.nanos) / turnNanos)),
        Math.floor((endNanos - clock.nanos) / turnNanos),
      );
      if (turns < 1) break;
      this.advanceTo(clock.nanos + turns * turnNanos);
    }
    this.awakeNanos += clock.nanos - startNanos;
    if (clock.nanos === startNanos) return false;
    this.otherPc = -1;
    return true;
  }

  private executeOther(pc: number): number {
    const { chip } = this;
    const { core } = chip;
    if (pc < ROM_BYTES) {
      this.activity = 'in-rom';
      this.rom.call(pc, () => {
        core.PC = core.LR;
        this.activity = 'running';
      });
      return 1;
    }
    chip.waitCycles = 0;
    const op = chip.readUint16(pc);
    const exception = core.IPSR;
    if (op === WFI || op === WFE) {
      this.activity = op === WFI ? 'wfi' : 'wfe';
      core.PC += 2;
      return 2;
    }
    if (op === SEV) core.eventRegistered = true;
    const cycles = core.executeInstruction();
    this.noteStack();
    return cycles + chip.waitCycles + (core.IPSR === exception ? 0 : EXCEPTION_CYCLES);
  }

  private noteStack(sp = this.chip.core.SP): void {
    const { lowestSp } = this.thumb;
    if (sp >= lowestSp) return;
    this.thumb.lowestSp = sp;
    const floor = STACK_FLOORS.find((floor) => sp < floor && lowestSp >= floor);
    if (floor !== undefined && lowestSp - sp <= LARGEST_FRAME_BYTES) {
      this.report('stack-overflow', `the stack grew down past ${hex(floor)}`);
    }
  }

  private hardFault(pc: number, cause: string): void {
    const { core } = this.chip;
    this.noteStack(core.SP - EXCEPTION_FRAME_BYTES);
    this.report('hard-fault', `${cause}, at ${hex(pc)}`);
    try {
      if (core.IPSR === HARD_FAULT) throw new BusError('a fault in the HardFault handler');
      core.PC = pc;
      this.enterHardFault();
    } catch (error) {
      if (!(error instanceof BusError)) throw error;
      this.report('lockup', `the core locked up on ${error.message}`);
      this.activity = 'locked-up';
    }
  }

  /** Without a stack to save the registers on, they are lost, but the handler still starts. */
  private enterHardFault(): void {
    const { chip } = this;
    const { core } = chip;
    const sp = core.SP;
    if (sp - EXCEPTION_FRAME_BYTES >= RAM_START && sp <= RAM_END) {
      core.exceptionEntry(HARD_FAULT);
      return;
    }
    const borrowed = chip.sram.slice(0, EXCEPTION_FRAME_BYTES);
    core.SP = RAM_START + EXCEPTION_FRAME_BYTES;
    core.exceptionEntry(HARD_FAULT);
    chip.sram.set(borrowed);
    core.SP = sp - EXCEPTION_FRAME_BYTES;
  }
}

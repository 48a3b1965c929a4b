import type { RP2350 } from 'rp2350js';
import { type Clock, NANOS_PER_SECOND } from '../clock.js';

const [SBCS_REGISTER, SBCS_IMMEDIATE] = [0xeb70, 0xf170];

/** Core 0 of an RP2350. It keeps the board's clock in step with the chip's own. */
export class Processor {
  /** Set to skip ahead, as far as the next thing that happens. */
  isPolling = false;
  private breakpoint = -1;
  private onBreakpoint: () => void = () => undefined;
  private isStopped = false;
  private readonly startNanos: number;

  constructor(
    private readonly chip: RP2350,
    private readonly clock: Clock,
  ) {
    this.startNanos = clock.nanos;
  }

  get activity(): string {
    return this.chip.armCore0.waiting ? 'wfi' : 'running';
  }

  breakAt(address: number, reached: () => void): void {
    this.breakpoint = address & ~1;
    this.onBreakpoint = reached;
  }

  stop(): void {
    this.isStopped = true;
  }

  runUntil(endNanos: number): void {
    const { chip, clock } = this;
    const core = chip.armCore0;
    const cycleNanos = NANOS_PER_SECOND / chip.clkSys;
    while (clock.nanos < endNanos && !this.isStopped) {
      if (core.waiting && this.hasInterrupt()) core.waiting = false;
      let nanos: number;
      if (core.waiting || this.isPolling) {
        this.isPolling = false;
        const untilOurs = Math.min(endNanos, clock.nextAlarmNanos) - clock.nanos;
        nanos = Math.max(cycleNanos, Math.min(untilOurs, this.nanosToChipAlarm()));
      } else {
        if (core.PC === this.breakpoint) {
          this.breakpoint = -1;
          this.onBreakpoint();
        }
        nanos = this.execute() * cycleNanos;
      }
      chip.clock.tick(nanos);
      clock.advanceTo(this.startNanos + chip.clock.nanos);
    }
  }

  /** rp2350js adds the borrow to the operand of SBCS.W first, so its flags are wrong if that wraps. */
  private execute(): number {
    const { chip } = this;
    const core = chip.armCore0;
    const { regs, PC } = core;
    const opcode = chip.readUint16(PC);
    const isSbcs = (opcode & 0xfff0) === SBCS_REGISTER || (opcode & 0xfbf0) === SBCS_IMMEDIATE;
    if (!isSbcs || regs.C || regs.itState) return core.executeInstruction();
    const first = regs.r[opcode & 15] as number;
    const cycles = core.executeInstruction();
    // An interrupt may have come instead.
    if (core.PC !== PC + 4) return cycles;
    const result = regs.r[(chip.readUint16(PC + 2) >> 8) & 15] as number;
    const second = (first - result - 1) >>> 0;
    regs.C = first >>> 0 > second;
    regs.V = ((first ^ second) & (first ^ result)) < 0;
    return cycles;
  }

  /** rp2350js gives 0 both for no alarm and for one that is due, which a tick of no time rings. */
  private nanosToChipAlarm(): number {
    this.chip.clock.tick(0);
    return this.chip.clock.nanosToNextAlarm || Infinity;
  }

  /** WFI ends even for an interrupt that PRIMASK holds back. In rp2350js it does not. */
  private hasInterrupt(): boolean {
    const { nvicPending = [], nvicEnabled = [] } = this.chip.ppb?.coreState[0] ?? {};
    return nvicPending.some((pending, bank) => pending & (nvicEnabled[bank] ?? 0));
  }
}

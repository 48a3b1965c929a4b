// The fast path: ARMv6-M's everyday instructions on RAM and flash, in one loop with its state in
// local variables, several times as quick as rp2040js's core. It stops in front of anything else
// (a register, a bad address, an exception return, a system instruction) and leaves that one
// instruction to rp2040js. Cycle counts are those of the Cortex-M0+ Technical Reference Manual.
/* eslint-disable @typescript-eslint/no-non-null-assertion -- indices are masked or range-checked */
import type { Chip } from '../chip/chip.js';
import * as map from '../chip/memory-map.js';

// Copies, because V8 folds a module's own constants into code and not imported ones.
const { FLASH_START, RAM_START, RAM_BYTES } = map;

const SP = 13;
const LR = 14;
const PC = 15;

// Kinds of access, numbered as in the register-offset encodings.
const STR = 0;
const STRH = 1;
const STRB = 2;
const LDRSB = 3;
const LDR = 4;
const LDRH = 5;
const LDRB = 6;
const LDRSH = 7;
const ALIGNMENT_MASKS = Uint8Array.of(3, 1, 0, 0, 3, 1, 0, 1);

const BIT_COUNTS = Uint8Array.from(
  { length: 512 },
  (_, bits) => bits.toString(2).replaceAll('0', '').length,
);

export type Stop = 'time' | 'other-instruction' | 'even-branch' | 'breakpoint';

export class Thumb {
  stop: Stop = 'time';
  /** The loop stops in front of this address. */
  breakpoint = -1;
  lowestSp = map.RAM_END;

  private readonly registers: Int32Array;
  private readonly ram32: Int32Array;
  private readonly ram16: Uint16Array;
  private readonly flash32: Int32Array;
  private readonly flash16: Uint16Array;

  constructor(private readonly chip: Chip) {
    this.registers = new Int32Array(chip.core.registers.buffer);
    this.ram32 = new Int32Array(chip.sram.buffer);
    this.ram16 = new Uint16Array(chip.sram.buffer);
    this.flash32 = new Int32Array(chip.flashBytes.buffer);
    this.flash16 = new Uint16Array(chip.flashBytes.buffer);
  }

  /** Runs until `budget` cycles are spent or `stop` says otherwise, and returns those spent. */
  run(budget: number): number {
    const { registers: r, ram32, ram16, flash32, flash16, breakpoint } = this;
    const { core, xip, sram: ram8, flashBytes } = this.chip;
    const readableFlash = xip.enabled ? flashBytes.length : 0;
    let pc = r[PC]! & ~1;
    // N is the sign of `n`, and Z is whether `z` is 0, so a result is stored and not examined.
    let n = core.N ? -1 : 0;
    let z = core.Z ? 0 : 1;
    let c = core.C ? 1 : 0;
    let v = core.V ? -1 : 0;
    let fetchedLine = -1;
    let cycles = 0;
    let stop: Stop = 'other-instruction';

    execute: for (;;) {
      if (cycles >= budget || pc === breakpoint) {
        stop = cycles >= budget ? 'time' : 'breakpoint';
        break;
      }
      let op: number;
      if ((pc - RAM_START) >>> 0 < RAM_BYTES) {
        op = ram16[(pc - RAM_START) >> 1]!;
      } else if ((pc - FLASH_START) >>> 0 < readableFlash) {
        if (pc >> 3 !== fetchedLine) cycles += xip.read(pc - FLASH_START);
        fetchedLine = pc >> 3;
        op = flash16[(pc - FLASH_START) >> 1]!;
      } else break;

      // An instruction that is not done within the switch leaves an addition, a jump through a
      // register or a single access to be done after it.
      let target = op & 7;
      let a = r[(op >> 3) & 7]!;
      let b = 0;
      let carry = 0;
      let access = -1;

      addition: {
        jump: {
          single: {
            switch (op >> 11) {
              case 0: // LSLS immediate
                b = (op >> 6) & 31;
                if (b !== 0) c = (a >>> (32 - b)) & 1;
                r[target] = n = z = a << b;
                break;
              case 1: // LSRS immediate
                b = ((op >> 6) - 1) & 31;
                c = (a >>> b) & 1;
                r[target] = n = z = (a >>> b) >>> 1;
                break;
              case 2: // ASRS immediate
                b = ((op >> 6) - 1) & 31;
                c = (a >> b) & 1;
                r[target] = n = z = (a >> b) >> 1;
                break;
              case 3: // ADDS, SUBS with a register or three bits
                carry = (op >> 9) & 1;
                b = (op & 0x400 ? (op >> 6) & 7 : r[(op >> 6) & 7]!) ^ -carry;
                break addition;
              case 4: // MOVS immediate
                r[(op >> 8) & 7] = n = z = op & 0xff;
                break;
              case 5: // CMP immediate
                a = r[(op >> 8) & 7]!;
                b = ~(op & 0xff);
                carry = 1;
                target = -1;
                break addition;
              case 6: // ADDS immediate
              case 7: // SUBS immediate
                target = (op >> 8) & 7;
                carry = (op >> 11) & 1;
                a = r[target]!;
                b = (op & 0xff) ^ -carry;
                break addition;
              case 8:
                if (op & 0x400) {
                  target |= (op >> 4) & 8;
                  const source = (op >> 3) & 15;
                  b = source === PC ? pc + 4 : r[source]!;
                  const kind = (op >> 8) & 3;
                  if (kind === 3) {
                    // BX, BLX
                    if (b < 0 || op & 7) break execute;
                    if (op & 0x80) r[LR] = pc + 3;
                    break jump;
                  }
                  if (target === SP || target === PC) break execute;
                  if (kind === 1) {
                    // CMP with a high register
                    a = r[target]!;
                    b = ~b;
                    carry = 1;
                    target = -1;
                    break addition;
                  }
                  r[target] = kind === 0 ? r[target]! + b : b; // ADD, MOV
                  break;
                }
                b = a;
                a = r[target]!;
                switch ((op >> 6) & 15) {
                  case 0: // ANDS
                    a &= b;
                    break;
                  case 1: // EORS
                    a ^= b;
                    break;
                  case 2: // LSLS
                    if ((b &= 0xff) === 0) break;
                    a = b > 32 ? 0 : a << (b - 1);
                    c = a >>> 31;
                    a <<= 1;
                    break;
                  case 3: // LSRS
                    if ((b &= 0xff) === 0) break;
                    a = b > 32 ? 0 : (a >>> (b - 1)) | 0;
                    c = a & 1;
                    a >>>= 1;
                    break;
                  case 4: // ASRS
                    if ((b &= 0xff) === 0) break;
                    a >>= b > 32 ? 31 : b - 1;
                    c = a & 1;
                    a >>= 1;
                    break;
                  case 5: // ADCS
                    carry = c;
                    break addition;
                  case 6: // SBCS
                    b = ~b;
                    carry = c;
                    break addition;
                  case 7: // RORS
                    if ((b &= 0xff) === 0) break;
                    a = (a >>> b) | (a << -b);
                    c = a >>> 31;
                    break;
                  case 8: // TST
                    a &= b;
                    target = -1;
                    break;
                  case 9: // RSBS
                    a = 0;
                    b = ~b;
                    carry = 1;
                    break addition;
                  case 10: // CMP
                    b = ~b;
                    carry = 1;
                    target = -1;
                    break addition;
                  case 11: // CMN
                    target = -1;
                    break addition;
                  case 12: // ORRS
                    a |= b;
                    break;
                  case 13: // MULS
                    a = Math.imul(a, b);
                    break;
                  case 14: // BICS
                    a &= ~b;
                    break;
                  default: // MVNS
                    a = ~b;
                }
                n = z = a;
                if (target >= 0) r[target] = a;
                break;
              case 9: // LDR literal
                target = (op >> 8) & 7;
                a = (pc + 4) & ~3;
                b = (op & 0xff) << 2;
                access = LDR;
                break single;
              case 10: // loads and stores with a register offset
              case 11:
                b = r[(op >> 6) & 7]!;
                access = (op >> 9) & 7;
                break single;
              case 12: // STR, LDR immediate
              case 13:
                b = (op >> 4) & 0x7c;
                access = STR | ((op >> 9) & 4);
                break single;
              case 14: // STRB, LDRB immediate
              case 15:
                b = (op >> 6) & 31;
                access = STRB | ((op >> 9) & 4);
                break single;
              case 16: // STRH, LDRH immediate
              case 17:
                b = (op >> 5) & 0x3e;
                access = STRH | ((op >> 9) & 4);
                break single;
              case 18: // STR, LDR on the stack
              case 19:
                target = (op >> 8) & 7;
                a = r[SP]!;
                b = (op & 0xff) << 2;
                access = STR | ((op >> 9) & 4);
                break single;
              case 20: // ADR
                r[(op >> 8) & 7] = ((pc + 4) & ~3) + ((op & 0xff) << 2);
                break;
              case 21: // ADD from SP
                r[(op >> 8) & 7] = r[SP]! + ((op & 0xff) << 2);
                break;
              case 22:
                if ((op & 0x700) === 0x200) {
                  // SXTH, SXTB, UXTH, UXTB
                  b = op & 0x40 ? 24 : 16;
                  r[target] = op & 0x80 ? (a << b) >>> b : (a << b) >> b;
                } else if ((op & 0x700) === 0) {
                  // ADD, SUB to SP
                  a = (r[SP]! + (op & 0x80 ? -4 : 4) * (op & 0x7f)) | 0;
                  if (a < this.lowestSp) break execute;
                  r[SP] = a;
                } else if ((op & 0x600) === 0x400) {
                  // PUSH
                  b = BIT_COUNTS[op & 0x1ff]!;
                  a = (r[SP]! - 4 * b) | 0;
                  if (a < this.lowestSp || !spansRam(a, b)) break execute;
                  r[SP] = a;
                  a = (a - RAM_START) >> 2;
                  for (let list = op & 0xff; list !== 0; list &= list - 1) {
                    ram32[a++] = r[31 - Math.clz32(list & -list)]!;
                  }
                  if (op & 0x100) ram32[a] = r[LR]!;
                  cycles += b;
                } else break execute;
                break;
              case 23: {
                // POP
                const count = BIT_COUNTS[op & 0x1ff]!;
                if ((op & 0x600) !== 0x400 || !spansRam(r[SP]!, count)) break execute;
                a = (r[SP]! - RAM_START) >> 2;
                if (op & 0x100 && (b = ram32[a + count - 1]!) < 0) break execute;
                for (let list = op & 0xff; list !== 0; list &= list - 1) {
                  r[31 - Math.clz32(list & -list)] = ram32[a++]!;
                }
                r[SP] = r[SP]! + 4 * count;
                cycles += count;
                if ((op & 0x100) === 0) break;
                cycles += 1;
                break jump;
              }
              case 24: // STM
              case 25: // LDM
                target = (op >> 8) & 7;
                b = BIT_COUNTS[op & 0xff]!;
                a = r[target]!;
                if (!spansRam(a, b)) break execute;
                for (let list = op & 0xff; list !== 0; list &= list - 1, a += 4) {
                  const register = 31 - Math.clz32(list & -list);
                  if (op & 0x800) r[register] = ram32[(a - RAM_START) >> 2]!;
                  else ram32[(a - RAM_START) >> 2] = r[register]!;
                }
                if ((op & (1 << target)) === 0 || (op & 0x800) === 0) r[target] = a;
                cycles += b;
                break;
              case 26: // B with a condition
              case 27: {
                let holds: boolean;
                switch ((op >> 9) & 7) {
                  case 0:
                    holds = z === 0;
                    break;
                  case 1:
                    holds = c !== 0;
                    break;
                  case 2:
                    holds = n < 0;
                    break;
                  case 3:
                    holds = v < 0;
                    break;
                  case 4:
                    holds = c !== 0 && z !== 0;
                    break;
                  case 5:
                    holds = (n ^ v) >= 0;
                    break;
                  case 6:
                    holds = (n ^ v) >= 0 && z !== 0;
                    break;
                  default:
                    break execute;
                }
                if (holds === ((op & 0x100) !== 0)) break;
                pc += ((op << 24) >> 23) + 2;
                cycles += 1;
                break;
              }
              case 28: // B
                pc += ((op << 21) >> 20) + 2;
                cycles += 1;
                break;
              case 30: // BL
                if (pc >= RAM_START) b = ram16[(pc + 2 - RAM_START) >> 1] ?? 0;
                else b = flash16[(pc + 2 - FLASH_START) >> 1] ?? 0;
                // With both J bits set the reach is 4 MiB, which is all that a Pico needs.
                if (b >> 11 !== 0x1f) break execute;
                if (pc < RAM_START) cycles += xip.read(pc + 2 - FLASH_START);
                r[LR] = pc + 5;
                pc += (((op << 21) >> 9) | ((b & 0x7ff) << 1)) + 2;
                cycles += 2;
                break;
              default:
                break execute;
            }
            pc += 2;
            cycles += 1;
            continue;
          }

          a = (a + b) | 0;
          if (a & ALIGNMENT_MASKS[access]!) break;
          if ((a - RAM_START) >>> 0 < RAM_BYTES) {
            a -= RAM_START;
            if (access === LDR) r[target] = ram32[a >> 2]!;
            else if (access === STR) ram32[a >> 2] = r[target]!;
            else if (access === STRH) ram16[a >> 1] = r[target]!;
            else if (access === STRB) ram8[a] = r[target]!;
            else r[target] = narrow(ram32[a >> 2]!, a, access);
          } else if (access >= LDRSB && (a - FLASH_START) >>> 0 < readableFlash) {
            a -= FLASH_START;
            cycles += xip.read(a);
            r[target] = narrow(flash32[a >> 2]!, a, access);
          } else break;
          pc += 2;
          cycles += 2;
          continue;
        }

        pc = b & ~1;
        cycles += 2;
        if (b & 1) continue;
        stop = 'even-branch';
        break;
      }

      n = z = (a + b + carry) | 0;
      c = ((a & b) | ((a | b) & ~n)) >>> 31;
      v = (a ^ n) & (b ^ n);
      if (target >= 0) r[target] = n;
      pc += 2;
      cycles += 1;
    }

    r[PC] = pc;
    core.N = n < 0;
    core.Z = z === 0;
    core.C = c !== 0;
    core.V = v < 0;
    this.stop = stop;
    return cycles;
  }
}

function spansRam(address: number, words: number): boolean {
  return (address & 3) === 0 && (address - RAM_START) >>> 0 <= RAM_BYTES - 4 * words;
}

/** What a load takes from the word that holds its address. */
function narrow(word: number, address: number, access: number): number {
  const shifted = word >> ((address & 3) << 3);
  if (access === LDRB) return shifted & 0xff;
  if (access === LDRH) return shifted & 0xffff;
  if (access === LDRSB) return (shifted << 24) >> 24;
  return access === LDRSH ? (shifted << 16) >> 16 : word;
}

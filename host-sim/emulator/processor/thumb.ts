// The fast path: ARMv6-M's everyday instructions on RAM and flash, in one loop with its state in
// local variables, several times as quick as rp2040js's core. It stops in front of anything else
// (a register, a bad address, an exception return, a system instruction) and leaves that one
// instruction to rp2040js. Cycle counts are those of the Cortex-M0+ Technical Reference Manual.
//
// Cases are in the order of "16-bit Thumb instruction encoding" in the ARMv6-M Architecture Reference
// Manual, and operands have its names: d, t, n and m are the numbers of Rd, Rt, Rn and Rm.
/* eslint-disable @typescript-eslint/no-non-null-assertion -- indices are masked or range-checked */
import type { Chip } from '../chip/chip.js';
import * as map from '../chip/memory-map.js';

// Copies, because V8 folds a module's own constants into code and not imported ones.
const { FLASH_START, RAM_START, RAM_BYTES } = map;

const SP = 13;
const LR = 14;
const PC = 15;
/** As a destination: the instruction sets only the flags. */
const NO_REGISTER = -1;
/** In place of a count of cycles: the instruction is left to rp2040js, and nothing has changed. */
const DECLINED = -1;

const BIT_6 = 1 << 6;
const BIT_7 = 1 << 7;
const BIT_8 = 1 << 8;
const BIT_10 = 1 << 10;
const BIT_11 = 1 << 11;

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

const lowestBit = (list: number): number => 31 - Math.clz32(list & -list);

export type Stop = 'time' | 'other-instruction' | 'even-branch' | 'breakpoint';

export class Thumb {
  /** A test may switch this off, which leaves every instruction to rp2040js. */
  isEnabled = true;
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
    const { registers: R, ram32, ram16, flash32, flash16, breakpoint } = this;
    const { core, xip, sram: ram8, flashBytes } = this.chip;
    // Where nothing can be fetched, the loop declines its first instruction.
    const runnableRam = this.isEnabled ? RAM_BYTES : 0;
    const readableFlash = this.isEnabled && xip.enabled ? flashBytes.length : 0;
    let pc = R[PC]! & ~1;
    // To save examining each result, the flags are kept as words. N and V are set when theirs are
    // negative, Z when its word is zero, and C is 0 or 1.
    let signN = core.N ? -1 : 0;
    let zeroZ = core.Z ? 0 : 1;
    let carry = core.C ? 1 : 0;
    let signV = core.V ? -1 : 0;
    let fetchedLine = -1;
    let cycles = 0;
    let stop: Stop = 'other-instruction';

    execute: for (;;) {
      if (cycles >= budget || pc === breakpoint) {
        stop = cycles >= budget ? 'time' : 'breakpoint';
        break;
      }
      let op: number;
      if ((pc - RAM_START) >>> 0 < runnableRam) {
        op = ram16[(pc - RAM_START) >> 1]!;
      } else if ((pc - FLASH_START) >>> 0 < readableFlash) {
        if (pc >> 3 !== fetchedLine) cycles += xip.read(pc - FLASH_START);
        fetchedLine = pc >> 3;
        op = flash16[(pc - FLASH_START) >> 1]!;
      } else break;

      // Many instructions end alike. Each sets the operands of one of three endings, and breaks out
      // to it: R[d] = AddWithCarry(x, y, carryIn); BXWritePC(address); or one access of R[t] at address.
      let d = op & 7;
      let x = 0;
      let y = 0;
      let carryIn = 0;
      let address = 0;
      let t = d;
      let access = LDR;

      addWithCarry: {
        writePc: {
          accessMemory: {
            switch (op >> 11) {
              // LSLS Rd, Rm, #imm5
              case 0b00000: {
                const Rm = R[(op >> 3) & 7]!;
                const imm5 = (op >> 6) & 31;
                if (imm5 !== 0) carry = (Rm >>> (32 - imm5)) & 1;
                R[d] = signN = zeroZ = Rm << imm5;
                break;
              }
              // LSRS and ASRS Rd, Rm, #imm5, where 0 stands for 32
              case 0b00001:
              case 0b00010: {
                const Rm = R[(op >> 3) & 7]!;
                const oneShort = (((op >> 6) & 31) - 1) & 31;
                carry = (Rm >> oneShort) & 1;
                R[d] =
                  signN =
                  zeroZ =
                    op & BIT_11 ? (Rm >>> oneShort) >>> 1 : (Rm >> oneShort) >> 1;
                break;
              }
              // ADDS and SUBS Rd, Rn, Rm or #imm3. To subtract is to add NOT(y) and a carry.
              case 0b00011:
                x = R[(op >> 3) & 7]!;
                y = op & BIT_10 ? (op >> 6) & 7 : R[(op >> 6) & 7]!;
                carryIn = (op >> 9) & 1;
                if (carryIn) y = ~y;
                break addWithCarry;
              // MOVS Rd, #imm8
              case 0b00100:
                R[(op >> 8) & 7] = signN = zeroZ = op & 0xff;
                break;
              // CMP Rn, #imm8
              case 0b00101:
                d = NO_REGISTER;
                x = R[(op >> 8) & 7]!;
                y = ~(op & 0xff);
                carryIn = 1;
                break addWithCarry;
              // ADDS and SUBS Rdn, #imm8
              case 0b00110:
              case 0b00111:
                d = (op >> 8) & 7;
                x = R[d]!;
                carryIn = (op >> 11) & 1;
                y = carryIn ? ~(op & 0xff) : op & 0xff;
                break addWithCarry;

              case 0b01000: {
                // "Special data instructions and branch and exchange", which reach R8 to R15.
                if (op & BIT_10) {
                  const opcode = (op >> 8) & 3;
                  const m = (op >> 3) & 15;
                  const Rm = m === PC ? pc + 4 : R[m]!;
                  // BX and BLX Rm. A negative address is an exception's return.
                  if (opcode === 0b11) {
                    if (Rm < 0 || (op & 7) !== 0) break execute;
                    if (op & BIT_7) R[LR] = (pc + 2) | 1;
                    address = Rm;
                    break writePc;
                  }
                  d |= ((op >> 7) & 1) << 3;
                  if (d === SP || d === PC) break execute;
                  // CMP Rn, Rm
                  if (opcode === 0b01) {
                    x = R[d]!;
                    y = ~Rm;
                    carryIn = 1;
                    d = NO_REGISTER;
                    break addWithCarry;
                  }
                  // ADD Rdn, Rm and MOV Rd, Rm
                  R[d] = opcode === 0b00 ? R[d]! + Rm : Rm;
                  break;
                }

                // "Data processing": each is OP Rdn, Rm.
                const Rdn = R[d]!;
                const Rm = R[(op >> 3) & 7]!;
                const shift = Rm & 0xff;
                let result = Rdn;
                x = Rdn;
                switch ((op >> 6) & 15) {
                  case 0b0000: // ANDS
                    result = Rdn & Rm;
                    break;
                  case 0b0001: // EORS
                    result = Rdn ^ Rm;
                    break;
                  case 0b0010: // LSLS
                    if (shift === 0) break;
                    result = shift < 32 ? Rdn << shift : 0;
                    carry = shift <= 32 ? (Rdn >> (32 - shift)) & 1 : 0;
                    break;
                  case 0b0011: // LSRS
                    if (shift === 0) break;
                    result = shift < 32 ? (Rdn >>> shift) | 0 : 0;
                    carry = shift <= 32 ? (Rdn >> (shift - 1)) & 1 : 0;
                    break;
                  case 0b0100: // ASRS
                    if (shift === 0) break;
                    result = Rdn >> Math.min(shift, 31);
                    carry = (Rdn >> Math.min(shift - 1, 31)) & 1;
                    break;
                  case 0b0101: // ADCS
                    y = Rm;
                    carryIn = carry;
                    break addWithCarry;
                  case 0b0110: // SBCS
                    y = ~Rm;
                    carryIn = carry;
                    break addWithCarry;
                  case 0b0111: // RORS. JavaScript takes a shift modulo 32.
                    if (shift === 0) break;
                    result = (Rdn >>> shift) | (Rdn << (32 - shift));
                    carry = result >>> 31;
                    break;
                  case 0b1000: // TST
                    result = Rdn & Rm;
                    d = NO_REGISTER;
                    break;
                  case 0b1001: // RSBS Rd, Rm, #0
                    x = 0;
                    y = ~Rm;
                    carryIn = 1;
                    break addWithCarry;
                  case 0b1010: // CMP
                    y = ~Rm;
                    carryIn = 1;
                    d = NO_REGISTER;
                    break addWithCarry;
                  case 0b1011: // CMN
                    y = Rm;
                    d = NO_REGISTER;
                    break addWithCarry;
                  case 0b1100: // ORRS
                    result = Rdn | Rm;
                    break;
                  case 0b1101: // MULS
                    result = Math.imul(Rdn, Rm);
                    break;
                  case 0b1110: // BICS
                    result = Rdn & ~Rm;
                    break;
                  default: // MVNS
                    result = ~Rm;
                }
                signN = zeroZ = result;
                if (d !== NO_REGISTER) R[d] = result;
                break;
              }

              // LDR Rt, [PC, #imm8 * 4]
              case 0b01001:
                t = (op >> 8) & 7;
                address = ((pc + 4) & ~3) + ((op & 0xff) << 2);
                break accessMemory;
              // Every load and store, as OP Rt, [Rn, Rm]
              case 0b01010:
              case 0b01011:
                access = (op >> 9) & 7;
                address = (R[(op >> 3) & 7]! + R[(op >> 6) & 7]!) | 0;
                break accessMemory;
              // STR and LDR Rt, [Rn, #imm5 * 4]
              case 0b01100:
              case 0b01101:
                access = op & BIT_11 ? LDR : STR;
                address = (R[(op >> 3) & 7]! + (((op >> 6) & 31) << 2)) | 0;
                break accessMemory;
              // STRB and LDRB Rt, [Rn, #imm5]
              case 0b01110:
              case 0b01111:
                access = op & BIT_11 ? LDRB : STRB;
                address = (R[(op >> 3) & 7]! + ((op >> 6) & 31)) | 0;
                break accessMemory;
              // STRH and LDRH Rt, [Rn, #imm5 * 2]
              case 0b10000:
              case 0b10001:
                access = op & BIT_11 ? LDRH : STRH;
                address = (R[(op >> 3) & 7]! + (((op >> 6) & 31) << 1)) | 0;
                break accessMemory;
              // STR and LDR Rt, [SP, #imm8 * 4]
              case 0b10010:
              case 0b10011:
                t = (op >> 8) & 7;
                access = op & BIT_11 ? LDR : STR;
                address = (R[SP]! + ((op & 0xff) << 2)) | 0;
                break accessMemory;

              // ADR Rd, [PC, #imm8 * 4]
              case 0b10100:
                R[(op >> 8) & 7] = ((pc + 4) & ~3) + ((op & 0xff) << 2);
                break;
              // ADD Rd, SP, #imm8 * 4
              case 0b10101:
                R[(op >> 8) & 7] = R[SP]! + ((op & 0xff) << 2);
                break;
              // "Miscellaneous 16-bit instructions"
              case 0b10110: {
                const extra = this.miscellaneous(op);
                if (extra === DECLINED) break execute;
                cycles += extra;
                break;
              }
              // POP {registers}, where bit 8 stands for PC
              case 0b10111: {
                const count = BIT_COUNTS[op & 0x1ff]!;
                const sp = R[SP]!;
                if (((op >> 9) & 3) !== 0b10 || !spansRam(sp, count)) break execute;
                if (op & BIT_8) address = ram32[((sp - RAM_START) >> 2) + count - 1]!;
                if (address < 0) break execute;
                this.loadMultiple(sp, op & 0xff);
                R[SP] = sp + 4 * count;
                cycles += count;
                if (!(op & BIT_8)) break;
                cycles += 1;
                break writePc;
              }
              // STM and LDM Rn!, {registers}. An Rn that LDM loads is not written back.
              case 0b11000:
              case 0b11001: {
                const n = (op >> 8) & 7;
                const list = op & 0xff;
                const count = BIT_COUNTS[list]!;
                const Rn = R[n]!;
                if (!spansRam(Rn, count)) break execute;
                if (!(op & BIT_11)) this.storeMultiple(Rn, list);
                R[n] = Rn + 4 * count;
                if (op & BIT_11) this.loadMultiple(Rn, list);
                cycles += count;
                break;
              }

              // B<cond> by imm8 halfwords, signed. An odd condition is the opposite of the even one before it.
              case 0b11010:
              case 0b11011: {
                let holds: boolean;
                switch ((op >> 9) & 7) {
                  case 0b000: // EQ, NE
                    holds = zeroZ === 0;
                    break;
                  case 0b001: // CS, CC
                    holds = carry !== 0;
                    break;
                  case 0b010: // MI, PL
                    holds = signN < 0;
                    break;
                  case 0b011: // VS, VC
                    holds = signV < 0;
                    break;
                  case 0b100: // HI, LS
                    holds = carry !== 0 && zeroZ !== 0;
                    break;
                  case 0b101: // GE, LT
                    holds = (signN ^ signV) >= 0;
                    break;
                  case 0b110: // GT, LE
                    holds = (signN ^ signV) >= 0 && zeroZ !== 0;
                    break;
                  default: // UDF, SVC
                    break execute;
                }
                if (holds === ((op & BIT_8) !== 0)) break;
                pc += 2 + (((op << 24) >> 24) << 1);
                cycles += 1;
                break;
              }
              // B by imm11 halfwords, signed
              case 0b11100:
                pc += 2 + (((op << 21) >> 21) << 1);
                cycles += 1;
                break;
              // BL, in two halfwords. With J1 and J2 set it reaches 4 MiB, all that a Pico needs.
              case 0b11110: {
                const second =
                  pc >= RAM_START
                    ? (ram16[(pc + 2 - RAM_START) >> 1] ?? 0)
                    : (flash16[(pc + 2 - FLASH_START) >> 1] ?? 0);
                if (second >> 11 !== 0b11111) break execute;
                if (pc < RAM_START) cycles += xip.read(pc + 2 - FLASH_START);
                R[LR] = (pc + 4) | 1;
                pc += 2 + ((((op << 21) >> 21) << 12) | ((second & 0x7ff) << 1));
                cycles += 2;
                break;
              }
              default:
                break execute;
            }
            pc += 2;
            cycles += 1;
            continue;
          }

          // accessMemory
          if (address & ALIGNMENT_MASKS[access]!) break;
          if ((address - RAM_START) >>> 0 < RAM_BYTES) {
            const offset = address - RAM_START;
            if (access === LDR) R[t] = ram32[offset >> 2]!;
            else if (access === STR) ram32[offset >> 2] = R[t]!;
            else if (access === STRH) ram16[offset >> 1] = R[t]!;
            else if (access === STRB) ram8[offset] = R[t]!;
            else R[t] = narrow(ram32[offset >> 2]!, offset, access);
          } else if (access >= LDRSB && (address - FLASH_START) >>> 0 < readableFlash) {
            const offset = address - FLASH_START;
            cycles += xip.read(offset);
            R[t] = narrow(flash32[offset >> 2]!, offset, access);
          } else break;
          pc += 2;
          cycles += 2;
          continue;
        }

        // writePc
        pc = address & ~1;
        cycles += 2;
        if (address & 1) continue;
        stop = 'even-branch';
        break;
      }

      // addWithCarry. The carry and the overflow follow from the top bits of x, y and their sum.
      const sum = (x + y + carryIn) | 0;
      signN = zeroZ = sum;
      carry = ((x & y) | ((x | y) & ~sum)) >>> 31;
      signV = (x ^ sum) & (y ^ sum);
      if (d !== NO_REGISTER) R[d] = sum;
      pc += 2;
      cycles += 1;
    }

    R[PC] = pc;
    core.N = signN < 0;
    core.Z = zeroZ === 0;
    core.C = carry !== 0;
    core.V = signV < 0;
    this.stop = stop;
    return cycles;
  }

  /** Returns the cycles beyond the first. A stack that reaches a new depth is declined, to be noted. */
  private miscellaneous(op: number): number {
    const R = this.registers;
    // ADD and SUB SP, SP, #imm7 * 4
    if (((op >> 8) & 7) === 0b000) {
      const sp = (R[SP]! + (op & BIT_7 ? -4 : 4) * (op & 0x7f)) | 0;
      if (sp < this.lowestSp) return DECLINED;
      R[SP] = sp;
      return 0;
    }
    // SXTH, SXTB, UXTH and UXTB Rd, Rm
    if (((op >> 8) & 7) === 0b010) {
      const spare = op & BIT_6 ? 24 : 16;
      const raised = R[(op >> 3) & 7]! << spare;
      R[op & 7] = op & BIT_7 ? raised >>> spare : raised >> spare;
      return 0;
    }
    // PUSH {registers}, where bit 8 stands for LR
    if (((op >> 9) & 3) === 0b10) {
      const count = BIT_COUNTS[op & 0x1ff]!;
      const sp = (R[SP]! - 4 * count) | 0;
      if (sp < this.lowestSp || !spansRam(sp, count)) return DECLINED;
      this.storeMultiple(sp, (op & 0xff) | (((op >> 8) & 1) << LR));
      R[SP] = sp;
      return count;
    }
    return DECLINED;
  }

  /** `list` has a bit for each register, and the lowest goes at the lowest address. */
  private storeMultiple(address: number, list: number): void {
    for (let word = (address - RAM_START) >> 2; list !== 0; list &= list - 1) {
      this.ram32[word++] = this.registers[lowestBit(list)]!;
    }
  }

  private loadMultiple(address: number, list: number): void {
    for (let word = (address - RAM_START) >> 2; list !== 0; list &= list - 1) {
      this.registers[lowestBit(list)] = this.ram32[word++]!;
    }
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

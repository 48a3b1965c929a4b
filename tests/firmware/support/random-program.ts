// Seeded programs of every integer instruction that wasm3 has, nested every way. None traps, and
// each ends, leaving its results in memory.
import { FIXED_MEMORY_END } from '../../../assembly/interface.js';
import { Noise } from '../../../host-sim/emulator/noise.js';
import * as map from '../../../host-sim/pico/flash-map.js';
import { MEMORY_END, assemble } from './wat.js';

type Type = 'i32' | 'i64';

export interface Shape {
  readonly seed: number;
  readonly functions: number;
  /** In each function. */
  readonly statements: number;
  /** Memory is filled with data to here. */
  readonly memoryEnd?: number;
}

/** Within 2% of the budget for code, with memory full of data. */
export const AT_BOTH_LIMITS: Shape = {
  seed: 1,
  functions: 208,
  statements: 8,
  memoryEnd: map.MAX_MEMORY_BYTES,
};

const WINDOW_AT = FIXED_MEMORY_END;
const WINDOW_MASK = 0x3ff;
const RESULTS_AT = WINDOW_AT + 0x800;
const LOCALS = 4;
const GLOBALS = 3;
/** The first and last few functions call nothing, and the others call only them. */
const LEAVES = 2;
const DEPTH = 4;

const ARITHMETIC = 'add add sub mul and or xor shl shr_s shr_u rotl rotr'.split(' ');
const DIVISIONS = 'div_s div_u rem_s rem_u'.split(' ');
const COMPARISONS = 'eq ne lt_s lt_u gt_s gt_u le_s le_u ge_s ge_u'.split(' ');
const UNARY = 'clz ctz popcnt extend8_s extend16_s'.split(' ');
const LOADS = 'load load load8_s load8_u load16_s load16_u'.split(' ');
const STORES = 'store store store8 store16'.split(' ');
/** Where the Pico has its code, its translation, its heap and its steps; and blank flash. */
const ADDRESSES = [map.FLASH_FIRMWARE, map.FLASH_MODULE, map.FLASH_TRANSLATION, 0x20004000];

/** A place that a branch may go, and the type that it takes there. */
interface Label {
  readonly name: string;
  readonly type: Type | null;
}

class Author {
  private readonly noise: Noise;
  private labels: Label[] = [];
  private labelCount = 0;
  private loopDepth = 0;
  private mayCall = false;

  constructor(
    seed: number,
    private readonly leaves: readonly number[],
  ) {
    this.noise = new Noise(seed);
  }

  private below(count: number): number {
    return (this.noise.word() >>> 4) % count;
  }

  private pick<Choice>(choices: readonly Choice[]): Choice {
    return choices[this.below(choices.length)]!;
  }

  private choose(...choices: (() => string)[]): string {
    return this.pick(choices)();
  }

  private anyType(): Type {
    return this.below(5) === 0 ? 'i64' : 'i32';
  }

  private word(): number {
    const address = this.pick(ADDRESSES) + this.below(0x40000);
    const edge = this.pick([0, 0, 1, -1, 31, 32, 33, 0x7fffffff, -0x80000000]);
    return this.pick([
      edge,
      edge,
      this.below(40),
      address & ~3,
      address | 1,
      this.noise.word() | 0,
    ]);
  }

  private constant(type: Type): string {
    if (type === 'i32') return `(i32.const ${this.word()})`;
    return `(i64.const ${BigInt.asIntN(64, (BigInt(this.word()) << 32n) + BigInt(this.word()))})`;
  }

  private local(type: Type): string {
    return `$${type}_${this.below(LOCALS)}`;
  }

  private global(type: Type): string {
    return `$global_${type}_${this.below(GLOBALS)}`;
  }

  /** The offset and the address of an access of any alignment. */
  private place(depth: number): string {
    const index = (): string =>
      `(i32.and ${this.value('i32', depth)} (i32.const ${this.pick([WINDOW_MASK, WINDOW_MASK & ~3])}))`;
    return this.choose(
      () => `offset=${WINDOW_AT} ${index()}`,
      () => `(i32.add ${index()} (i32.const ${WINDOW_AT}))`,
      () => `offset=${this.below(9)} (i32.const ${WINDOW_AT + 2 * this.below(64)})`,
      () => `offset=${this.pick([0, 0, 1, 2, 4])} (local.get $pointer)`,
    );
  }

  private within(type: Type | null, write: (name: string, result: string) => string): string {
    const name = `$label_${this.labelCount++}`;
    this.labels.push({ name, type });
    const text = write(name, type ? `(result ${type})` : '');
    this.labels.pop();
    return text;
  }

  private call(depth: number): string {
    const operands = `${this.value('i32', depth)} ${this.value('i64', 0)}`;
    return this.choose(
      () => `(call $f${this.pick(this.leaves)} ${operands})`,
      () => {
        const index = `(i32.rem_u ${this.value('i32', 0)} (i32.const ${this.leaves.length}))`;
        const element = this.pick([index, `(i32.const ${this.below(this.leaves.length)})`]);
        return `(call_indirect (type $each) ${operands} ${element})`;
      },
    );
  }

  private value(type: Type, depth: number): string {
    if (depth <= 0 || this.below(4) === 0) {
      return this.choose(
        () => this.constant(type),
        () => this.constant(type),
        () => `(local.get ${this.local(type)})`,
        () => `(local.get ${this.local(type)})`,
        () => `(global.get ${this.global(type)})`,
      );
    }
    const next = (of: Type = type): string => this.value(of, depth - 1);
    const arithmetic = (): string => `(${type}.${this.pick(ARITHMETIC)} ${next()} ${next()})`;
    const truth = (): string => this.truth(depth - 1);
    const asType = (text: string): string =>
      type === 'i32' ? text : `(i64.extend_i32_${this.pick(['s', 'u'])} ${text})`;
    return this.choose(
      arithmetic,
      arithmetic,
      arithmetic,
      arithmetic,
      () => asType(truth()),
      () => `(${type}.${this.pick(UNARY)} ${next()})`,
      () => {
        const divisor = `(${type}.or (${type}.and ${next()} (${type}.const 0xfffe)) (${type}.const 2))`;
        const chosen = this.pick([divisor, `(${type}.const ${this.pick([3, 10, -7, 1])})`]);
        return `(${type}.${this.pick(DIVISIONS)} ${next()} ${chosen})`;
      },
      () => (type === 'i32' ? `(i32.wrap_i64 ${next('i64')})` : asType(next('i32'))),
      () => `(${type}.${this.pick(LOADS)} ${this.place(depth - 1)})`,
      () => `(${type}.${this.pick(LOADS)} ${this.place(depth - 1)})`,
      () => `(local.tee ${this.local(type)} ${next()})`,
      () => `(select ${next()} ${next()} ${truth()})`,
      () => `(if (result ${type}) ${truth()} (then ${next()}) (else ${next()}))`,
      () =>
        this.within(
          type,
          (name, result) => `(block ${name} ${result} ${this.statement(depth - 1)} ${next()})`,
        ),
      () => (this.mayCall ? asType(this.call(depth - 1)) : asType('(memory.size)')),
    );
  }

  private truth(depth: number): string {
    const type = this.anyType();
    const next = (): string => this.value(type, depth - 1);
    return this.choose(
      () => `(${type}.${this.pick(COMPARISONS)} ${next()} ${next()})`,
      () => `(${type}.${this.pick(COMPARISONS)} ${next()} ${next()})`,
      () => `(${type}.eqz ${next()})`,
      () => `(i32.eqz ${this.truth(depth - 1)})`,
      () => `(i32.and ${this.value('i32', depth - 1)} (i32.const 1))`,
      () => this.value('i32', 0),
    );
  }

  private branch(depth: number): string {
    if (this.labels.length === 0) return this.statement(0);
    const { name, type } = this.pick(this.labels);
    const carried = type ? this.value(type, depth) : '';
    const alike = this.labels.filter((label) => label.type === type);
    const targets = Array.from({ length: 1 + this.below(5) }, () => this.pick(alike).name);
    const sometimes = (text: string): string => `(if ${this.truth(depth)} (then ${text}))`;
    return this.choose(
      () => {
        const text = `(br_if ${name} ${carried} ${this.truth(depth)})`;
        return type ? `(drop ${text})` : text;
      },
      () => sometimes(`(br ${name} ${carried})`),
      () => sometimes(`(br_table ${targets.join(' ')} ${carried} ${this.index(depth)})`),
    );
  }

  private index(depth: number): string {
    return this.choose(
      () => `(i32.and ${this.value('i32', depth)} (i32.const 3))`,
      () => this.value('i32', 0),
    );
  }

  private loop(depth: number): string {
    const turns = `$turns_${this.loopDepth++}`;
    const name = `$label_${this.labelCount++}`;
    const body = this.statements(2, depth);
    this.loopDepth--;
    const more = `(local.tee ${turns} (i32.sub (local.get ${turns}) (i32.const 1)))`;
    const repeat = this.pick([`(br_if ${name} ${more})`, `(if ${more} (then (br ${name})))`]);
    return `(local.set ${turns} (i32.const ${1 + this.below(3)})) (loop ${name} ${body} ${repeat})`;
  }

  private statement(depth: number): string {
    const type = this.anyType();
    const next = (): string => this.value(type, depth - 1);
    const byte = (): string => `(i32.const ${WINDOW_AT + this.below(WINDOW_MASK)})`;
    const set = (): string => `(local.set ${this.local(type)} ${next()})`;
    const store = (): string => `(${type}.${this.pick(STORES)} ${this.place(depth - 1)} ${next()})`;
    if (depth <= 1) return this.choose(set, store);
    const body = (): string => this.statements(1 + this.below(2), depth - 1);
    return this.choose(
      set,
      store,
      // So that no value is lost by being overwritten before it is used.
      () => `(global.set $sum (i32.add (i32.rotl (global.get $sum) (i32.const 5))
        ${this.value('i32', depth)}))`,
      () => `(global.set $sum (i32.xor ${this.value('i32', depth)} (global.get $sum)))`,
      () => `(global.set ${this.global(type)} ${next()})`,
      () => `(if ${this.truth(depth - 1)} (then ${body()}))`,
      () => `(if ${this.truth(depth - 1)} (then ${body()}) (else ${body()}))`,
      () => this.within(null, (name) => `(block ${name} ${body()} ${this.branch(1)} ${body()})`),
      () => this.branch(depth - 1),
      () => this.loop(depth - 1),
      () =>
        `(memory.${this.pick(['copy', 'fill'])} ${byte()} ${byte()} (i32.const ${this.below(20)}))`,
    );
  }

  private statements(count: number, depth: number): string {
    return Array.from({ length: count }, () => this.statement(depth)).join('\n');
  }

  function(number: number, statements: number): string {
    this.mayCall = !this.leaves.includes(number);
    const each = (count: number, write: (index: number) => string): string =>
      Array.from({ length: count }, (_, index) => write(index)).join(' ');
    const exit = `(if ${this.truth(1)} (then (return ${this.value('i32', 1)})))`;
    return `(func $f${number} (type $each) (param $i32_0 i32) (param $i64_0 i64) (result i32)
      ${each(LOCALS - 1, (index) => `(local $i32_${index + 1} i32) (local $i64_${index + 1} i64)`)}
      ${each(DEPTH + 1, (index) => `(local $turns_${index} i32)`)} (local $pointer i32)
      (local.set $pointer (i32.const ${WINDOW_AT + this.below(WINDOW_MASK)}))
      ${this.statements(this.mayCall ? statements : 2, DEPTH)} ${exit}
      (i32.add (i32.xor (local.get $i32_0) (local.get $i32_1))
        (i32.sub (local.get $i32_2) (local.get $i32_3))))`;
  }

  globals(): string {
    return (['i32', 'i64'] as const)
      .flatMap((type) =>
        Array.from(
          { length: GLOBALS },
          (_, index) => `(global $global_${type}_${index} (mut ${type}) ${this.constant(type)})`,
        ),
      )
      .join(' ');
  }

  data(end: number): string {
    const bytes = Buffer.alloc(end - WINDOW_AT);
    this.noise.fill(bytes);
    return `(data (i32.const ${WINDOW_AT}) "${bytes.toString('hex').replace(/../g, '\\$&')}")`;
  }
}

/** `boot` calls each function once. */
export function randomProgram(shape: Shape): Uint8Array<ArrayBuffer> {
  const { seed, statements, memoryEnd = MEMORY_END } = shape;
  const numbers = Array.from({ length: shape.functions + 2 * LEAVES }, (_, number) => number);
  const leaves = [...numbers.slice(0, LEAVES), ...numbers.slice(-LEAVES)];
  const author = new Author(seed, leaves);
  const fields = `(type $each (func (param i32 i64) (result i32)))
    (table ${leaves.length} funcref) (elem (i32.const 0) ${leaves.map((n) => `$f${n}`).join(' ')})
    (global $sum (mut i32) (i32.const 0)) ${author.globals()} ${author.data(memoryEnd)}
    ${numbers.map((number) => author.function(number, statements)).join('\n')}`;
  const calls = numbers.map(
    (number) => `(i32.store (i32.const ${RESULTS_AT + 4 * number})
      (i32.xor (call $f${number} (global.get $sum) (global.get $global_i64_0)) (global.get $sum)))`,
  );
  return assemble({ fields, boot: calls.join('\n'), memoryEnd });
}

// Seeded programs that no text assembler would leave as written: blocks, loops, ifs and functions
// that take and give several values, with others waiting on the stack beneath, nested deeply.
import { FIXED_MEMORY_END } from '../../../assembly/interface.js';
import { Noise } from '../../../host-sim/emulator/noise.js';
import {
  SECTION,
  bodiesOf,
  contentsOf,
  counted,
  encodeNumber,
  extended,
  join,
  withSections,
} from '../../../host-sim/module/wasm/binary.js';
import { I32, I64 } from '../../../host-sim/module/wasm/instructions.js';
import { assemble } from './wat.js';

const [BLOCK, LOOP, IF, ELSE, END, BR, BR_IF, BR_TABLE, CALL, DROP] = [
  2, 3, 4, 5, 0x0b, 0x0c, 0x0d, 0x0e, 0x10, 0x1a,
];
const [GET, SET, TEE, WRAP, EXTEND, NO_RESULT] = [0x20, 0x21, 0x22, 0xa7, 0xac, 0x40];
const [ADD, SUB, MUL, AND, XOR, ROTL] = [0x6a, 0x6b, 0x6c, 0x71, 0x73, 0x77];
/** From an i32's arithmetic to an i64's. */
const WIDER = 0x12;

const FUNCTIONS = 4;
const HELPERS = 3;
const MOST_VALUES = 3;
const MOST_LOOPS = 3;
/** Of each type, after the parameters. A sum and the loops' counters follow them. */
const LOCALS = 3;

type Types = readonly number[];

interface Signature {
  readonly takes: Types;
  readonly gives: Types;
}

class Author {
  /** Those to add to the module's own, of which there are `firstType`. */
  readonly signatures: Signature[] = [];
  private readonly noise: Noise;
  private code: number[] = [];
  private stack: number[] = [];
  /** What each enclosing block takes from a branch, innermost first. Null for a loop. */
  private labels: (Types | null)[] = [];
  private firstLocal = 0;
  private callable: Signature[] = [];

  constructor(
    seed: number,
    private readonly firstType: number,
    private readonly firstHelper: number,
  ) {
    this.noise = new Noise(seed);
  }

  private below(count: number): number {
    return (this.noise.word() >>> 4) % count;
  }

  private pick<Choice>(choices: readonly Choice[]): Choice {
    return choices[this.below(choices.length)]!;
  }

  someTypes(): Types {
    return Array.from({ length: this.below(MOST_VALUES + 1) }, () => this.pick([I32, I32, I64]));
  }

  typeNumber(signature: Signature): number[] {
    const same = (other: Signature): boolean => JSON.stringify(other) === JSON.stringify(signature);
    if (!this.signatures.some(same)) this.signatures.push(signature);
    return encodeNumber(this.firstType + this.signatures.findIndex(same));
  }

  private emit(...bytes: number[]): void {
    this.code.push(...bytes);
  }

  private local(type: number): number {
    return this.firstLocal + (type === I32 ? 0 : LOCALS) + this.below(LOCALS);
  }

  private get sum(): number {
    return this.firstLocal + 2 * LOCALS;
  }

  /** wasm3 has a constant, a local and a result each in another kind of place. */
  private push(type: number): void {
    const constant = [type === I32 ? 0x41 : 0x42, ...encodeNumber(this.below(2000) - 1000)];
    const local = [GET, this.local(type)];
    const result = [...local, ...constant, type === I32 ? XOR : XOR + WIDER];
    this.emit(...this.pick([constant, local, local, result]));
    this.stack.push(type);
  }

  /** Takes the top value into the sum, so that a wrong one shows. */
  private fold(): void {
    if (this.stack.pop() === I64) this.emit(WRAP);
    this.emit(GET, this.sum, 0x41, 5, ROTL, ADD, SET, this.sum);
  }

  private leave(types: Types): void {
    while (this.stack.some((type, at) => type !== types[at])) this.fold();
    while (this.stack.length < types.length) this.push(types[this.stack.length]!);
  }

  /** Has these on top, and uses the values that are there if they suit. */
  private offer(types: Types): void {
    const suits = String(this.stack.slice(-types.length)) === String(types);
    if (!suits) for (const type of types) this.push(type);
  }

  private choice(mask: number): void {
    this.emit(GET, this.pick([this.sum, this.local(I32)]), 0x41, mask, AND);
  }

  private compute(): void {
    const type = this.stack.at(-1);
    if (type === undefined) return this.push(I32);
    this.pick([
      () => this.fold(),
      () => this.emit(TEE, this.local(type)),
      () => (this.emit(SET, this.local(type)), this.stack.pop()),
      () => (this.emit(DROP), this.stack.pop()),
      () => (this.emit(type === I32 ? EXTEND : WRAP), this.stack.splice(-1, 1, I32 + I64 - type)),
      () => {
        if (this.stack.at(-2) !== type) this.push(type);
        this.emit(this.pick([ADD, SUB, MUL, XOR]) + (type === I32 ? 0 : WIDER));
        this.stack.pop();
      },
    ])();
  }

  private branch(): void {
    const depthsOf = (wanted: (types: Types) => boolean): number[] =>
      this.labels.flatMap((types, depth) => (types && depth < 4 && wanted(types) ? depth : []));
    const depth = this.pick(depthsOf(() => true));
    const types = this.labels[depth]!;
    if (this.below(2) === 0) {
      this.offer(types);
      this.choice(1);
      return this.emit(BR_IF, depth);
    }
    this.choice(1);
    this.emit(IF, NO_RESULT);
    for (const type of types) this.push(type);
    this.stack.length -= types.length;
    const alike = depthsOf((other) => String(other) === String(types));
    if (this.below(2) === 0) return this.emit(BR, depth + 1, END);
    this.choice(3);
    this.emit(BR_TABLE, 2, this.pick(alike) + 1, this.pick(alike) + 1, depth + 1, END);
  }

  private call(): void {
    if (this.callable.length === 0) return;
    const number = this.below(this.callable.length);
    const { takes, gives } = this.callable[number]!;
    this.offer(takes);
    this.emit(CALL, this.firstHelper + number);
    this.stack.splice(this.stack.length - takes.length, takes.length, ...gives);
  }

  private steps(count: number): void {
    for (; count > 0; count--) {
      const kind = this.below(12);
      if (kind === 0) this.call();
      else if (kind < 5 && this.stack.length < 4) this.push(this.pick([I32, I32, I64]));
      else this.compute();
    }
  }

  /** One block within it nests `depth` deep, and the branches come after that, so that it runs. */
  private sequence(depth: number): void {
    this.steps(this.below(5));
    if (depth > 0) this.nest(depth - 1);
    this.steps(this.below(3));
    if (depth > 1 && this.below(4) === 0) this.nest(this.below(2));
    if (this.below(2) === 0) this.branch();
    this.steps(this.below(3));
  }

  private nest(depth: number): void {
    // So that a deep nest stays within wasm3's 256 values.
    if (depth > 8 && this.below(3) > 0) this.leave(this.stack.slice(0, 1));
    const takes = this.stack.splice(Math.max(0, this.stack.length - this.below(MOST_VALUES + 1)));
    const [beneath, gives] = [this.stack, this.someTypes()];
    const type = this.typeNumber({ takes, gives });
    const loops = this.labels.filter((label) => !label).length;
    const kind = this.pick([BLOCK, BLOCK, IF, loops < MOST_LOOPS ? LOOP : IF]);
    const counter = this.sum + 1 + loops;
    if (kind === LOOP) this.emit(0x41, 2, SET, counter);
    if (kind === IF) this.choice(depth > 4 ? 63 : 1);
    this.emit(kind, ...type);
    this.labels.unshift(kind === LOOP ? null : gives);
    this.stack = [...takes];
    this.sequence(depth);
    if (kind === LOOP) {
      this.leave(takes);
      this.emit(GET, counter, 0x41, 1, SUB, TEE, counter);
      this.emit(
        ...this.pick([
          [BR_IF, 0],
          [IF, ...this.typeNumber({ takes, gives: takes }), BR, 1, END],
        ]),
      );
    }
    this.leave(gives);
    if (kind === IF && (String(takes) !== String(gives) || this.below(2) === 0)) {
      this.emit(ELSE);
      this.stack = [...takes];
      this.sequence(0);
      this.leave(gives);
    }
    this.emit(END);
    this.labels.shift();
    this.stack = [...beneath, ...gives];
  }

  /** Its first result, if that is an i32, is the sum of all that it has done. */
  body({ takes, gives }: Signature, depth: number, callable: Signature[]): number[] {
    this.code = [3, LOCALS, I32, LOCALS, I64, 1 + MOST_LOOPS, I32];
    [this.firstLocal, this.callable, this.stack] = [takes.length, callable, []];
    for (const [at, type] of takes.entries()) this.emit(GET, at, SET, this.local(type));
    this.emit(0x41, 37, SET, this.sum, BLOCK, NO_RESULT);
    this.labels = [[]];
    this.sequence(depth);
    this.leave([]);
    this.emit(END, GET, this.local(I32), GET, this.sum, XOR, SET, this.sum);
    if (gives[0] === I32) this.emit(GET, this.sum);
    this.stack = gives[0] === I32 ? [I32] : [];
    this.leave(gives);
    return [...this.code, END];
  }
}

/** `boot` calls each function with several arguments. The first nests `deepest` blocks. */
export function stackProgram(seed: number, deepest: number): Uint8Array<ArrayBuffer> {
  const numbers = Array.from({ length: FUNCTIONS }, (_, number) => number);
  const calls = numbers.flatMap((number) =>
    [0, 1, 2, 7].map(
      (value, turn) => `(i32.store (i32.const ${FIXED_MEMORY_END + 16 * number + 4 * turn})
        (call ${number} (i32.const ${value})))`,
    ),
  );
  const frame = assemble({
    fields: '(func (param i32) (result i32) (unreachable))'.repeat(FUNCTIONS),
    boot: calls.join(' '),
  });
  const [types, functions] = [contentsOf(frame, SECTION.type), contentsOf(frame, SECTION.function)];
  const author = new Author(seed, types[0]!, functions[0]!);
  const helpers = Array.from({ length: HELPERS }, () => ({
    takes: author.someTypes(),
    gives: author.someTypes(),
  }));
  const bodies = [
    ...numbers.map((number) =>
      author.body({ takes: [I32], gives: [I32] }, number === 0 ? deepest : 4, helpers),
    ),
    ...bodiesOf(frame).slice(FUNCTIONS),
    ...helpers.map((helper) => author.body(helper, 1, [])),
  ];
  const helperTypes = helpers.map((helper) => author.typeNumber(helper));
  const added = author.signatures.map(({ takes, gives }) =>
    join([[0x60], counted(takes), counted(gives)]),
  );
  return withSections(
    frame,
    new Map([
      [SECTION.type, extended(types, added)],
      [SECTION.function, extended(functions, helperTypes)],
      [SECTION.code, extended(new Uint8Array(), bodies.map(counted))],
    ]),
  );
}

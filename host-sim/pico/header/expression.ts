// Works out a constant expression of C whose macros have been expanded.
import {
  INT,
  type Type,
  type Value,
  balance,
  convert,
  objectionTo,
  operate,
  parseLiteral,
  toNumber,
} from './numbers.js';
import { type Token, isName } from './tokens.js';

/** From the loosest to the tightest. */
const LEVELS = ['||', '&&', '|', '^', '&', '== !=', '< > <= >=', '<< >>', '+ -', '* / %'];
const PRECEDENCE = new Map(
  LEVELS.flatMap((operators, level) => operators.split(' ').map((text) => [text, level] as const)),
);
const TYPE_WORD =
  /^(?:const|(?:un)?signed|char|short|int|long|uint|u?int(?:8|16|32|64)_t|size_t|bool|_Bool|float|double)$/;
const MAX_DEPTH = 200;

export interface Scope {
  /** C's `int`, which has 64 bits in an #if. */
  readonly int: Type;
  /** Of a name that is no macro. */
  valueOf(name: string): Value | undefined;
}

export function isTypeWord(text: string | undefined): boolean {
  return TYPE_WORD.test(text ?? '');
}

/** `type` is as in a cast or a declaration, such as "unsigned char". */
export function cast(value: Value, type: string): Value {
  if (/float|double/.test(type)) return toNumber(value);
  if (/bool/i.test(type)) return convert(Number(toNumber(value) !== 0), INT);
  const bits = /8|char/.test(type)
    ? 8
    : /16|short/.test(type)
      ? 16
      : /64|long long/.test(type)
        ? 64
        : 32;
  // A plain char is unsigned on Arm.
  const isSigned = /\bsigned/.test(type) || !/unsigned|uint|size_t|char/.test(type);
  const narrow = convert(value, { bits, isSigned });
  return bits < INT.bits ? convert(narrow, INT) : narrow;
}

/** `isLive` is false in a branch that is not taken, where dividing by zero does no harm. */
class Evaluation {
  private at = 0;
  private depth = 0;

  constructor(
    private readonly tokens: readonly Token[],
    private readonly scope: Scope,
  ) {}

  whole(): Value {
    const value = this.conditional(true);
    if (this.next !== undefined) throw this.unexpected();
    return value;
  }

  private get next(): string | undefined {
    return this.tokens[this.at]?.text;
  }

  private unexpected(): Error {
    if (this.next !== undefined) return new Error(`"${this.next}" is out of place`);
    return new Error(this.tokens.length === 0 ? 'it is empty' : 'it stops too soon');
  }

  private take(text: string): boolean {
    if (this.next !== text) return false;
    this.at++;
    return true;
  }

  private expect(text: string): void {
    if (!this.take(text)) throw this.unexpected();
  }

  private truth(isTrue: boolean): Value {
    return convert(Number(isTrue), this.scope.int);
  }

  private nested(read: () => Value): Value {
    if (++this.depth > MAX_DEPTH) throw new Error('it is nested too deeply');
    const value = read();
    this.depth--;
    return value;
  }

  private conditional(isLive: boolean): Value {
    const test = this.binary(0, isLive);
    if (!this.take('?')) return test;
    const isTrue = toNumber(test) !== 0;
    const yes = this.nested(() => this.conditional(isLive && isTrue));
    this.expect(':');
    const no = this.nested(() => this.conditional(isLive && !isTrue));
    return isTrue ? balance(yes, no) : balance(no, yes);
  }

  private binary(loosest: number, isLive: boolean): Value {
    let left = this.nested(() => this.unary(isLive));
    for (;;) {
      const operator = this.next ?? '';
      const level = PRECEDENCE.get(operator) ?? -1;
      if (level < loosest) return left;
      this.at++;
      if (operator === '&&' || operator === '||') {
        const isSettled = (toNumber(left) !== 0) === (operator === '||');
        const right = this.binary(level + 1, isLive && !isSettled);
        left = this.truth(toNumber(isSettled ? left : right) !== 0);
        continue;
      }
      const right = this.binary(level + 1, isLive);
      const objection = objectionTo(operator, left, right);
      if (isLive && objection) throw new Error(objection);
      left = operate(operator, left, right, this.scope.int);
    }
  }

  private unary(isLive: boolean): Value {
    const { int } = this.scope;
    const operand = (): Value => this.nested(() => this.unary(isLive));
    if (this.take('+')) return operand();
    if (this.take('-')) return operate('-', convert(0, int), operand(), int);
    if (this.take('~')) return operate('-', convert(-1, int), operand(), int);
    if (this.take('!')) return this.truth(toNumber(operand()) === 0);
    if (!this.take('(')) return this.leaf();
    let type = '';
    for (; isTypeWord(this.next); this.at++) type += ` ${this.next}`;
    const value = type ? undefined : this.conditional(isLive);
    this.expect(')');
    return value ?? cast(operand(), type);
  }

  private leaf(): Value {
    const text = this.next ?? '';
    const value = isName(text) ? this.scope.valueOf(text) : parseLiteral(text, this.scope.int);
    if (value === undefined) {
      if (/^0\d*[89]\d*$/.test(text)) throw new Error(`a 0 in front makes ${text} octal`);
      if (/^\d/.test(text)) throw new Error(`${text} is not a number`);
      throw isName(text) ? new Error(`${text} is not defined`) : this.unexpected();
    }
    this.at++;
    return value;
  }
}

/** Throws an Error that gives the cause, but not the place. */
export function evaluate(tokens: readonly Token[], scope: Scope): Value {
  return new Evaluation(tokens, scope).whole();
}

// C's arithmetic, with the types that it has on a Pico.

/** A double, or a whole number of one of C's types. */
export type Value = number | Whole;

export interface Type {
  readonly bits: number;
  readonly isSigned: boolean;
}

interface Whole extends Type {
  readonly value: bigint;
}

export const INT: Type = { bits: 32, isSigned: true };

export function convert(from: Value | bigint, { bits, isSigned }: Type): Whole {
  if (typeof from === 'number') from = BigInt(Number.isFinite(from) ? Math.trunc(from) : 0);
  const whole = typeof from === 'bigint' ? from : from.value;
  return { value: (isSigned ? BigInt.asIntN : BigInt.asUintN)(bits, whole), bits, isSigned };
}

export function toNumber(value: Value): number {
  return typeof value === 'number' ? value : Number(value.value);
}

/** The type to which C brings two operands. */
function commonType(a: Type, b: Type): Type {
  if (a.bits !== b.bits) return a.bits > b.bits ? a : b;
  return { bits: a.bits, isSigned: a.isSigned && b.isSigned };
}

/** `value` as the type that it shares with `other`, as for the two results of `?:`. */
export function balance(value: Value, other: Value): Value {
  if (typeof value === 'number' || typeof other === 'number') return toNumber(value);
  return convert(value, commonType(value, other));
}

const ESCAPES: Record<string, number> = { a: 7, b: 8, t: 9, n: 10, v: 11, f: 12, r: 13 };

function characterCode(literal: string): number | undefined {
  const [, hex, octal, escaped, plain] =
    /^'(?:\\x([\da-f]{1,2})|\\([0-7]{1,3})|\\(.)|([ -~]))'$/i.exec(literal) ?? [];
  if (hex ?? octal) return parseInt(hex ?? octal ?? '', hex ? 16 : 8);
  return ESCAPES[escaped ?? ''] ?? (escaped ?? plain)?.charCodeAt(0);
}

/** Undefined if the text is no number of C's. `int` is wider in an #if than elsewhere. */
export function parseLiteral(text: string, int: Type): Value | undefined {
  const code = characterCode(text);
  if (code !== undefined) return convert(code, int);
  if (text.length > 80) return undefined;
  if (/^(?:(?:\d+\.\d*|\.\d+)(?:e[+-]?\d+)?|\d+e[+-]?\d+)[fl]?$/i.test(text))
    return parseFloat(text);
  const [, digits, suffix = ''] =
    /^(0x[\da-f]+|0b[01]+|0[0-7]*|[1-9]\d*)(u?l{0,2}|l{1,2}u)$/i.exec(text) ?? [];
  if (digits === undefined) return undefined;
  const value = BigInt(digits.replace(/^0(?=\d)/, '0o'));
  // It has the first type that holds it. Only a suffix makes a decimal number unsigned.
  const signs = /u/i.test(suffix) ? [false] : digits.startsWith('0') ? [true, false] : [true];
  return (/ll/i.test(suffix) ? [64] : [int.bits, 64])
    .flatMap((bits) => signs.map((isSigned) => convert(value, { bits, isSigned })))
    .find((whole) => whole.value === value);
}

type Operands = number | bigint;
const COMPARISONS: Record<string, (a: Operands, b: Operands) => boolean> = {
  '<': (a, b) => a < b,
  '>': (a, b) => a > b,
  '<=': (a, b) => a <= b,
  '>=': (a, b) => a >= b,
  '==': (a, b) => a === b,
  '!=': (a, b) => a !== b,
};
const ON_DOUBLES: Record<string, (a: number, b: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
};
const ON_WHOLES: Record<string, (a: bigint, b: bigint) => bigint> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => (b === 0n ? 0n : a / b),
  '%': (a, b) => (b === 0n ? 0n : a % b),
  '&': (a, b) => a & b,
  '^': (a, b) => a ^ b,
  '|': (a, b) => a | b,
};

/** Why C gives an operation no result, if it gives none. */
export function objectionTo(operator: string, a: Value, b: Value): string | undefined {
  if ('/%'.includes(operator) && toNumber(b) === 0) return 'it divides by zero';
  if (typeof a === 'number' || typeof b === 'number') {
    const isAllowed = operator in ON_DOUBLES || operator in COMPARISONS;
    return isAllowed ? undefined : `${operator} needs whole numbers`;
  }
  const isShift = operator === '<<' || operator === '>>';
  return isShift && (b.value < 0 || b.value >= a.bits) ? `it shifts by ${b.value}` : undefined;
}

/** Any binary operator but && and ||. After an objection, only the result's type is right. */
export function operate(operator: string, a: Value, b: Value, int: Type): Value {
  const compare = COMPARISONS[operator];
  if (typeof a === 'number' || typeof b === 'number') {
    const [x, y] = [toNumber(a), toNumber(b)];
    return compare ? convert(Number(compare(x, y)), int) : (ON_DOUBLES[operator]?.(x, y) ?? 0);
  }
  const type = commonType(a, b);
  const [x, y] = [convert(a, type).value, convert(b, type).value];
  if (compare) return convert(Number(compare(x, y)), int);
  const calculate = ON_WHOLES[operator];
  if (calculate) return convert(calculate(x, y), type);
  const count = BigInt.asUintN(6, b.value);
  return convert(operator === '<<' ? a.value << count : a.value >> count, a);
}

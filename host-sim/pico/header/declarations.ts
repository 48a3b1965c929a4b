// The C between a header's directives. Its enumerators and constants may be a setting's value, and
// its static assertions are checked. Types and functions are passed over.
import { type Scope, cast, evaluate, isTypeWord } from './expression.js';
import { INT, type Value, convert, toNumber } from './numbers.js';
import { HeaderError, type Token, isName, spell } from './tokens.js';

const OPENS_DECLARATION =
  /^(?:static|extern|inline|typedef|struct|union|enum|void|volatile|_\w+|static_assert)$/;

/** Cuts `tokens` after each one outside all brackets that `isEnd`, which is left out. */
function split(
  tokens: readonly Token[],
  isEnd: (text: string, part: Token[]) => boolean,
): Token[][] {
  const parts: Token[][] = [];
  let part: Token[] = [];
  let depth = 0;
  for (const token of tokens) {
    if (/^[({[]$/.test(token.text)) depth++;
    if (/^[)}\]]$/.test(token.text)) depth--;
    if (depth === 0 && isEnd(token.text, part)) {
      parts.push(part);
      part = [];
    } else part.push(token);
  }
  return [...parts, part];
}

const isComma = (text: string): boolean => text === ',';
const indexOf = (tokens: readonly Token[], wanted: string): number =>
  tokens.findIndex(({ text }) => text === wanted);

function endsDeclaration(text: string, part: Token[]): boolean {
  return text === ';' || (text === '}' && part[indexOf(part, '{') - 1]?.text === ')');
}

export class Declarations implements Scope {
  readonly int = INT;
  /** A constant that cannot be worked out matters only if a setting uses it. */
  private readonly values = new Map<string, Value | Error>();

  constructor(code: readonly Token[]) {
    const declarations = split(code, endsDeclaration);
    declarations.forEach((tokens, index) => {
      const [first] = tokens;
      if (!first) return;
      const isEnded = index < declarations.length - 1;
      if (!isEnded || !(OPENS_DECLARATION.test(first.text) || isTypeWord(first.text))) {
        const example = 'a setting looks like "#define BOARD_A_PIN 15"';
        throw new HeaderError(
          first.place,
          `"${first.text.slice(0, 40)}" is out of place: ${example}`,
        );
      }
      if (/^_?static_assert$/i.test(first.text)) this.assert(first, tokens.slice(2, -1));
      else if (indexOf(tokens, 'enum') >= 0 && indexOf(tokens, '{') >= 0) this.readEnum(tokens);
      else if (indexOf(tokens, 'const') >= 0) this.readConstants(tokens);
    });
  }

  valueOf(name: string): Value | undefined {
    const value = this.values.get(name);
    if (value instanceof Error) throw value;
    return value;
  }

  private attempt(tokens: readonly Token[], type: string): Value | Error {
    try {
      return cast(evaluate(tokens, this), type);
    } catch (error) {
      return error as Error;
    }
  }

  private assert({ place }: Token, inside: Token[]): void {
    const [condition = [], message = condition] = split(inside, isComma);
    const value = this.attempt(condition, 'bool');
    if (value instanceof Error || toNumber(value) !== 0) return;
    throw new HeaderError(place, `static assertion failed: ${spell(message)}`);
  }

  private readEnum(tokens: Token[]): void {
    const list = tokens.slice(indexOf(tokens, '{') + 1, indexOf(tokens, '}'));
    let value: Value | Error = convert(-1, INT);
    for (const [name, equals, ...expression] of split(list, isComma)) {
      if (equals) value = this.attempt(expression, 'int');
      else if (!(value instanceof Error)) value = convert(toNumber(value) + 1, INT);
      if (name) this.values.set(name.text, value);
    }
  }

  private readConstants(tokens: Token[]): void {
    const start = indexOf(tokens, '=') - 1;
    if (start < 0) return;
    const type = spell(tokens.slice(0, start).filter(({ text }) => isTypeWord(text)));
    for (const [name, , ...expression] of split(tokens.slice(start), isComma)) {
      if (isName(name?.text)) this.values.set(name.text, this.attempt(expression, type));
    }
  }
}

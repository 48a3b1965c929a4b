// C's macros: defining them, and expanding them with arguments, # and ##.
import { HeaderError, type Token, isName, notUnderstood, spell } from './tokens.js';

/** A few lines of macros can expand to billions of tokens. No real header comes near these. */
const MAX_STEPS = 1_000_000;
const MAX_DEPTH = 200;
const REST = '__VA_ARGS__';
/** A compiler gives these a meaning, which would otherwise be lost in silence. */
const BUILT_IN = /^(?:_Pragma|__VA_OPT__|__COUNTER__|__LINE__|__INCLUDE_LEVEL__)$/;

interface Macro {
  readonly name: Token;
  /** Absent for a macro that takes no arguments. */
  readonly parameters?: readonly string[];
  readonly body: readonly Token[];
}

function parseMacro(name: Token, rest: readonly Token[]): Macro {
  if (rest[0]?.text !== '(' || rest[0].followsSpace) return { name, body: rest };
  const end = rest.findIndex(({ text }) => text === ')');
  const list = rest.slice(1, end).map(({ text }) => (text === '...' ? REST : text));
  if (end < 0 || !list.every((text, at) => (at % 2 ? text === ',' : isName(text)))) {
    throw new HeaderError(name.place, `put a space between ${name.text} and its value`);
  }
  return { name, parameters: list.filter(isName), body: rest.slice(end + 1) };
}

/** Takes a call's arguments off `unread`, whose next token, the last, is the opening bracket. */
function takeArguments(call: Token, parameters: readonly string[], unread: Token[]): Token[][] {
  const found: Token[][] = [[]];
  unread.pop();
  for (let depth = 0; ;) {
    const token = unread.pop();
    if (!token) throw new HeaderError(call.place, `${call.text}( lacks its closing bracket`);
    if (token.text === '(') depth++;
    if (token.text === ')' && depth-- === 0) break;
    if (token.text === ',' && depth === 0 && parameters[found.length - 1] !== REST) found.push([]);
    else found.at(-1)?.push(token);
  }
  if (parameters.length === 0 && found[0]?.length === 0) found.shift();
  if (parameters[found.length] === REST) found.push([]);
  if (found.length === parameters.length) return found;
  const counts = `${parameters.length} arguments, not ${found.length}`;
  throw new HeaderError(call.place, `${call.text} takes ${counts}`);
}

export class Macros {
  /** The names that anything has expanded or asked about. */
  readonly used = new Set<string>();
  private readonly macros = new Map<string, Macro>();
  /** A header may give these a meaning of its own. */
  private readonly defaults = new Set<string>();
  private steps = 0;

  /** The name of each macro, where it is defined. */
  get names(): Token[] {
    return Array.from(this.macros.values(), ({ name }) => name);
  }

  has(name: string): boolean {
    this.used.add(name);
    return this.macros.has(name);
  }

  /** Lets every macro defined so far be defined again. */
  keepAsDefaults(): void {
    for (const name of this.macros.keys()) this.defaults.add(name);
  }

  forgetDefaults(names: RegExp): void {
    for (const name of this.defaults) if (names.test(name)) this.undefine(name);
  }

  define(name: Token, rest: readonly Token[]): void {
    const macro = parseMacro(name, rest);
    const old = this.macros.get(name.text);
    if (old && !this.defaults.delete(name.text) && spell(old.body) !== spell(macro.body)) {
      const cause = `${name.text} was given another value at ${old.name.place}; #undef it first`;
      throw new HeaderError(name.place, cause);
    }
    this.macros.set(name.text, macro);
  }

  undefine(name: string): void {
    this.macros.delete(name);
    this.defaults.delete(name);
  }

  expand(tokens: readonly Token[], depth = 0): Token[] {
    const done: Token[] = [];
    const unread = [...tokens].reverse();
    for (let token; (token = unread.pop());) {
      if (BUILT_IN.test(token.text)) throw notUnderstood(token, token.text);
      const macro = token.hidden?.has(token.text) ? undefined : this.macros.get(token.text);
      if (!macro || (macro.parameters && unread.at(-1)?.text !== '(')) {
        done.push(token);
        continue;
      }
      this.used.add(token.text);
      const hidden = new Set(token.hidden).add(token.text);
      this.spend(token, depth > MAX_DEPTH ? Infinity : hidden.size);
      const values = macro.parameters ? takeArguments(token, macro.parameters, unread) : [];
      for (const part of this.substitute(macro, values, depth).reverse()) {
        this.spend(token, part.hidden?.size ?? 0);
        const all = part.hidden ? new Set([...part.hidden, ...hidden]) : hidden;
        unread.push({ ...part, place: token.place, hidden: all });
      }
    }
    return done;
  }

  private spend(on: Token, steps: number): void {
    this.steps += steps;
    if (this.steps > MAX_STEPS) throw new HeaderError(on.place, 'the macros expand without end');
  }

  private substitute(
    { name, parameters = [], body }: Macro,
    values: Token[][],
    depth: number,
  ): Token[] {
    const valueOf = (token?: Token): Token[] | undefined =>
      values[parameters.indexOf(token?.text ?? '')];
    const result: Token[] = [];
    let wasEmpty = false;
    body.forEach((token, at) => {
      const [before, after] = [body[at - 1]?.text, body[at + 1]];
      if (token.text === '##' || (token.text === '#' && valueOf(after))) return;
      const value = valueOf(token);
      let parts = value ?? [token];
      if (value && before === '#') parts = [{ ...token, text: JSON.stringify(spell(value)) }];
      else if (value && before !== '##' && after?.text !== '##')
        parts = this.expand(value, depth + 1);
      this.spend(name, spell(value ?? []).length + spell(parts).length);

      const left = before === '##' && !wasEmpty && parts[0] ? result.pop() : undefined;
      parts.forEach((part, index) => {
        result.push(left && index === 0 ? { ...left, text: left.text + part.text } : part);
      });
      wasEmpty = parts.length === 0 && (before !== '##' || wasEmpty);
    });
    return result;
  }
}

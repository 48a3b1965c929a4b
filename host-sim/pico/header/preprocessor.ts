// C's directives: #define, #if, #include and their kin.
import { evaluate } from './expression.js';
import { Macros } from './macros.js';
import { type Type, convert, toNumber } from './numbers.js';
import { HeaderError, type Token, isName, linesOf, notUnderstood, spell } from './tokens.js';

export interface Source {
  /** As messages should name it. One file always has the same path. */
  readonly path: string;
  readonly text: string;
}

/** Finds the file that `from` includes by `name`, if there is one. */
export type FindInclude = (name: string, from: Source) => Source | undefined;

const MAX_INCLUDES = 64;
const WIDEST: Type = { bits: 64, isSigned: true };
/** The C library's and the SDK's headers. What a board could want of them is defined already. */
const LIBRARY_HEADER = /^(?:pico\/|hardware\/|(?:pico|std\w+|assert|limits)\.h$)/;
const SDK_BOARD = /^boards\/\w+\.h$/;
const SDK_PICO = /^boards\/pico2?(?:_w)?\.h$/;
/** The Pico's own pins, which another of the SDK's boards has elsewhere. */
const PICO_PIN = /^PICO_(?:DEFAULT_|\w+_PIN$)/;
/** Those that can change no value. Any other is refused. */
const IDLE_PRAGMA =
  /^(?:(?:GCC|clang) (?!poison|error)\w+|STDC|message|mark|(?:end)?region|pack|weak)\b/;

interface Branch {
  readonly opening: Token;
  /** Whether its lines count, whether an earlier branch's did, and whether it is the #else. */
  isLive: boolean;
  isSettled: boolean;
  isLast: boolean;
}

export class Preprocessor {
  readonly macros = new Macros();
  /** All that is not a directive, with its macros expanded. */
  readonly code: Token[] = [];
  readonly warnings: string[] = [];
  private readonly readOnce = new Set<string>();
  private includes = 0;

  constructor(private readonly findInclude: FindInclude) {}

  read(source: Source): void {
    const branches: Branch[] = [];
    let pending: Token[] = [];
    const flush = (): void => {
      for (const token of this.macros.expand(pending)) this.code.push(token);
      pending = [];
    };
    for (const line of linesOf(source.text, source.path)) {
      const isLive = branches.at(-1)?.isLive ?? true;
      const [hash, directive, ...rest] = line;
      if (hash?.text !== '#') {
        if (isLive) for (const token of line) pending.push(token);
      } else if (directive) {
        flush();
        if (/^(?:(?:el)?if(?:n?def)?|else|endif)$/.test(directive.text)) {
          this.branch(directive, rest, branches, source);
        } else if (isLive) this.obey(directive, rest, source);
      }
    }
    flush();
    const open = branches.pop()?.opening;
    if (open) throw new HeaderError(open.place, `this #${open.text} has no #endif`);
  }

  private branch(directive: Token, rest: Token[], branches: Branch[], source: Source): void {
    const { text, place } = directive;
    if (text.startsWith('if')) {
      const isSettled = branches.at(-1)?.isLive === false;
      branches.push({ opening: directive, isLive: false, isSettled, isLast: false });
    }
    const branch = text === 'endif' ? branches.pop() : branches.at(-1);
    if (!branch) throw new HeaderError(place, `this #${text} has no #if`);
    if (text === 'endif') return;
    if (branch.isLast) throw new HeaderError(place, `this #${text} follows an #else`);
    branch.isLast = text === 'else';
    branch.isLive = !branch.isSettled && (branch.isLast || this.holds(directive, rest, source));
    branch.isSettled ||= branch.isLive;
  }

  private holds(directive: Token, condition: Token[], source: Source): boolean {
    if (directive.text.endsWith('def')) {
      return this.macros.has(nameAfter(directive, condition).text) !== /ndef/.test(directive.text);
    }
    const tokens = this.macros.expand(this.answerQuestions(condition, source));
    const call = tokens.find(({ text }, at) => isName(text) && tokens[at + 1]?.text === '(');
    if (call) throw notUnderstood(call, `${call.text}()`);
    try {
      return toNumber(evaluate(tokens, { int: WIDEST, valueOf: () => convert(0, WIDEST) })) !== 0;
    } catch (error) {
      const cause = `cannot work out this #${directive.text}: ${(error as Error).message}`;
      throw new HeaderError(directive.place, cause);
    }
  }

  /** Puts 1 or 0 in the place of each `defined` and `__has_include`, with its operand. */
  private answerQuestions(condition: Token[], source: Source): Token[] {
    const answered: Token[] = [];
    const unread = [...condition].reverse();
    for (let token; (token = unread.pop());) {
      if (token.text !== 'defined' && token.text !== '__has_include') {
        answered.push(token);
        continue;
      }
      const end = unread.at(-1)?.text === '(' ? lastIndexOf(unread, ')') : unread.length - 1;
      const operand = unread.splice(Math.max(end, 0)).reverse();
      const inside = operand.length > 1 ? operand.slice(1, -1) : operand;
      const isSo =
        token.text === 'defined'
          ? this.macros.has(nameAfter(token, inside).text)
          : this.exists(this.fileNamed(token, inside), source);
      answered.push({ ...token, text: isSo ? '1' : '0' });
    }
    return answered;
  }

  private obey(directive: Token, rest: Token[], source: Source): void {
    switch (directive.text) {
      case 'define':
        return this.macros.define(nameAfter(directive, rest), rest.slice(1));
      case 'undef':
        return this.macros.undefine(nameAfter(directive, rest).text);
      case 'include':
        return this.include(directive, rest, source);
      case 'pragma':
        if (rest[0]?.text === 'once') return void this.readOnce.add(source.path);
        if (rest.length === 0 || IDLE_PRAGMA.test(spell(rest))) return;
        throw notUnderstood(directive, `#pragma ${spell(rest).replace(/\s*\(.*/, '')}`);
      case 'warning':
        return void this.warnings.push(`${directive.place}: ${spell(rest)}`);
      case 'error':
        throw new HeaderError(directive.place, `#error ${spell(rest)}`);
      case 'line':
      case 'ident':
        return;
      default:
        throw notUnderstood(directive, `#${directive.text}`);
    }
  }

  private fileNamed(asker: Token, operand: Token[]): string {
    if (++this.includes > MAX_INCLUDES) {
      throw new HeaderError(asker.place, `more than ${MAX_INCLUDES} files are included`);
    }
    const quoted = spell(isName(operand[0]?.text) ? this.macros.expand(operand) : operand);
    const [, name] = /^["<](.+)[">]$/.exec(quoted) ?? [];
    if (name === undefined) throw new HeaderError(asker.place, 'the file must be in quotes');
    return name;
  }

  private exists(name: string, from: Source): boolean {
    return LIBRARY_HEADER.test(name) || SDK_PICO.test(name) || !!this.findInclude(name, from);
  }

  /** A file of the user's counts, whatever its name. Only in its absence is a name the SDK's. */
  private include(directive: Token, operand: Token[], from: Source): void {
    const name = this.fileNamed(directive, operand);
    const source = this.findInclude(name, from);
    const isLibrary = LIBRARY_HEADER.test(name) || SDK_PICO.test(name);
    if (source && !(isLibrary && source.path === from.path)) {
      if (!this.readOnce.has(source.path)) this.read(source);
    } else if (!isLibrary) this.passOver(name, directive, operand);
  }

  private passOver(name: string, { place }: Token, operand: Token[]): void {
    const lack = `cannot find ${spell(operand)}`;
    // The firmware's own constants.h was within a header's reach when a compiler read them.
    const isKnown = SDK_BOARD.test(name) || name === 'constants.h';
    if (!isKnown && operand[0]?.text !== '<') throw new HeaderError(place, lack);
    if (SDK_BOARD.test(name)) this.macros.forgetDefaults(PICO_PIN);
    if (isKnown) this.warnings.push(`${place}: ${lack}, so it is passed over`);
  }
}

function lastIndexOf(tokens: readonly Token[], text: string): number {
  let at = tokens.length - 1;
  while (at >= 0 && tokens[at]?.text !== text) at--;
  return at;
}

function nameAfter(word: Token, [name]: readonly Token[]): Token {
  if (name && isName(name.text)) return name;
  throw new HeaderError(word.place, `"${word.text}" must be followed by a name`);
}

// An AssemblyScript transform for the calls declared in assembly/macros.d.ts. Text and art are
// written where they read best, and packed here, so the module spends no code on unpacking.
import {
  ArrayLiteralExpression,
  CallExpression,
  type Expression,
  IdentifierExpression,
  Node,
  type Parser,
  Source,
  StringLiteralExpression,
  Tokenizer,
  VariableStatement,
} from 'assemblyscript';
import { type PackedArt, packArt } from './pack-art.js';
import { expandCourse } from './pack-course.js';
import { expandMusic } from './pack-music.js';
import { TablePacker, mistake } from './tables.js';

const ART_FOLDER = new URL('../../../assembly/art/', import.meta.url);

function named<T>(things: Map<string, T>, name: string): T {
  const thing = things.get(name);
  if (thing === undefined) throw new Error(`there is no "${name}" in assembly/art/`);
  return thing;
}

function asciiOf(text: string): number[] {
  if (!/^[ -~]*$/.test(text)) throw new Error(`the text "${text}" is not plain ASCII`);
  return [...Buffer.from(text, 'ascii'), 0];
}

/** The source of the constant that a macro stands for, or null if the name is no macro's. */
function expand(art: PackedArt, macro: string, argument: string): string | null {
  switch (macro) {
    case 'text':
      return `memory.data<u8>([${asciiOf(argument).join()}])`;
    case 'glyph':
      return String(named(art.glyphNumbers, argument));
    case 'ink':
      return String(named(art.inkNumbers, argument) << 8);
    case 'art':
      return `memory.data<u8>([${named(art.blocks, argument).bytes.join()}], 4)`;
    case 'course':
      return expandCourse(argument);
    case 'artCount':
      return String(named(art.blocks, argument).count);
    default:
      return expandMusic(macro, argument);
  }
}

/** Replaces nodes below `parent` wherever `replace` gives another. */
export function rewrite(parent: object, replace: (node: Node) => Node | null): void {
  for (const [key, child] of Object.entries(parent) as [string, unknown][]) {
    if (child instanceof Source || !(child instanceof Node || Array.isArray(child))) continue;
    const replacement = child instanceof Node ? replace(child) : null;
    if (replacement) Reflect.set(parent, key, replacement);
    else rewrite(child, replace);
  }
}

function callOf(node: Node | null, name: string): CallExpression | undefined {
  const isCall = node instanceof CallExpression && node.expression instanceof IdentifierExpression;
  return isCall && node.expression.range.toString() === name ? node : undefined;
}

/** The lengths of the constants that are packed arrays, for `countOf`. */
function packedLengths(sources: readonly Source[]): Map<string, number[]> {
  const lengths = new Map<string, number[]>();
  const declarations = sources
    .flatMap(({ statements }) => statements)
    .flatMap((statement) => (statement instanceof VariableStatement ? statement.declarations : []));
  for (const { name, initializer } of declarations) {
    const array = callOf(initializer, 'pack')?.args[0];
    if (!(array instanceof ArrayLiteralExpression)) continue;
    lengths.set(name.text, [...(lengths.get(name.text) ?? []), array.elementExpressions.length]);
  }
  return lengths;
}

export default class Macros {
  afterParse(parser: Parser): void {
    const art = packArt(ART_FOLDER);
    const sources = parser.sources.filter((source) => !source.isLibrary);
    const tables = new TablePacker(sources);
    const lengths = packedLengths(sources);

    const constantFor = (call: CallExpression): string | null => {
      const [argument] = call.args;
      if (!argument || !(call.expression instanceof IdentifierExpression)) return null;
      const macro = call.expression.text;
      if (macro === 'pack') return tables.pack(call.typeArguments?.[0], argument);
      if (macro === 'countOf') {
        const [length, another] = lengths.get(argument.range.toString()) ?? [];
        if (length !== undefined && another === undefined) return String(length);
        throw mistake(argument, 'countOf takes the name of exactly one packed array');
      }
      return argument instanceof StringLiteralExpression
        ? expand(art, macro, argument.value)
        : null;
    };
    const replace = (node: Node): Expression | null => {
      const constant = node instanceof CallExpression ? constantFor(node) : null;
      if (constant === null) return null;
      const { source, start } = node.range;
      // The blank lines keep the compiler's messages pointing at the macro's own line.
      const code = '\n'.repeat(source.lineAt(start) - 1) + constant;
      const part = new Source(source.sourceKind, source.normalizedPath, code);
      const holder = [parser.parseExpression(new Tokenizer(part))];
      rewrite(holder, replace);
      return holder[0] ?? null;
    };
    // Tables are packed from their source text, so they go first, while that is all there is.
    for (const { statements } of sources) {
      rewrite(statements, (node) => (callOf(node, 'pack') ? replace(node) : null));
    }
    for (const { statements } of sources) rewrite(statements, replace);
  }
}

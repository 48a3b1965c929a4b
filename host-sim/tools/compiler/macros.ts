// An AssemblyScript transform for the calls declared in assembly/macros.d.ts. Text and art are
// written where they read best, and packed here, so the module spends no code on unpacking.
import {
  CallExpression,
  type Expression,
  IdentifierExpression,
  Node,
  type Parser,
  Source,
  StringLiteralExpression,
  Tokenizer,
} from 'assemblyscript';
import { type PackedArt, packArt } from './pack-art.js';
import { expandMusic } from './pack-music.js';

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

export default class Macros {
  afterParse(parser: Parser): void {
    const art = packArt(ART_FOLDER);
    for (const source of parser.sources) {
      if (source.isLibrary) continue;
      rewrite(source.statements, (node): Expression | null => {
        if (!(node instanceof CallExpression)) return null;
        const [argument] = node.args;
        if (!(node.expression instanceof IdentifierExpression)) return null;
        if (!(argument instanceof StringLiteralExpression)) return null;
        const constant = expand(art, node.expression.text, argument.value);
        if (constant === null) return null;
        const part = new Source(source.sourceKind, source.normalizedPath, constant);
        return parser.parseExpression(new Tokenizer(part));
      });
    }
  }
}

// Works out constant expressions before the compiler runs, for the checks on a table's rows.
import { runInNewContext } from 'node:vm';
import { EnumDeclaration, type Node, type Source, VariableStatement } from 'assemblyscript';

/** From a name, such as `Rule.Hold`, to the source of its value. */
export type Definitions = ReadonlyMap<string, string>;

const NAME = /(?<![\w.])[a-z_]\w*(\.\w+)?/gi;

export const sourceOf = (node: Node): string => node.range.toString();

function membersOf({ name, values }: EnumDeclaration): [string, string][] {
  const names = values.map((member) => member.name.text);
  const inFull = (word: string): string => (names.includes(word) ? `${name.text}.${word}` : word);
  return values.map((member, index) => {
    const counted = index === 0 ? '0' : `${names[index - 1]} + 1`;
    const value = member.initializer ? sourceOf(member.initializer) : counted;
    return [inFull(member.name.text), value.replace(NAME, inFull)];
  });
}

/** The members of the enums, and the constants. */
export function definitionsIn(sources: readonly Source[]): Definitions {
  const entries = sources
    .flatMap(({ statements }) => statements)
    .flatMap((statement): [string, string][] => {
      if (statement instanceof EnumDeclaration) return membersOf(statement);
      if (!(statement instanceof VariableStatement)) return [];
      return statement.declarations.flatMap(({ name, initializer }) =>
        initializer ? [[name.text, sourceOf(initializer)]] : [],
      );
    });
  return new Map(entries);
}

export function evaluate(expression: string, definitions: Definitions): unknown {
  const expand = (source: string): string =>
    source.replace(NAME, (name) => {
      const value = definitions.get(name);
      return value === undefined ? name : `(${expand(value)})`;
    });
  return runInNewContext(expand(expression));
}

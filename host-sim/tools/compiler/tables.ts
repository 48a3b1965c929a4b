// The `pack` macro: object and array literals, checked against their classes and laid out as data.
import {
  ArrayLiteralExpression,
  ClassDeclaration,
  EnumDeclaration,
  type Expression,
  FalseExpression,
  FieldDeclaration,
  IntegerLiteralExpression,
  NamedTypeNode,
  type Node,
  ObjectLiteralExpression,
  type Source,
  StringLiteralExpression,
  TrueExpression,
  type TypeNode,
} from 'assemblyscript';
import { type Definitions, definitionsIn, evaluate, sourceOf } from './constants.js';

/** For each type that a List may hold, how many of it fill the word of the count. */
const NARROW_TYPES = new Map([
  ['u8', 4],
  ['i8', 4],
  ['u16', 2],
  ['i16', 2],
]);
const UNPACKABLE_FIELDS = new Set([...NARROW_TYPES.keys(), 'bool', 'i64', 'u64', 'f32', 'f64']);

export function mistake(node: Node, message: string): Error {
  const { source, start } = node.range;
  return new Error(`${source.normalizedPath}:${source.lineAt(start)}: ${message}`);
}

function named(type: TypeNode | null | undefined, at: Node): NamedTypeNode {
  if (type instanceof NamedTypeNode) return type;
  throw mistake(at, 'a type is missing here');
}

const nameOf = (type: NamedTypeNode): string => type.name.identifier.text;

function argumentsOf(field: FieldDeclaration, rule: string): Expression[] | undefined {
  const decorator = field.decorators?.find(({ name }) => sourceOf(name) === `@${rule}`);
  return decorator && (decorator.args ?? []);
}

/** The arguments of a field's decorator, or undefined if it has none of that name. */
function ruleOf(field: FieldDeclaration, rule: string): number[] | undefined {
  return argumentsOf(field, rule)?.map((argument) => Number(sourceOf(argument)));
}

function checkValue(field: FieldDeclaration, value: Expression): void {
  const [longest = Infinity] = ruleOf(field, 'longest') ?? [];
  if (value instanceof StringLiteralExpression && value.value.length > longest) {
    throw mistake(value, `${field.name.text} has room for ${longest} characters`);
  }
  const [least = -Infinity, most = Infinity] = ruleOf(field, 'range') ?? [];
  if (!(value instanceof IntegerLiteralExpression)) return;
  const number = Number(sourceOf(value).replaceAll('_', ''));
  if (number < least || number > most) {
    throw mistake(value, `${field.name.text} must be from ${least} to ${most}`);
  }
}

/** Turns literals into the source of constants. */
export class TablePacker {
  private readonly declarations = new Map<string, (ClassDeclaration | EnumDeclaration)[]>();

  private readonly definitions: Definitions;

  constructor(sources: readonly Source[]) {
    this.definitions = definitionsIn(sources);
    for (const statement of sources.flatMap(({ statements }) => statements)) {
      if (!(statement instanceof ClassDeclaration || statement instanceof EnumDeclaration))
        continue;
      const name = statement.name.text;
      this.declarations.set(name, [...(this.declarations.get(name) ?? []), statement]);
    }
  }

  pack(type: TypeNode | undefined, value: Expression): string {
    const packed = named(type, value);
    return `changetype<${sourceOf(packed)}>(${this.word(packed, value)})`;
  }

  /** A number or an address. */
  private word(type: NamedTypeNode, value: Expression): string {
    if (value instanceof TrueExpression) return '1';
    if (value instanceof FalseExpression) return '0';
    if (value instanceof StringLiteralExpression) {
      if (nameOf(type) === 'Text') return `text(${sourceOf(value)})`;
      throw mistake(value, `this must be of type ${sourceOf(type)}, not text`);
    }
    if (value instanceof ObjectLiteralExpression) {
      return `memory.data<i32>([${this.rows(type, [value]).join()}])`;
    }
    if (value instanceof ArrayLiteralExpression) return this.counted(type, value);
    return `changetype<i32>(${sourceOf(value)})`;
  }

  /** The count stands in the word before the first element. */
  private counted(type: NamedTypeNode, array: ArrayLiteralExpression): string {
    if (!['Rows', 'List'].includes(nameOf(type))) {
      throw mistake(array, `this must be of type ${sourceOf(type)}, not an array`);
    }
    const values = array.elementExpressions;
    const element = named(type.typeArguments?.[0], array);
    const inWord = NARROW_TYPES.get(nameOf(element));
    if (inWord !== undefined) {
      const count = Array.from({ length: inWord }, (_, part) => {
        return `<${nameOf(element)}>${values.length >> ((part * 32) / inWord)}`;
      });
      // A plain number is left uncast, so that the compiler refuses one that is too large.
      const narrowed = (value: Expression): string =>
        value instanceof IntegerLiteralExpression
          ? sourceOf(value)
          : `<${nameOf(element)}>(${sourceOf(value)})`;
      const elements = [...count, ...values.map(narrowed)];
      return `(memory.data<${nameOf(element)}>([${elements.join()}], 4) + 4)`;
    }
    const words =
      nameOf(type) === 'Rows'
        ? this.rows(element, values)
        : values.map((value) => this.word(element, value));
    return `(memory.data<i32>([${[values.length, ...words].join()}]) + 4)`;
  }

  /** One in the same file comes first, since two files may use one name. */
  private declared(name: string, at: Node): ClassDeclaration | EnumDeclaration | undefined {
    const found = this.declarations.get(name) ?? [];
    const local = found.find(({ range }) => range.source === at.range.source);
    if (!local && found.length > 1) throw mistake(at, `more than one file declares ${name}`);
    return local ?? found[0];
  }

  private fieldsOf(type: NamedTypeNode): FieldDeclaration[] {
    const declaration = this.declared(nameOf(type), type);
    if (!(declaration instanceof ClassDeclaration)) {
      throw mistake(type, `${nameOf(type)} is no class, so it has no fields`);
    }
    const fields = declaration.members.filter((member) => member instanceof FieldDeclaration);
    const odd = fields.find((field) => UNPACKABLE_FIELDS.has(nameOf(named(field.type, field))));
    if (odd) throw mistake(odd, 'each field of a packed class must take 32 bits');
    return fields;
  }

  private rows(type: NamedTypeNode, rows: readonly Expression[]): string[] {
    const fields = this.fieldsOf(type);
    const table = rows.map((row) => this.valuesOf(type, fields, row));
    fields.forEach((field, index) => {
      const column = table.flatMap((values) => values[index] ?? []);
      if (ruleOf(field, 'unique')) checkUnique(field, column);
      if (ruleOf(field, 'inOrder')) this.checkOrder(field, column);
    });
    return table.flatMap((values) =>
      values.map((value, index) => this.word(named(fields[index]?.type, value), value)),
    );
  }

  /** A field that the row leaves out takes the value that its class declares. */
  private valuesOf(type: NamedTypeNode, fields: FieldDeclaration[], row: Expression): Expression[] {
    if (!(row instanceof ObjectLiteralExpression)) {
      throw mistake(row, `a row of ${nameOf(type)} must be an object literal`);
    }
    const names = fields.map(({ name }) => name.text);
    const given = row.names.map(({ text }) => text);
    row.names.forEach((name, index) => {
      if (given.indexOf(name.text) < index) throw mistake(name, `${name.text} is given twice`);
      if (names.includes(name.text)) return;
      throw mistake(name, `${nameOf(type)} has no ${name.text}; it has ${names.join(', ')}`);
    });
    const values = fields.map((field) => {
      const value = row.values[given.indexOf(field.name.text)] ?? field.initializer;
      if (!value) throw mistake(row, `this ${nameOf(type)} lacks its ${field.name.text}`);
      checkValue(field, value);
      return value;
    });
    this.checkNeeds(fields, values, row);
    return values;
  }

  /** A field's `@needs(condition, 'why')` may name any field of the row. */
  private checkNeeds(fields: FieldDeclaration[], values: Expression[], row: Expression): void {
    for (const field of fields) {
      const [condition, why] = argumentsOf(field, 'needs') ?? [];
      if (!condition || !(why instanceof StringLiteralExpression)) continue;
      const definitions = new Map(this.definitions);
      values.forEach((value, index) =>
        definitions.set(fields[index]?.name.text ?? '', sourceOf(value)),
      );
      if (!evaluate(sourceOf(condition), definitions)) throw mistake(row, why.value);
    }
  }

  /** A table that is indexed by an enum has one row for each member, in the same order. */
  private checkOrder(field: FieldDeclaration, column: Expression[]): void {
    const name = nameOf(named(field.type, field));
    const declaration = this.declared(name, field);
    if (!(declaration instanceof EnumDeclaration)) throw mistake(field, `${name} is no enum`);
    const wanted = declaration.values.map((member) => `${name}.${member.name.text}`);
    column.forEach((value, index) => {
      if (sourceOf(value) === wanted[index]) return;
      throw mistake(value, `the row for ${wanted[index] ?? 'nothing more'} belongs here`);
    });
    const lacking = wanted[column.length];
    if (lacking) throw mistake(column.at(-1) ?? field, `a row for ${lacking} must follow`);
  }
}

function checkUnique(field: FieldDeclaration, column: Expression[]): void {
  const seen = new Set<unknown>();
  for (const value of column) {
    const written = sourceOf(value).replaceAll('_', '');
    const key = value instanceof IntegerLiteralExpression ? Number(written) : sourceOf(value);
    if (seen.has(key)) throw mistake(value, `another row has the ${field.name.text} ${written}`);
    seen.add(key);
  }
}

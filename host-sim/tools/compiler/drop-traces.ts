// An AssemblyScript transform that takes out each call of `trace`, as `noAssert` does for `assert`.
// The Pico has nowhere to print, so only a debug build keeps them.
import {
  CallExpression,
  ExpressionStatement,
  IdentifierExpression,
  Node,
  type Parser,
} from 'assemblyscript';
import { rewrite } from './macros.js';

function isTrace(node: Node): boolean {
  const call = node instanceof ExpressionStatement ? node.expression : undefined;
  const callee = call instanceof CallExpression ? call.expression : undefined;
  return callee instanceof IdentifierExpression && callee.text === 'trace';
}

export class DropTraces {
  afterParse(parser: Parser): void {
    for (const source of parser.sources.filter(({ isLibrary }) => !isLibrary)) {
      rewrite(source.statements, (node) =>
        isTrace(node) ? Node.createEmptyStatement(node.range) : null,
      );
    }
  }
}

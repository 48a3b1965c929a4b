import { test } from 'node:test';
import { randomProgram } from './random-program.js';
import { TestCart } from './run-cart.js';
import { stackProgram } from './stack-program.js';

/** Adds two tests for each seed. */
export function compareRandomPrograms(firstSeed: number, count: number): void {
  for (let seed = firstSeed; seed < firstSeed + count; seed++) {
    test(`random program ${seed}, whose constants look like addresses, gives Node's result`, () => {
      new TestCart(randomProgram({ seed, functions: 6, statements: 8 })).assertRuns();
    });
    const depth = seed % 4 === 0 ? 60 : 6;
    test(`multi-value program ${seed}, ${depth} blocks deep, gives Node's result`, () => {
      new TestCart(stackProgram(seed, depth)).assertRuns();
    });
  }
}

// The interpreter against Node. PROGRAMS=500 tries more, as `make soak` does.
import { test } from 'node:test';
import { randomProgram } from './support/random-program.js';
import { TestCart } from './support/run-cart.js';

const PROGRAMS = Number(process.env['PROGRAMS'] ?? 8);

for (let seed = 1; seed <= PROGRAMS; seed++) {
  test(`random program ${seed}, whose constants look like addresses, gives Node's result`, () => {
    new TestCart(randomProgram({ seed, functions: 6, statements: 8 })).assertRuns();
  });
}

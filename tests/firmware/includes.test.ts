// The firmware can be read from the bottom up: no file and no folder depends on one that needs it.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path/posix';
import { test } from 'node:test';

/** What each folder may include, beside itself. */
const BENEATH: Record<string, string[]> = {
  module: [],
  storage: ['module'],
  usb: ['module', 'storage'],
  shim: ['module', 'storage', 'usb'],
  wasm3: ['module', 'storage'],
  'wasm3-stock': ['module'],
};

const files = readdirSync('boards', { recursive: true, encoding: 'utf8' }).filter((path) =>
  /\/.*\.([chS]|inc)$/.test(path),
);

/** Those of our files that `file` includes. */
function includesOf(file: string): string[] {
  const names = readFileSync(`boards/${file}`, 'utf8').matchAll(/^\s*#\s*include "(.*)"/gm);
  return [...names].flatMap(
    ([, name = '']) => [join(dirname(file), name), name].find((path) => files.includes(path)) ?? [],
  );
}

/** A source and its header are one unit. */
const unitOf = (file: string): string => join(dirname(file), basename(file).replace(/\..*/, ''));

test('a folder includes only those beneath it', () => {
  const crossings = files.flatMap((file) =>
    includesOf(file)
      .filter((included) => dirname(included) !== dirname(file))
      .map((included) => ({ file, included })),
  );
  assert.ok(crossings.length > 10, 'the includes were not found');
  assert.deepEqual(
    crossings.filter(({ file, included }) => !BENEATH[dirname(file)]?.includes(dirname(included))),
    [],
  );
});

test('no chain of includes comes back to the unit that it began in', () => {
  const clear = new Set<string>();
  const follow = (unit: string, chain: string[]): void => {
    assert.ok(!chain.includes(unit), `a circle: ${[...chain, unit].join(' > ')}`);
    if (clear.has(unit)) return;
    const needed = files.filter((file) => unitOf(file) === unit).flatMap(includesOf);
    for (const next of needed.map(unitOf)) if (next !== unit) follow(next, [...chain, unit]);
    clear.add(unit);
  };
  for (const file of files) follow(unitOf(file), []);
});

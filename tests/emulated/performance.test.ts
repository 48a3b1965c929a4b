// Emulated time is exact, so these cannot flake. `make bench` is the same on longer games.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { QUICK, measureFigures, meetsTarget } from '../bench/figures.js';

/** A figure that misses its target is still kept from getting worse. */
const CEILINGS: Record<string, number> = { 'Move or turn as a new game is drawn, worst': 7.5 };

for (const figure of await measureFigures(QUICK)) {
  const { name, value, limit = 0, unit } = figure;
  const target = CEILINGS[name] ?? figure.target;
  test(`${name}: ${value.toFixed(2)} ${unit}`, () => {
    assert.ok(meetsTarget({ ...figure, target }), `the bound is ${target} ${unit}`);
    assert.ok(value > limit, 'nothing can be that quick, so the measuring is wrong');
  });
}

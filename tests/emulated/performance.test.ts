// Emulated time is exact, so these cannot flake. `make bench` is the same on longer games.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { meetsTarget } from '../bench/figure.js';
import { QUICK, measureFigures } from '../bench/figures.js';

const figures = [];
for await (const figure of measureFigures(QUICK)) figures.push(figure);

for (const figure of figures) {
  const { name, value, target, limit = 0, unit } = figure;
  test(`${name}: ${value.toFixed(2)} ${unit}`, () => {
    assert.ok(meetsTarget(figure), `the target is ${target} ${unit}`);
    assert.ok(value > limit, 'nothing can be that quick, so the measuring is wrong');
  });
}

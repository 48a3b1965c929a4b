// tetris-fumen is an outside opinion on SRS shapes and on what a clear leaves.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Field, Mino } from 'tetris-fumen';
import * as abi from '../../assembly/interface.js';
import { Player, seededRandom } from './support.js';

const ROTATIONS = ['spawn', 'right', 'reverse', 'left'] as const;

/** Fumen's piece of this kind and rotation that covers exactly these cells. */
function minoAt(type, rotation, cells: number[][]) {
  const key = (list: number[][]) => list.map(String).sort().join(' ');
  const mino = cells
    .map(([x, y]) => Mino.from({ type, rotation, x, y }))
    .find((each) => key(each.positions().map(({ x, y }) => [x, y])) === key(cells));
  assert.ok(mino, `${type} ${rotation} does not have the cells ${key(cells)}`);
  return mino;
}

test('tetris-fumen agrees on shapes, drops and clears over random games', () => {
  const shapes = new Set();
  let lines = 0;
  for (let seed = 0; seed < 400; seed++) {
    const random = seededRandom(seed);
    const rows = Array.from({ length: 8 }, () => (random(4) ? '###....###' : '###...####'));
    const field = Field.create(rows.join('').replaceAll('#', 'X').replaceAll('.', '_'));
    const game = new Player();
    game.start({ mode: 'zen', seed, field: rows });
    while (game.report().field.length < 15 && game.report().pieces < 40) {
      const turns = random(4);
      game.tap(...Array(turns).fill(abi.ACTION_TURN_CW));
      game.tap(...Array(random(3)).fill(random(2) ? abi.ACTION_LEFT : abi.ACTION_RIGHT));
      const { kind, cells } = game.report().piece!;
      field.put(minoAt(kind, ROTATIONS[turns], cells));
      field.clearLine();
      game.holdFor(abi.ACTION_HARD_DROP, 200);
      const theirs = field.str({ garbage: false }).replaceAll('X', '#').replaceAll('_', '.');
      assert.equal(game.report().field.join('\n'), theirs);
      shapes.add(kind + turns);
    }
    lines += game.report().lines;
  }
  assert.equal(shapes.size, 28);
  assert.ok(lines > 50, `only ${lines} lines`);
});

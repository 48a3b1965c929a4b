import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import * as abi from '../../assembly/interface.js';
import type { Report } from '../../host-sim/module/records.js';
import { A, MODE_NAMES, Player, countCells, seededRandom } from './support.js';

const RUNS = { seed: 20261225, numRuns: 60 };

const action = fc.nat(7).map((bit) => abi.ACTION_LEFT << bit);
const wait = fc.oneof(fc.nat(40), fc.nat(700));
/** Each edge is a wait, then a bit that flips. */
const edgesOf = (bit: fc.Arbitrary<number>) =>
  fc.array(fc.tuple(wait, bit), { minLength: 100, maxLength: 400 });

/** Rows that one piece can finish, so that random play clears some. */
const start = fc
  .record({
    mode: fc.constantFrom(...MODE_NAMES.filter((name) => name !== 'zen')),
    seed: fc.nat(),
    level: fc.constantFrom(1, 8, 20),
    rows: fc.nat(8),
  })
  .map(({ rows, ...request }) => {
    const side = { pico: '#######', combo: '#' }[request.mode] ?? '####';
    return { ...request, field: Array<string>(rows).fill(`${side}..${side}`) };
  });

/** Calls `check` across every deadline and every edge of a game. */
function checkEachStep(check: (before: Report, after: Report, game: Player, held: number) => void) {
  const seen = { locks: 0, lines: 0 };
  fc.assert(
    fc.property(start, edgesOf(action), (request, edges) => {
      const game = new Player();
      game.start(request);
      let before = game.report();
      const step = (nowMs: number, pressed: number) => {
        game.update(nowMs, game.held ^ pressed);
        const after = game.report();
        check(before, after, game, game.held & pressed);
        before = after;
      };
      for (const [waitMs, bit] of edges) {
        const atMs = game.nowMs + waitMs;
        while (game.deadlineMs < atMs) step(game.deadlineMs, 0);
        step(atMs, 0);
        step(atMs, bit);
      }
      seen.locks += before.pieces;
      seen.lines += before.lines;
    }),
    RUNS,
  );
  assert.ok(seen.locks > 500 && seen.lines > 10, JSON.stringify(seen));
}

const cellAt = ({ field }: Report, x: number, y: number) => field.at(-1 - y)?.[x] ?? '.';

test('settled cells change only by a lock, a clear or a rising row', () => {
  checkEachStep((before, after) => {
    if (after.mode === 'survival' && after.score > before.score) return;
    if (after.pieces > before.pieces) {
      assert.equal(countCells(after.field), countCells(before.field) + 4);
      before.field.toReversed().forEach((row, y) => {
        [...row].forEach((cell, x) => cell === '.' || assert.equal(cellAt(after, x, y), cell));
      });
    } else if (before.phase === 'clearing' && after.field.every((row) => row.includes('.'))) {
      assert.deepEqual(
        after.field,
        before.field.filter((row) => row.includes('.')),
      );
    } else {
      assert.deepEqual(after.field, before.field);
    }
  });
});

test('nothing is written outside the field, and the piece overlaps nothing', () => {
  checkEachStep((_, after, game) => {
    const { width, height } = game.modes.find(({ name }) => name === after.mode)!;
    const array = game.memory.subarray(abi.REPORT_FIELD, abi.REPORT_FIELD + 23 * 16);
    assert.equal(array.filter(Boolean).length, countCells(after.field));
    assert.ok(after.field.length <= height);
    for (const [x, y] of after.piece?.cells ?? []) {
      assert.ok(x >= 0 && x < width && y >= 0 && y < height && cellAt(after, x, y) === '.');
    }
  });
});

test('a flat I turned just above the floor keeps its four cells in the field', () => {
  // These have rubble, or no hard drop.
  const others = ['dig', 'combo', 'retro', 'master'];
  for (const mode of MODE_NAMES.filter((name) => !others.includes(name))) {
    for (const turn of [abi.ACTION_TURN_CW, abi.ACTION_TURN_CCW]) {
      for (let height = 0; height < 4; height++) {
        const game = new Player();
        game.start({ mode, queue: 'I' });
        if (game.column === game.report().piece!.cells[3][0]) game.tap(abi.ACTION_TURN_CW);
        while (game.report().clearance > height) game.holdFor(abi.ACTION_SOFT_DROP, 0);
        game.tap(turn, abi.ACTION_HARD_DROP);
        assert.equal(countCells(game.report().field), 4, `${mode}, ${height} above the floor`);
      }
    }
  }
});

test('a piece never locks in the air, and a hard drop lands on the ghost', () => {
  checkEachStep((before, after, _, pressed) => {
    if (after.pieces === before.pieces || (after.mode === 'survival' && after.score > before.score))
      return;
    const added = after.field
      .toReversed()
      .flatMap((row, y) =>
        [...row].flatMap((cell, x) =>
          cell !== '.' && cellAt(before, x, y) === '.' ? [[x, y]] : [],
        ),
      );
    assert.ok(added.some(([x, y]) => y === 0 || cellAt(before, x, y - 1) !== '.'));
    if (pressed !== abi.ACTION_HARD_DROP) return;
    assert.deepEqual(
      added,
      before.piece!.cells.map(([x, y]) => [x, y - before.clearance]),
    );
  });
});

const button = fc.oneof(
  { weight: 6, arbitrary: fc.nat(7).map((bit) => 1 << bit) },
  { weight: 1, arbitrary: fc.constant(A) },
);
const longEdges = fc.tuple(edgesOf(button), fc.nat(99), fc.nat(200_000)).map(([edges, at, ms]) => {
  return edges.with(at, [ms, edges[at][1]]);
});

function observe(game: Player) {
  const ports = game.memory.slice(abi.PORT_SCENE, abi.PORT_REPLAY_COUNT + 4);
  return [game.screen.slice(), ports, game.save(), game.lastReplay(), game.report()];
}

test('extra or late updates change nothing, picture included, across the 2^32 ms wrap too', () => {
  fc.assert(
    fc.property(longEdges, fc.nat(), fc.nat(30_000), (edges, entropy, beforeWrapMs) => {
      const random = seededRandom(entropy);
      const late = new Player({ entropy });
      const punctual = new Player({ entropy });
      const fussy = new Player({ entropy, nowMs: 2 ** 32 - beforeWrapMs });
      for (const [waitMs, bit] of edges) {
        const endMs = fussy.nowMs + waitMs;
        while (fussy.nowMs < endMs)
          fussy.wait(Math.min(random(waitMs / 4 + 2), endMs - fussy.nowMs));
        fussy.update(endMs, fussy.held ^ bit);

        const atMs = late.nowMs + waitMs;
        while (punctual.deadlineMs < atMs) punctual.update(punctual.deadlineMs);
        punctual.update(atMs, punctual.held ^ bit);
        late.update(atMs, late.held ^ bit);
        assert.deepEqual(fussy.screen, late.screen);
      }
      assert.deepEqual(observe(punctual), observe(late));
      assert.deepEqual(observe(fussy), observe(late));
    }),
    RUNS,
  );
});

test('nothing changes before the deadline, and the changes drawn equal a fresh drawing', () => {
  fc.assert(
    fc.property(start, edgesOf(fc.oneof(action, action, button)), (request, edges) => {
      const game = new Player();
      const redrawn = new Player();
      for (const each of [game, redrawn]) each.start(request);
      for (const [waitMs, bit] of edges) {
        const before = game.screen.slice();
        game.update(Math.min(game.nowMs + waitMs, game.deadlineMs - 1));
        assert.deepEqual(game.screen, before);
        game.update(redrawn.nowMs + waitMs, game.held ^ bit);
        redrawn.update(game.nowMs, game.held);
        // A merge, even of nothing, draws the whole screen again.
        redrawn.mergeSave(new Uint8Array());
        assert.deepEqual(game.screen, redrawn.screen);
      }
    }),
    RUNS,
  );
});

test('every row that changes is among those that the module says it drew on', () => {
  fc.assert(
    fc.property(
      start,
      fc.boolean(),
      edgesOf(fc.oneof(action, action, button)),
      (request, isSetUp, edges) => {
        const game = new Player();
        const port = new Uint32Array(game.memory.buffer, abi.PORT_CHANGED_ROWS, 1);
        game.start(isSetUp ? request : { ...request, field: undefined });
        for (const [waitMs, bit] of edges) {
          const before = game.screen.slice();
          port[0] = abi.CHANGED_ROWS_KNOWN;
          game.update(game.nowMs + waitMs, game.held ^ bit);
          const missed = game.screen.findIndex(
            (cell, at) => cell !== before[at] && !((port[0] >> (at / 48)) & 1),
          );
          assert.equal(missed, -1);
        }
      },
    ),
    RUNS,
  );
});

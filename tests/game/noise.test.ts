import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { reseal } from './formats.js';
import { A, B, LEFT, MODE_NAMES, Player, seededRandom } from './support.js';

/** The Pico has no memory past PORT_MEMORY_END, and no use for a cell of an unknown ink. */
function expectSound(game: Player) {
  assert.ok(!game.memory.subarray(game.port(abi.PORT_MEMORY_END)).some(Boolean));
  assert.ok(game.screen.every((cell) => cell >> 8 < game.art.inks.length));
  assert.ok(game.deadlineMs > game.nowMs);
}

test('a million random edges, with commands and clicks, cause no trap and no hang', () => {
  const random = seededRandom(7);
  const scenes = new Set();
  let game = new Player();
  // Random play seldom leaves the title alone for long enough, so it begins in the demo.
  game.wait(20_000);
  scenes.add(game.scene);
  for (let edge = 1; edge <= 1_000_000; edge++) {
    const waitMs = random(500) === 0 ? random(200_000) : random(random(2) ? 10 : 300);
    const bit = 1 << (random(4) ? random(8) : random(32));
    game.update(game.nowMs + waitMs, random(3) ? game.held ^ bit : 0);
    if (random(100) === 0)
      game.command(random(random(4) ? 18 : 64), random(2) ? random(1200) : random(2 ** 32));
    // Nor does it often find the lobby.
    if (edge % 100_000 === 1000) game.command(abi.COMMAND_OPEN_LOBBY);
    scenes.add(game.scene);
    if (edge % 500 === 0) expectSound(game);
    if (edge % 20_000 !== 0) continue;
    game = new Player({ save: game.save(), entropy: edge });
    assert.equal(game.port(abi.PORT_SAVE_RESULT), abi.RESULT_OK);
  }
  assert.equal(scenes.size, 9, [...scenes].join());
});

/** Changed or cut, under a right checksum, so that the range checks are what must hold. */
function spoil(original: Uint8Array, random: (limit: number) => number, reach: number) {
  if (random(20) === 0) return Uint8Array.from({ length: random(4000) }, () => random(256));
  const bytes = Uint8Array.from(
    original.subarray(0, random(8) ? undefined : random(original.length)),
  );
  for (let changes = 1 + random(3); changes > 0; changes--) {
    bytes[5 + random(Math.min(reach, bytes.length))] = random(2) ? random(24) : random(256);
  }
  return reseal(bytes);
}

test('spoilt saves are refused or play on', () => {
  const random = seededRandom(8);
  const first = readFileSync('tests/fixtures/format-1.sav');
  const saves = MODE_NAMES.map((mode) => {
    const game = new Player({ save: first });
    game.start({ mode, seed: 1 });
    game.tap(B, LEFT, B, A);
    return game.save();
  });
  const results = [0, 0, 0, 0, 0];
  for (let run = 0; run < 2000; run++) {
    const save = run % 4 ? saves[random(saves.length)] : first;
    const game = new Player({ save: spoil(save, random, Infinity) });
    results[game.port(abi.PORT_SAVE_RESULT)]++;
    game.holdFor(A, 3000);
    game.tap(...Array.from({ length: 10 }, () => 1 << random(8)), B, A);
    game.mergeSave(spoil(save, random, Infinity));
    game.command(abi.COMMAND_RESTART);
    expectSound(game);
  }
  assert.ok(results[abi.RESULT_OK] > 200 && results[abi.RESULT_DAMAGED] > 100, String(results));
});

test('spoilt replays are refused or play to an end', () => {
  const random = seededRandom(9);
  const first = readFileSync('tests/fixtures/format-1-resumed.pmr');
  const replays = MODE_NAMES.map((mode) => {
    const paused = new Player();
    paused.start({ mode, seed: 1 });
    paused.tap(B, A);
    const resumed = new Player({ save: paused.save() });
    resumed.resume();
    resumed.tap(LEFT, abi.ACTION_TURN_HALF, B, B);
    resumed.quit();
    return resumed.lastReplay()!;
  });
  const duel = readFileSync('tests/fixtures/format-3/duel.pmr');
  replays.push(duel, duel, duel);
  const game = new Player();
  const results = [0, 0, 0, 0, 0, 0];
  for (let run = 0; run < 5000; run++) {
    const replay = run % 3 ? replays[random(replays.length)] : first;
    const result = game.playReplay(spoil(replay, random, run % 2 ? 80 : Infinity));
    results[result]++;
    game.wait(2000);
    game.command(abi.COMMAND_SEEK, 2 ** 31 - 1);
    if (result === abi.RESULT_OK) assert.notEqual(game.report().verdict, null);
    expectSound(game);
  }
  assert.ok(results[abi.RESULT_OK] > 500 && results[abi.RESULT_DAMAGED] > 500, String(results));
});

test('a request out of range is refused, and the suspended game is still there', () => {
  const game = new Player();
  game.tap(A, B);
  const requests = [
    { mode: 'zen', level: 0 },
    { mode: 'zen', level: 100 },
    { mode: 'zen', queue: 'T?' },
    { mode: 'zen', queue: 'T'.repeat(241) },
    { mode: 'zen', field: ['##########'] },
    { mode: 'zen', field: ['..........#'] },
  ];
  for (const request of requests) {
    assert.throws(() => game.start(request), /does not suit/);
    assert.deepEqual([game.report().mode, game.report().pieces], ['pico', 1]);
  }
});

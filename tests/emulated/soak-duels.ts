// The rest of `make soak`: two wired Picos, with random buttons, a bad wire, pulled cables and power cuts.
// Every call of each module is checked against Node, and so is each panel.
import assert from 'node:assert/strict';
import * as abi from '../../assembly/interface.js';
import { Noise } from '../../host-sim/emulator/noise.js';
import { roundsIn } from '../simulator/support/duel.js';
import { type Duellist, WiredPair, assertSameMatch, replayOn, startMatch } from './support/duel.js';
import { HARD_DROP, HOLD, TURN } from './support/games.js';

const { BUTTON_LEFT: LEFT, BUTTON_RIGHT: RIGHT, BUTTON_DOWN: DOWN } = abi;
const ROUNDS = Number(process.argv[2] ?? 5);
const PRESSES = [LEFT, LEFT, LEFT, RIGHT, RIGHT, RIGHT, DOWN, TURN, TURN, HOLD, HARD_DROP];
const SPOILED_SHARE = 0.02;
const LONGEST_MATCH_MS = 300_000;

const noise = new Noise(1);
const below = (limit: number): number => noise.word() % limit;
const pair = new WiredPair();
const { sides } = pair;
const counts = { presses: 0, pictures: 0, outages: 0, matches: 0, powerCuts: 0 };

let outUntilMs = 0;
pair.wire.onByte = (byte) => {
  if (sides[0].pico.nowMs < outUntilMs) return undefined;
  if (noise.fraction() >= SPOILED_SHARE) return byte;
  return below(2) ? undefined : byte ^ (1 + below(255));
};

/** One press, now and then with a pause or an outage. */
function mash(): void {
  const side = sides[below(2)]!;
  if (below(150) === 0) {
    outUntilMs = sides[0].pico.nowMs + below(4000);
    counts.outages++;
  }
  const isPausing = side.scene === abi.SCENE_PLAY ? below(150) === 0 : side.shows('►RESUME');
  if (isPausing) side.tap(abi.BUTTON_A);
  else if (side.scene !== abi.SCENE_PLAY) return side.wait(50);
  else side.tap(PRESSES[below(PRESSES.length)]!, 12 + below(60));
  if (++counts.presses % 20 > 0) return;
  side.assertSamePicture(`after ${counts.presses} presses`);
  counts.pictures++;
}

function backToLobby(side: Duellist): void {
  side.untilState(abi.DUEL_OVER);
  side.wait(1500);
  side.choose('LOBBY');
}

async function playOut(): Promise<void> {
  startMatch(sides);
  const endMs = sides[0].nowMs + LONGEST_MATCH_MS;
  while (sides.some(({ state }) => state !== abi.DUEL_OVER)) {
    assert.ok(sides[0].nowMs < endMs, `the match does not end:\n${sides[0].text}`);
    mash();
  }
  assertSameMatch(sides);
  const rounds = roundsIn(await replayOn(sides[0].pico));
  assert.deepEqual(roundsIn(await replayOn(sides[1].pico)), rounds.toReversed());
  assert.deepEqual(rounds.toSorted(), [0, 1]);
  sides.forEach(backToLobby);
  counts.matches++;
}

function cutPower(): void {
  startMatch(sides);
  for (let presses = below(30); presses > 0; presses--) mash();
  const victim = below(2);
  pair.restart(sides[victim]!.pico).openLobby();
  backToLobby(sides[1 - victim]!);
  counts.powerCuts++;
}

const { firmware } = sides[0];
const freeAtStart = firmware.unusedHeapBytes(sides[0].pico);
for (const side of sides) side.openLobby();
for (let round = 1; round <= ROUNDS; round++) {
  await playOut();
  for (const { pico } of sides) {
    assert.deepEqual([pico.faults, pico.restarts], [[], 0]);
    assert.doesNotMatch(pico.serial, /Fault/);
    assert.equal(firmware.unusedHeapBytes(pico), freeAtStart, 'the heap grew');
    const stackBytes = firmware.deepestStackBytes(pico);
    assert.ok(2 * stackBytes <= firmware.stackBytes, 'the stack is over half full');
  }
  cutPower();
  console.log(`round ${round}, duels: ${JSON.stringify(counts)}`);
}
console.log(`${Math.round(sides[0].pico.nowMs / 1000)} emulated seconds of duels: no fault`);

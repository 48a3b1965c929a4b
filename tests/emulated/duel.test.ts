import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { roundsIn } from '../simulator/support/duel.js';
import { WiredPair, assertSameMatch, replayOn, startMatch } from './support/duel.js';
import { HARD_DROP } from './support/games.js';

test('two Picos play a match by wire, through a cable pulled in the middle of a frame', async () => {
  const pair = new WiredPair();
  const [one, other] = pair.sides;
  one.openLobby();
  assert.ok(one.shows('GP0 TX') && one.shows('GP1 RX'), one.text);
  other.until('the news of a lobby', () => other.shows('DUEL'));
  assert.equal(other.pico.machine.link.isDriven, false);
  other.openLobby();
  startMatch(pair.sides);

  pair.pullAfter(5);
  for (const side of pair.sides) side.tap(HARD_DROP);
  for (const side of pair.sides) side.untilState(abi.DUEL_SILENT);
  pair.plugIn();
  other.loseMatch();
  one.untilState(abi.DUEL_OVER);
  assertSameMatch(pair.sides);
  assert.equal(one.node.seat(0)!.pieces, 1);
  assert.deepEqual(roundsIn(await replayOn(one.pico)), [1, 0]);
  assert.deepEqual(roundsIn(await replayOn(other.pico)), [0, 1]);
});

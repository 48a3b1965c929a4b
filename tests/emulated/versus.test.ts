import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { HARD_DROP, resume, startGame } from './support/games.js';
import { seatOnPico } from './support/seats.js';
import { Twins } from './support/twins.js';

const ROUND_WITHIN_MS = 60_000;

test('a whole round against the top grade gives the same pixels, and outlives a power cut', () => {
  const twins = startGame({ mode: 'versus', opponent: abi.GRADE_COUNT, seed: 3 });
  const seen = { waiting: 0, rubble: false };
  for (let piece = 0; twins.scene === abi.SCENE_PLAY; piece++) {
    assert.ok(twins.nowMs < ROUND_WITHIN_MS, 'the round never ended');
    const side = piece % 2 ? abi.BUTTON_LEFT : abi.BUTTON_RIGHT;
    for (const button of [side, side, side, 0, 0, 0, 0, HARD_DROP]) {
      twins.tap(button, 70);
      twins.assertSamePicture(`at ${twins.nowMs} ms`);
      seen.waiting = Math.max(seen.waiting, twins.node.details().waiting);
    }
    seen.rubble ||= twins.node.report().field.some((row) => row.includes('#'));
  }
  assert.ok(seen.waiting > 0 && seen.rubble, 'no attack came');
  twins.wait(500);
  twins.assertSamePicture("the round's results");
  assert.ok(twins.shows('ROUND LOST'));
  assert.deepEqual(seatOnPico(twins, 1), twins.node.seat(1));

  twins.pico.cutPower();
  const again = resume(new Twins(twins.pico));
  again.wait(1000);
  again.assertSamePicture('the second round');
  const rival = seatOnPico(again, 1);
  assert.ok(rival.roundsWon === 1 && rival.pieces === 2, JSON.stringify(rival));
});

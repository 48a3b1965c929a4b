// The same bytes, given the same buttons, make the same game in Node and under wasm3.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { Picomino } from '../../host-sim/module/picomino.js';
import { Firmware, moduleIn } from './support/firmware.js';
import { HARD_DROP, HOLD, demoScript, playScript, startGame } from './support/games.js';
import { Twins } from './support/twins.js';

const wasm = moduleIn(Firmware.of().flash());

test('one script of timed buttons leaves the same 240x240 pixels at every checkpoint', () => {
  const twins = new Twins();
  twins.assertSamePicture('the title');
  twins.wait(1);
  twins.hold(abi.BUTTON_A);
  twins.wait(30);
  twins.hold(0);
  twins.waitForScene(abi.SCENE_PLAY);
  const { mode, seed, timeMs } = twins.node.report();
  assert.equal(mode, 'pico');

  const script = demoScript(twins, { mode, seed }, 30).map((edge) => ({
    ...edge,
    atMs: edge.atMs - timeMs,
  }));
  const phases = new Set<string>();
  playScript(twins, script, (buttons) => {
    twins.hold(buttons);
    twins.assertSamePicture(`at ${twins.nowMs} ms`);
    phases.add(twins.node.report().phase);
  });
  assert.ok(phases.has('clearing') && twins.node.report().lines >= 2, 'too few rows cleared');

  twins.wait(250);
  twins.tap(HOLD);
  twins.assertSamePicture('after a hold');
  assert.notEqual(twins.node.report().hold, null);

  for (const button of [abi.BUTTON_LEFT, abi.BUTTON_DOWN]) {
    twins.hold(button);
    twins.wait(400);
    twins.assertSamePicture('with a button held');
  }
  while (twins.node.report().phase !== 'lost') {
    twins.tap(HARD_DROP);
    twins.assertSamePicture('as the stack rises');
  }
  twins.waitForScene(abi.SCENE_RESULTS);
  twins.wait(2000);
  twins.assertSamePicture('the results');

  twins.tap(abi.BUTTON_A);
  twins.waitForScene(abi.SCENE_PLAY);
  twins.tap(HARD_DROP);
  twins.assertSamePicture('a second game');
  assert.equal(twins.node.report().pieces, 1);

  twins.hold(abi.BUTTON_A);
  twins.wait(500);
  twins.assertSamePicture('half-way to a restart');
  twins.wait(600);
  twins.hold(0);
  twins.assertSamePicture('after the restart');
  assert.deepEqual([twins.scene, twins.node.report().pieces], [abi.SCENE_PLAY, 0]);
});

/** The last game's recording, from the tape in the Pico's RAM. */
function replayOnPico(twins: Twins): Uint8Array {
  const memory = twins.picoMemory;
  const port = (address: number): number => memory.readUInt32LE(address);
  const [start, end] = [port(abi.PORT_REPLAY_START), port(abi.PORT_REPLAY_END)];
  return Uint8Array.from(
    { length: end - start },
    (_, index) => memory[port(abi.PORT_TAPE) + ((start + index) % port(abi.PORT_TAPE_BYTES))]!,
  );
}

/** Stacks pieces in the middle, by whichever drop the mode has, until the match is over. */
function loseMatch(twins: Twins): void {
  for (let drops = 0; twins.node.port(abi.PORT_REPLAY_COUNT) === 0; drops++) {
    assert.ok(drops < 400, 'the game would not end');
    if (twins.scene !== abi.SCENE_PLAY) twins.wait(100);
    else if (['retro', 'master'].includes(twins.node.report().mode))
      twins.tap(abi.BUTTON_DOWN, 700);
    else twins.tap(HARD_DROP);
  }
}

describe('a recorded game ends in the same state in Node and under wasm3', () => {
  /** These are played until they are won, from these levels. The rest are soon given up. */
  const WON = new Map([
    ...['fifty', 'sprint20', 'sprint100', 'dig'].map((mode) => [mode, 1] as const),
    ['master', 950],
  ]);
  const PIECES_BEFORE_GIVING_UP = 24;

  for (const { name: mode } of new Picomino(wasm).modes.filter(({ isDuel }) => !isDuel)) {
    test(mode, () => {
      const request = { mode, seed: 7, level: WON.get(mode) };
      const twins = startGame(request);
      const pieces = WON.has(mode) ? Infinity : PIECES_BEFORE_GIVING_UP;
      playScript(twins, demoScript(twins, request, pieces));
      assert.notEqual(twins.node.report().lines, 0);
      twins.assertSamePicture("at the end of the bot's part");

      if (mode === 'zen') twins.tap(abi.BUTTON_A);
      else if (mode === 'ultra') twins.waitForScene(abi.SCENE_RESULTS, 120_000);
      else loseMatch(twins);
      twins.wait(3000);
      twins.assertSamePicture('at the end');

      const final = twins.node.report();
      if (WON.has(mode)) assert.equal(final.phase, 'won');
      if (mode === 'survival') assert.notEqual(final.score, 0, 'no rubble rose');
      const save = twins.node.save();
      assert.deepEqual(
        Uint8Array.from(twins.picoMemory.subarray(abi.SAVE, abi.SAVE + save.length)),
        save,
      );
      // Zen has no end. Its whole state is in the save, as the suspended game.
      if (mode === 'zen') return assert.equal(twins.scene, abi.SCENE_PAUSE);

      const viewer = new Picomino(wasm);
      assert.equal(viewer.playReplay(replayOnPico(twins)), abi.RESULT_OK);
      viewer.command(abi.COMMAND_SEEK, viewer.report().replayMs);
      viewer.update(5000);
      const { verdict, score, lines, timeMs, field } = viewer.report();
      assert.deepEqual(
        { verdict, score, lines, timeMs, field },
        {
          verdict: 'same',
          score: final.score,
          lines: final.lines,
          timeMs: final.timeMs,
          field: final.field,
        },
      );
    });
  }
});

test('the Pico plays its own recording back, at any speed, to the recorded result', () => {
  const request = { mode: 'dig', seed: 2 };
  const twins = startGame(request);
  playScript(twins, demoScript(twins, request));
  const { score } = twins.node.report();
  twins.wait(1500);
  twins.choose('WATCH IT');
  assert.equal(twins.scene, abi.SCENE_REPLAY);
  for (const button of [abi.BUTTON_RIGHT, abi.BUTTON_LEFT, abi.BUTTON_UP, abi.BUTTON_UP]) {
    twins.tap(button);
    twins.wait(500);
    twins.assertSamePicture('in the replay');
  }
  twins.wait(twins.node.report().replayMs);
  twins.assertSamePicture("at the replay's end");
  assert.deepEqual([twins.node.report().verdict, twins.node.report().score], ['same', score]);
});

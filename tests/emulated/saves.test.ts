import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import type { EmulatedPico } from '../../host-sim/emulator/pico.js';
import { FLASH_PAGE_BYTES } from '../../host-sim/pico/flash-map.js';
import { Firmware } from './support/firmware.js';
import { HARD_DROP, resume, saveLogOf, startGame } from './support/games.js';
import { compileToy, toyCart } from './support/toy-module.js';
import { Twins } from './support/twins.js';

const GAME = { mode: 'marathon', seed: 3 };

function dropPieces(twins: Twins, count: number): void {
  for (let piece = 0; piece < count; piece++) {
    for (let step = 0; step < piece % 4; step++) twins.tap(abi.BUTTON_LEFT);
    twins.tap(HARD_DROP);
  }
}

function pauseAndStore(twins: Twins): void {
  twins.tap(abi.BUTTON_A);
  twins.wait(600);
  twins.assertSamePicture('paused');
  assert.equal(twins.scene, abi.SCENE_PAUSE);
}

function replug(pico: EmulatedPico): Twins {
  pico.cutPower();
  const twins = new Twins(pico);
  twins.assertSamePicture('after power came back');
  assert.equal(twins.node.port(abi.PORT_SAVE_RESULT), abi.RESULT_OK);
  return twins;
}

test('pause, unplug, plug in, and the game is there to play on', () => {
  const before = new Twins();
  before.tap(abi.BUTTON_A);
  before.waitForScene(abi.SCENE_PLAY);
  dropPieces(before, 4);
  pauseAndStore(before);

  const after = replug(before.pico);
  assert.equal(after.scene, abi.SCENE_PAUSE);
  assert.deepEqual(after.node.report(), before.node.report());
  dropPieces(resume(after), 1);
  after.assertSamePicture('playing on');
  assert.equal(after.node.report().pieces, 5);
});

test('flashing the firmware again keeps the save', () => {
  const before = startGame(GAME);
  dropPieces(before, 3);
  pauseAndStore(before);
  before.pico.loadUf2(Firmware.of().uf2);
  assert.deepEqual(replug(before.pico).node.report(), before.node.report());
});

test('a best score outlives the power', () => {
  const before = startGame(GAME);
  while (before.scene === abi.SCENE_PLAY) before.tap(HARD_DROP);
  before.waitForScene(abi.SCENE_RESULTS);
  before.wait(3000);
  assert.equal(before.node.best(GAME.mode).length, 1);
  assert.deepEqual(replug(before.pico).node.best(GAME.mode), before.node.best(GAME.mode));
});

test('flash is never touched while a piece is in play', () => {
  const twins = startGame(GAME);
  pauseAndStore(twins);
  resume(twins);
  const counts = { ...twins.pico.flash.counts };
  assert.ok(counts.program > 0);
  dropPieces(twins, 6);
  assert.deepEqual(twins.pico.flash.counts, counts);
});

test('a changed save waits until the module says that a stall is harmless', async () => {
  const press = `
    store<u32>(PORT_SAVE_LENGTH, 4);
    store<u32>(PORT_SAVE_COUNT, 1);
    store<u32>(PORT_STALL_IS_HARMLESS, u32(pressed == BUTTON_B));`;
  const pico = Firmware.of().flash({}, toyCart(await compileToy({ press })));
  pico.powerOn();
  pico.run(400);
  pico.tap('a', 500);
  assert.deepEqual(pico.flash.counts, { erase: 0, program: 0 });
  pico.tap('b', 500);
  assert.deepEqual(pico.flash.counts, { erase: 1, program: 1 });
});

/** Pauses after one more piece, and returns when flash begins an operation of this kind. */
function beginStoring(kind: 'erase' | 'program', noiseSeed: number): Twins {
  const twins = startGame(GAME, Firmware.of(), { noiseSeed });
  // With the rest of the log spoilt, the next save has to erase a sector.
  if (kind === 'erase') spoilBlankPages(saveLogOf(twins.pico));
  dropPieces(twins, 1);
  twins.hold(abi.BUTTON_A);
  const { pico } = twins;
  assert.ok(pico.runUntil(() => pico.flash.operation?.kind === kind, 1000, 0.02));
  return twins;
}

function spoilBlankPages(log: Uint8Array): void {
  for (let at = 0; at < log.length; at += FLASH_PAGE_BYTES) {
    const page = log.subarray(at, at + FLASH_PAGE_BYTES);
    if (page.every((byte) => byte === 0xff)) page.fill(0);
  }
}

for (const [kind, cutsMs] of [
  ['program', [0.05, 0.35, 0.9, 10]],
  ['erase', [1, 44, 45.5, 60]],
] as const) {
  test(`power cut during a save that must ${kind}: the old or the new game loads, whole`, () => {
    const outcomes = cutsMs.map((ms, index) => {
      const before = beginStoring(kind, index);
      before.pico.run(ms);
      const after = replug(before.pico);
      const { pieces, field } = after.node.report();
      assert.equal(after.scene, abi.SCENE_PAUSE);
      assert.deepEqual(field, pieces === 0 ? [] : before.node.report().field);

      // The noise that the cut left must not get in the way of the next save.
      dropPieces(resume(after), 1);
      pauseAndStore(after);
      assert.equal(replug(after.pico).node.report().pieces, pieces + 1);
      return pieces;
    });
    assert.match(outcomes.join(''), /^0+1+$/);
  });
}

test('the watchdog outlasts the slowest erase', () => {
  const twins = new Twins(Firmware.of().flash({ slowestFlash: true }));
  twins.tap(abi.BUTTON_A);
  twins.waitForScene(abi.SCENE_PLAY);
  pauseAndStore(twins);
  assert.deepEqual([twins.pico.flash.counts.erase, twins.pico.restarts], [1, 0]);
});

test('a worn-out flash is reported, and the game goes on', () => {
  const twins = new Twins(Firmware.of().flash({ slowestFlash: true }));
  const { pico } = twins;
  pico.flash.program = (_offset, _data, done): void => done();
  twins.tap(abi.BUTTON_A);
  twins.waitForScene(abi.SCENE_PLAY);
  twins.tap(abi.BUTTON_A);
  // Trying every sector takes longer than the watchdog's timeout.
  twins.wait(8000);
  assert.match(pico.serial, /would not take the save/);
  dropPieces(resume(twins), 1);
  twins.assertSamePicture('playing on');
  assert.equal(pico.restarts, 0);
});

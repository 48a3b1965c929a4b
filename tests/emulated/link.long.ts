// The firmware's end of the USB link, with the host in this process and on the Pico's clock.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { Noise } from '../../host-sim/emulator/noise.js';
import { FrameReader, frameOf } from '../../host-sim/pico/link-frames.js';
import * as protocol from '../../host-sim/pico/link-protocol.js';
import { Link, type Wire } from '../../host-sim/pico/link.js';
import { SAVE_FILE } from '../../host-sim/play/save-file.js';
import type { Store } from '../../host-sim/play/store.js';
import { newFolder } from '../simulator/support/folders.js';
import { dataWithSave } from '../simulator/support/game.js';
import { Cable } from './support/cable.js';
import { Firmware } from './support/firmware.js';
import { plantSave, startGame } from './support/games.js';
import { bestIn, loseGame, saveOn, saveWithScore, syncOver } from './support/syncing.js';
import { Twins } from './support/twins.js';

const GAME = { mode: 'marathon', seed: 3 };
const HELLO = frameOf(Uint8Array.of(protocol.LINK_VERSION, protocol.LINK_HELLO, 0, 0));

test("a modem prober, noise and the Pico's own echo get no answer, and do not pause the game", async () => {
  const twins = startGame(GAME);
  const cable = new Cable(twins.pico);
  const noise = new Uint8Array(2000);
  new Noise(1).fill(noise);
  const echo = frameOf(Uint8Array.of(protocol.LINK_VERSION, protocol.LINK_REPLY, 0, 0));
  for (const bytes of ['AT\r', 'ATE1 E0\r', '~\0x\xf0~', noise, echo, HELLO.subarray(0, 6)]) {
    cable.write(typeof bytes === 'string' ? Buffer.from(bytes, 'latin1') : bytes);
  }
  assert.equal(cable.exchange(200).length, 0);
  assert.equal(twins.pico.machine.usb.unsentBytes, 0);
  assert.equal((await new Link(cable).hello()).gameId, 'picomino');
  twins.assertSamePicture('after the noise');
  assert.equal(twins.scene, abi.SCENE_PLAY);
});

test('a flood of requests does not hold up a press', () => {
  /** The longest of several times from an edge until the module is called. */
  const slowestMs = (flood: Uint8Array): number => {
    const twins = startGame({ mode: 'zen', seed: 1 });
    const { pico, firmware } = twins;
    const cable = new Cable(pico);
    let slowest = 0;
    for (let edge = 0; edge < 12; edge++) {
      twins.wait(40);
      twins.settle();
      cable.write(flood);
      pico.runUntil(() => (cable.feed(), false), 1 + edge / 7, 0.02);
      const pressMs = pico.nowMs;
      let isCalled = false;
      pico.machine.processor.breakAt(firmware.addressOf('game_update'), () => (isCalled = true));
      pico.setButton('left', edge % 2 === 0);
      assert.ok(
        pico.runUntil(() => (cable.feed(), isCalled), 50, 0.01),
        'the press was lost',
      );
      slowest = Math.max(slowest, pico.nowMs - pressMs);
    }
    assert.equal(
      new FrameReader().take(Uint8Array.from(cable.received)).length > 20,
      flood.length > 0,
    );
    return slowest;
  };
  const addedMs = slowestMs(Buffer.concat(Array(100).fill(HELLO))) - slowestMs(new Uint8Array());
  assert.ok(addedMs < 0.5, `a press waited ${addedMs} ms longer`);
});

test('a sync during the demo is stored at once', async () => {
  const twins = new Twins();
  for (let seconds = 0; twins.scene !== abi.SCENE_DEMO && seconds < 120; seconds++)
    twins.wait(1000);
  assert.equal(twins.scene, abi.SCENE_DEMO);
  const startMs = twins.pico.nowMs;
  const said = await syncOver(new Cable(twins.pico), dataWithSave(saveWithScore('endless')));
  assert.match(said, /1 new on the Pico/);
  assert.ok(twins.pico.nowMs - startMs < 2000);
});

test('a flash that keeps nothing is found out', async () => {
  const { pico } = new Twins();
  pico.flash.program = (_offset, _data, done): void => done();
  const said = await syncOver(new Cable(pico), dataWithSave(saveWithScore('endless')));
  assert.match(said, /flash has not kept all of the new scores/);
});

test("a damaged save on the Pico is backed up, and gives way to the laptop's scores", async () => {
  const pico = Firmware.of().flash();
  plantSave(pico, saveWithScore('marathon').subarray(0, -1));
  const said = await syncOver(
    new Cable(new Twins(pico).pico),
    dataWithSave(saveWithScore('endless')),
  );
  assert.match(said, /Backup: .*\.sav\n.*damaged.*\nScores: 0 new here, 1 new on the Pico/);
});

test('power lost at each flash operation of a merge or a restore leaves the old save or the new', async () => {
  const [old, other] = [Buffer.from(saveWithScore('marathon')), saveWithScore('endless')];
  const pico = Firmware.of().flash();
  for (const backup of [undefined, { gameId: 'picomino', save: other }]) {
    const left: (Buffer | undefined)[] = [];
    for (let isDone = false; !isDone;) {
      plantSave(pico, old);
      const cable = new Cable(new Twins(pico).pico);
      const operations = (): number => pico.flash.counts.erase + pico.flash.counts.program;
      const cutAt = operations() + left.length + 1;
      cable.isPulled = () => operations() >= cutAt;
      isDone = await syncOver(cable, dataWithSave(other), backup).then(
        () => true,
        () => false,
      );
      assert.equal(pico.state === 'off', !isDone);
      left.push(await saveOn(new Twins(pico).pico));
    }
    const final = left.at(-1)!;
    assert.deepEqual(bestIn(final, 'endless'), bestIn(other, 'endless'));
    assert.deepEqual(left[0], old);
    for (const save of left) assert.ok(save?.equals(old) || save?.equals(final));
  }
});

function storeInMemory(
  save: Uint8Array,
  files = new Map([[SAVE_FILE, save]]),
): Store & { files: typeof files } {
  return {
    files,
    read: (name) => files.get(name),
    write: (name, bytes) => void files.set(name, bytes),
    rename: () => assert.fail('nothing here is damaged'),
    list: () => [],
    whileLocked: (_name, task) => Promise.resolve(task()),
    placeOf: (name = '') => name,
  };
}

/** Gives a real sync's replies again, each under its new tag, and is pulled out after `count` bytes. */
function rerun(replies: readonly Buffer[], count: number): Wire {
  const [reader, left] = [new FrameReader(), [...replies]];
  let waiting = Buffer.alloc(0);
  return {
    nowMs: () => 0,
    write(bytes) {
      const reply = Buffer.from(left.shift()!);
      reader
        .take(bytes)[0]!
        .copy(reply, protocol.LINK_TAG_AT, protocol.LINK_TAG_AT, protocol.LINK_HEADER_BYTES);
      waiting = frameOf(reply).subarray(0, count);
      count -= waiting.length;
    },
    read() {
      const bytes = waiting;
      waiting = Buffer.alloc(0);
      return bytes.length > 0 ? Promise.resolve(bytes) : Promise.reject(new Error('unplugged'));
    },
  };
}

test('a cable pulled at any byte leaves the laptop with whole files, and its old save or the new', async () => {
  const twins = startGame(GAME);
  loseGame(twins);
  const [cable, old] = [new Cable(twins.pico), saveWithScore('endless')];
  const whole = storeInMemory(old);
  await syncOver(cable, whole);
  const allowed = [old, ...whole.files.values()].map((bytes) => Buffer.from(bytes));
  const replies = new FrameReader()
    .take(Uint8Array.from(cable.received))
    .filter((reply) => reply[protocol.LINK_KIND_AT] !== protocol.LINK_REPLY + protocol.LINK_BUSY);
  const length = Buffer.concat(replies.map(frameOf)).length;

  const fileCounts = new Set<number>();
  for (let count = 0; count <= length; count++) {
    const store = storeInMemory(old);
    const outcome = await syncOver(rerun(replies, count), store).catch(
      (error: Error) => error.message,
    );
    assert.equal(outcome === 'unplugged', count < length);
    for (const bytes of store.files.values())
      assert.ok(allowed.some((known) => known.equals(bytes)));
    fileCounts.add(store.files.size);
  }
  assert.deepEqual([...fileCounts], [1, 2, 3]);
});

test('a replay that has rotted in flash is named, and not brought over', async () => {
  const twins = startGame(GAME);
  loseGame(twins);
  const flash = Buffer.from(twins.pico.flash.bytes.buffer);
  flash[flash.lastIndexOf(twins.node.lastReplay()!.subarray(0, 32)) + 20]! ^= 1;
  assert.match(
    await syncOver(new Cable(twins.pico), newFolder()),
    /is damaged.*\nReplays: none new/,
  );
});

// What people kept on a laptop with the second release, and what its firmware says on the USB link.
import assert from 'node:assert/strict';
import { dirname } from 'node:path';
import { test } from 'node:test';
import { readBoard } from '../../host-sim/cli/files/board-file.js';
import { readBackup } from '../../host-sim/cli/sync/backups.js';
import { Picomino } from '../../host-sim/module/picomino.js';
import { FrameReader, frameOf } from '../../host-sim/pico/link-frames.js';
import { Link } from '../../host-sim/pico/link.js';
import { readKeys } from '../../host-sim/play/kept-keys.js';
import { FolderStore } from '../../host-sim/system/folder-store.js';
import { EXCHANGES, OUTCOMES, released, releasedPath } from '../fixtures/release-2/index.js';
import { outcomeOf } from '../game/support.js';
import { WASM, fileOf } from './support/game.js';

test('keys.txt gives every action the keys that it had', () => {
  const text = released('keys.txt').toString();
  const keys = readKeys(new FolderStore(dirname(fileOf('keys.txt', text))), assert.fail);
  for (const [, action, names] of text.matchAll(/(\w+)=(.*)/g))
    assert.equal(keys[action].join(), names, action);
});

test("a sync's backups open, of the stock game and of another", () => {
  const { gameId, save } = readBackup(releasedPath('backup.sav'), WASM);
  const game = new Picomino(WASM, { save });
  assert.deepEqual(
    [gameId, outcomeOf(game), game.best('pico')],
    ['picomino', OUTCOMES.pico.suspended, OUTCOMES.pico.best],
  );
  const other = readBackup(releasedPath('backup-of-a-cart.sav'), WASM);
  assert.deepEqual([other.gameId, [...other.save]], ['counter', [4, 0, 0, 0]]);
});

test('a header with macros gives the settings that it gave', () => {
  for (const chip of ['rp2040', 'rp2350'] as const) {
    const { settings } = readBoard(releasedPath('macros.h'), { chip, warn: () => undefined });
    assert.deepEqual({ ...settings, ...OUTCOMES.macros[chip] }, settings);
  }
});

test("today's command asks what that firmware was asked, and understands its answers", async () => {
  const messageIn = (frame: Uint8Array) => new FrameReader().take(frame)[0];
  const withTagOf = (tagged: Buffer, message: Buffer) =>
    Buffer.concat([message.subarray(0, 2), tagged.subarray(2, 4), message.subarray(4)]);
  const left = [...EXCHANGES];
  let answer: Uint8Array;
  const link = new Link({
    nowMs: () => 0,
    read: async () => answer,
    write(frame) {
      const [asked, { request, reply }] = [messageIn(frame), left.shift()!];
      assert.deepEqual(asked, withTagOf(asked, messageIn(request)));
      answer = frameOf(withTagOf(asked, messageIn(reply)));
    },
  });

  assert.deepEqual(await link.hello(), { gameId: 'picomino', version: '1.0.0' });
  assert.deepEqual(await link.readSave(), released('backup.sav'));
  const scores = [];
  for (let number = 1, item; (item = await link.open(number)); number++)
    scores.push(new Picomino(WASM).describeReplay((await link.read(item))!).score);
  assert.deepEqual(scores, [212, 236]);
  assert.equal(await link.mergeScores(released('retro.sav')), 0);
  assert.equal(await link.restore(released('master.sav')), 0);
  assert.deepEqual(left, []);
});

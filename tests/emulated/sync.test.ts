// The real command, on a pseudo-terminal that leads to the emulated Pico's USB port.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { STOCK_GAME_ID, packCart } from '../../host-sim/pico/cart.js';
import { FLASH_MODULE } from '../../host-sim/pico/flash-map.js';
import { writeUf2 } from '../../host-sim/pico/uf2.js';
import { picomino } from '../simulator/support/command.js';
import { newFolder } from '../simulator/support/folders.js';
import { dataWithSave, fileOf, filesIn, savedGame } from '../simulator/support/game.js';
import { Cable, syncThroughPty } from './support/cable.js';
import { Firmware } from './support/firmware.js';
import { HARD_DROP, plantSave, startGame } from './support/games.js';
import { bestIn, contentsOf, loseGame, saveOn, saveWithScore } from './support/syncing.js';
import { TOY_MEMORY_BYTES, compileToy, toyCart } from './support/toy-module.js';
import { Twins } from './support/twins.js';

const GAME = { mode: 'marathon', seed: 3 };

function stockIdCart(wasm: Uint8Array): Uint8Array {
  const bytes = packCart(wasm, { gameId: STOCK_GAME_ID, memoryBytes: TOY_MEMORY_BYTES });
  return writeUf2([{ address: FLASH_MODULE, bytes }]);
}

function picoWithSave(save: Uint8Array, ...carts: Uint8Array[]): Twins {
  const pico = Firmware.of().flash({}, ...carts);
  plantSave(pico, save);
  return new Twins(pico);
}

test('a game played on the Pico is synced, and verifies on the laptop', async () => {
  const twins = startGame(GAME);
  loseGame(twins);
  const played = twins.node.report();
  const laptopSave = saveWithScore('endless');
  const data = dataWithSave(laptopSave);
  const picoSave = await saveOn(twins.pico);

  const first = await syncThroughPty(new Cable(twins.pico), data);
  assert.deepEqual([first.status, first.stderr], [0, '']);
  assert.match(
    first.stdout,
    /Backup: .*\d{4}-\d\d-\d\dT.*\nScores: 1 new here, 1 new on the Pico\n/,
  );
  assert.deepEqual(contentsOf(data, 'backups'), [picoSave]);

  const verdict = JSON.parse(picomino(['replay', '--verify'], data).stdout);
  assert.ok(first.stdout.includes(`Replay: ${verdict.file}\n`));
  assert.deepEqual(
    [verdict.verified, verdict.mode, verdict.score, verdict.timeMs],
    [true, GAME.mode, played.score, played.timeMs],
  );

  // Both have both scores, the Pico's outlast its power, and no suspended game has moved.
  const [laptop, pico] = [savedGame(data), new Twins(twins.pico).node];
  for (const side of [laptop, pico]) {
    assert.deepEqual(side.best(GAME.mode), twins.node.best(GAME.mode));
    assert.deepEqual(side.best('endless'), bestIn(laptopSave, 'endless'));
  }
  assert.deepEqual([laptop.port(abi.PORT_SCENE), laptop.report().mode], [abi.SCENE_PAUSE, 'zen']);
  assert.equal(pico.port(abi.PORT_SCENE), abi.SCENE_TITLE);

  const writes = { ...twins.pico.flash.counts };
  const second = await syncThroughPty(new Cable(twins.pico), data);
  assert.match(second.stdout, /Scores: 0 new here, 0 new on the Pico\nReplays: none new\n$/);
  assert.equal(filesIn(data, 'replays').length, 1);
  assert.deepEqual([twins.pico.flash.counts, twins.pico.faults], [writes, []]);
});

test('a game in play is paused and backed up, and --restore brings it back', async () => {
  const twins = startGame(GAME);
  for (let piece = 0; piece < 3; piece++) twins.tap(HARD_DROP);
  const { pico } = twins;
  const data = newFolder();
  assert.equal((await syncThroughPty(new Cable(pico), data)).status, 0);
  assert.equal(twins.picoMemory.readUInt32LE(abi.PORT_SCENE), abi.SCENE_PAUSE);
  const backup = join(data, 'backups', filesIn(data, 'backups')[0]!);

  const later = Buffer.from(saveWithScore('endless'));
  plantSave(pico, later);
  new Twins(pico);
  const { status, stdout, stderr } = await syncThroughPty(
    new Cable(pico),
    data,
    '--restore',
    backup,
  );
  assert.deepEqual([status, stderr], [0, '']);
  assert.match(stdout, /Restored/);
  assert.deepEqual(contentsOf(data, 'backups').at(-1), later);

  assert.ok(pico.runUntil(() => pico.restarts === 1, 1000, 1));
  assert.deepEqual(await saveOn(pico), readFileSync(backup));
  const { node } = new Twins(pico);
  assert.deepEqual([node.report().pieces, node.best('endless'), pico.faults], [3, [], []]);
});

test('a Pico that has never been played takes the scores', async () => {
  const { pico } = new Twins();
  const save = saveWithScore('endless');
  const { status, stdout } = await syncThroughPty(new Cable(pico), dataWithSave(save));
  assert.equal(status, 0);
  assert.match(stdout, /saved nothing yet\nScores: 0 new here, 1 new on the Pico\n/);
  assert.deepEqual(bestIn(await saveOn(pico), 'endless'), bestIn(save, 'endless'));
});

test("another game's save is backed up and restored, and never mixed with the stock game's", async () => {
  // It is a true save of the stock game, so only the game id can keep the two apart.
  const toySave = Buffer.from(saveWithScore('marathon'));
  const { pico } = picoWithSave(toySave, toyCart(await compileToy({})));
  const laptopSave = Buffer.from(saveWithScore('endless'));
  const data = dataWithSave(laptopSave);
  const { status, stdout } = await syncThroughPty(new Cable(pico), data);
  assert.equal(status, 0);
  assert.match(stdout, /-toy\.sav\nScores: not merged, since the Pico runs another game, "toy"/);
  assert.deepEqual(
    [readFileSync(join(data, 'save.bin')), await saveOn(pico)],
    [laptopSave, toySave],
  );

  const refused = await syncThroughPty(new Cable(pico), data, '--restore', join(data, 'save.bin'));
  assert.equal(refused.status, 2);
  assert.match(refused.stderr, /the backup is of the game "picomino", and the Pico runs "toy"/);

  plantSave(pico, Buffer.from('later'));
  const renamed = fileOf('picomino.sav', contentsOf(data, 'backups')[0]!);
  assert.equal((await syncThroughPty(new Cable(pico), data, '--restore', renamed)).status, 0);
  assert.deepEqual(await saveOn(new Twins(pico).pico), toySave);
});

test('a game too old to merge still gives its scores, and the message says what to do', async () => {
  const save = readFileSync('tests/fixtures/release-1/save.bin');
  const { pico } = picoWithSave(save, stockIdCart(await compileToy({})));
  const data = dataWithSave(saveWithScore('endless', 77));
  const { status, stderr } = await syncThroughPty(new Cable(pico), data);
  assert.equal(status, 1);
  assert.match(stderr, /too old to take this computer's scores: update it with `picomino flash`/);
  assert.deepEqual(savedGame(data).best('sprint'), bestIn(save, 'sprint'));
  assert.deepEqual([bestIn(save, 'sprint').length > 0, await saveOn(pico)], [true, save]);
});

test('a cable pulled in mid-sync is reported at once, and the next sync finishes the job', async () => {
  const { pico } = picoWithSave(saveWithScore('marathon'));
  const data = dataWithSave(saveWithScore('endless'));
  const cable = new Cable(pico);
  cable.isPulled = () => pico.flash.operation !== null;
  const cut = await syncThroughPty(cable, data);
  assert.equal(cut.status, 2);
  assert.match(cut.stderr, /^picomino: the Pico was unplugged\. Nothing is lost/);

  const again = await syncThroughPty(new Cable(new Twins(pico).pico), data);
  assert.match(again.stdout, /Scores: 0 new here, 1 new on the Pico/);
});

test('if no backup can be written, the Pico is left as it was', async () => {
  const save = Buffer.from(saveWithScore('marathon'));
  const { pico } = picoWithSave(save);
  const data = dataWithSave(saveWithScore('endless'));
  writeFileSync(join(data, 'backups'), '');
  const { status, stderr } = await syncThroughPty(
    new Cable(pico),
    data,
    '--restore',
    join(data, 'save.bin'),
  );
  assert.deepEqual([status, await saveOn(pico)], [2, save]);
  assert.match(stderr, /backups: not a directory/);
});

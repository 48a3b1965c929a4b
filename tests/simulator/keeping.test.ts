import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { Picomino } from '../../host-sim/module/picomino.js';
import { STILL, WASM } from './support/game.js';
import { MemoryStore, Rig } from './support/rig.js';

const stored = (store: MemoryStore): Picomino =>
  new Picomino(WASM, { save: store.files.get('save.bin') });

function lose(rig: Rig, seed: number, ...keys: string[]): number {
  rig.game.start({ mode: 'endless', seed });
  while (rig.game.report().phase !== 'lost') rig.press('space', ...keys);
  return rig.game.report().score;
}

for (const when of ['by itself', 'on leaving']) {
  test(`a save and a replay that failed are written ${when}, once there is room`, async () => {
    const rig = new Rig();
    rig.store.isFull = true;
    const score = lose(rig, 1);
    await rig.settle();
    assert.deepEqual([...rig.notices.warnings], ['Cannot save in memory/: no space left.']);

    rig.store.isFull = false;
    if (when === 'on leaving') await rig.loop.stop();
    else rig.clock.pass(5000);
    await rig.settle();
    assert.equal(stored(rig.store).best('endless')[0]?.score, score);
    assert.equal(rig.store.list('replays').length, 1);
    assert.deepEqual([...rig.notices.warnings], []);
    assert.match(rig.notices.farewells.get('replay')!, /memory\/replays\/.*-endless\.pmr$/);
  });
}

test('where the replay went is said for as long as the results are, and then goes', async () => {
  const rig = new Rig();
  lose(rig, 1);
  await rig.settle();
  rig.clock.pass(20_000);
  assert.match(rig.captions.notices.join(), /^Replay kept as memory\/replays\/.*-endless\.pmr$/);
  rig.press('enter').clock.pass(6000);
  assert.deepEqual(rig.captions.notices, []);
});

test('two copies, each with a game paused, keep both games and both scores', async () => {
  const store = new MemoryStore();
  const copies = [new Rig(store), new Rig(store)];
  for (const [index, rig] of copies.entries()) {
    lose(rig, index);
    rig.game.start(STILL);
    rig.press(...Array(index + 1).fill('space'));
  }
  for (const rig of copies) await rig.loop.stop();

  const next = new Rig(store);
  assert.equal(next.game.best('endless').length, 2);
  const pieces = [next.game.report().pieces];
  next.choose('QUIT').choose('YES').clock.pass(2000);
  pieces.push(next.press('escape').game.report().pieces);
  assert.deepEqual([pieces.sort(), next.game.port(abi.PORT_SCENE)], [[1, 2], abi.SCENE_PAUSE]);
});

test('a paused game that another copy has finished gives way at the next key, and counts once', async () => {
  const first = new Rig();
  first.game.start({ mode: 'endless', seed: 1 });
  await first.press('space', 'escape').settle();
  const second = new Rig(first.store);
  second.press('enter').clock.pass(3000);
  while (second.game.report().phase !== 'lost') second.press('space');
  await second.loop.stop();

  assert.equal(first.press('up').game.port(abi.PORT_SCENE), abi.SCENE_TITLE);
  lose(first, 2, 'left');
  await first.loop.stop();
  const game = stored(first.store);
  assert.deepEqual([game.port(abi.PORT_SCENE), game.best('endless').length], [abi.SCENE_TITLE, 2]);
});

test('a game and the scores outlast any number of rebuilds with no resume between them', async () => {
  const first = new Rig();
  const score = lose(first, 1);
  first.game.start(STILL);
  await first.press('space').loop.stop();

  const rig = new Rig(first.store);
  for (let count = 0; count < 3; count++)
    rig.playable.replace(await rig.keeper.handOver(rig.game, WASM));
  assert.equal(rig.game.report().pieces, 1);
  rig.press('enter').clock.pass(4000);
  await rig.press('space').loop.stop();
  assert.equal(stored(rig.store).report().pieces, 2);
  assert.equal(stored(rig.store).best('endless')[0]?.score, score);
});

test('Ctrl-C does not wait behind keys that are paced', () => {
  const rig = new Rig();
  rig.game.start(STILL);
  rig.send([...Array(500).fill('space'), 'ctrl+c']);
  assert.deepEqual(rig.shortcuts, ['interrupt']);
  assert.equal(rig.game.report().pieces, 1);
});

test('the module’s requests for the last and the best replay are answered from the store', async () => {
  const first = new Rig();
  const scores = [
    lose(first, 1),
    lose(first, 2, 'left'),
    lose(first, 3, 'left', 'left', 'space'),
    lose(first, 1),
  ];
  await first.loop.stop();
  first.store.files.set('replays/2099-01-01T00-00-00.000Z-endless.pmr', Uint8Array.of(1, 2, 3));
  first.store.files.set('replays/2099-01-01T00-00-01.000Z-endless.pmr', first.game.lastReplay()!);
  assert.ok(Math.max(...scores) > scores.at(-1)!);

  const answerTo = (wanted: number): number | undefined => {
    const { game, keeper } = new Rig(first.store);
    let supplied: Uint8Array | null = null;
    game.supplyReplay = (replay) => void (supplied = replay);
    new DataView(game.memory.buffer).setUint32(abi.PORT_REPLAY_WANTED, wanted, true);
    keeper.collect(game);
    const found = supplied && new Picomino(WASM).describeReplay(supplied);
    return typeof found === 'object' ? found?.score : undefined;
  };
  const idOf = (mode: string): number => first.game.modes.find(({ name }) => name === mode)!.id;
  assert.equal(answerTo(abi.REPLAY_LAST), scores.at(-1));
  assert.equal(answerTo(1 + idOf('endless')), Math.max(...scores));
  assert.equal(answerTo(1 + idOf('sprint')), undefined);
});

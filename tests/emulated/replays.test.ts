// Replays on the Pico: kept in flash, watched from the scores page, and never holding an update up.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { Picomino } from '../../host-sim/module/picomino.js';
import { expandScreen } from '../../host-sim/module/picture.js';
import { A, B, DOWN, LEFT, Player, RIGHT, UP, X } from '../game/support.js';
import { demoOf } from '../game/watching.js';
import { dataWithSave } from '../simulator/support/game.js';
import { Cable } from './support/cable.js';
import { Firmware, argumentsOf, moduleIn } from './support/firmware.js';
import { HARD_DROP, startGame } from './support/games.js';
import { contentsOf, loseGame, saveWithScore, syncOver } from './support/syncing.js';
import { Twins } from './support/twins.js';

const LONGEST_UPDATE_MS = 16;

function portOnPico(twins: Twins, port: number): number {
  return twins.picoMemory.readUInt32LE(port);
}

/** A module in Node that is in the state of the Pico's, for reading it. */
function copyOnPico(twins: Twins, aheadMs = 0): Player {
  twins.settle();
  const copy = new Player();
  copy.memory.set(twins.picoMemory);
  copy.nowMs = Math.floor(twins.nowMs) + aheadMs;
  return copy;
}

/** Moves down the Pico's menu to an item, and chooses it. */
function choose(twins: Twins, label: string): void {
  for (let moves = 0; moves < 8 && !copyOnPico(twins).shows(`►${label}`); moves++) twins.tap(DOWN);
  copyOnPico(twins).expect(`►${label}`);
  twins.tap(A);
}

/** Watches to the end, and asserts that the panel then shows what Node does for that replay. */
function assertShows(twins: Twins, replay: Uint8Array): void {
  assert.equal(portOnPico(twins, abi.PORT_SCENE), abi.SCENE_REPLAY);
  twins.wait(100);
  twins.tap(RIGHT);
  twins.wait(300);
  assert.equal(copyOnPico(twins).report().verdict, 'same');
  const node = new Picomino(moduleIn(twins.pico), { save: twins.node.save() });
  node.playReplay(replay);
  node.update(10_000);
  const shown = twins.pico.pixels();
  assert.equal(
    expandScreen(node.screen, node.art).findIndex((pixel, at) => pixel !== shown[at]),
    -1,
  );
}

test('the best game and the last outlive the power, are watched from the scores page, and sync', async () => {
  const first = startGame({ mode: 'pico', seed: 3 });
  for (const side of [LEFT, RIGHT]) {
    first.tap(side, 350);
    first.tap(HARD_DROP);
  }
  loseGame(first);
  const best = first.node.lastReplay()!;
  first.tap(A);
  first.waitForScene(abi.SCENE_PLAY);
  first.tap(HARD_DROP);
  first.tap(A);
  for (const label of ['QUIT', 'YES']) choose(first, label);
  first.wait(500);
  const last = first.node.lastReplay()!;

  const twins = new Twins(first.pico);
  for (const label of ['SCORES', 'WATCH THE BEST']) choose(twins, label);
  assertShows(twins, best);
  twins.tap(B);
  choose(twins, 'LAST GAME');
  assertShows(twins, last);

  // A sync has to write to flash though a replay is on show.
  const data = dataWithSave(saveWithScore('endless'));
  assert.match(await syncOver(new Cable(twins.pico), data), /1 new here, 1 new on the Pico/);
  assert.deepEqual(
    contentsOf(data, 'replays'),
    [best, last].map((bytes) => Buffer.from(bytes)),
  );
  assert.deepEqual(twins.pico.faults, []);
});

/** A Pico that goes on with a game from Node, which plays far faster. Each update is timed. */
class TakenOver {
  readonly twins = new Twins();
  longestMs = 0;
  private readonly aheadMs: number;

  constructor(game: Player) {
    const { twins } = this;
    this.aheadMs = game.nowMs - Math.floor(twins.nowMs);
    twins.settle();
    twins.picoMemory.set(game.memory.subarray(0, twins.picoMemory.length));
    this.timeNextUpdate();
  }

  get game(): Player {
    return copyOnPico(this.twins, this.aheadMs);
  }

  press(...buttons: number[]): void {
    for (const button of buttons) this.twins.tap(button, 25);
  }

  private timeNextUpdate(): void {
    const { pico, firmware } = this.twins;
    const { processor, chip } = pico.machine;
    processor.breakAt(firmware.addressOf('game_update'), () => {
      const startMs = pico.nowMs;
      argumentsOf(pico)[0]! += this.aheadMs;
      processor.breakAt(chip.core.LR, () => {
        this.longestMs = Math.max(this.longestMs, pico.nowMs - startMs);
        this.timeNextUpdate();
      });
    });
  }

  assertNeverHeldUp(): void {
    const { faults, restarts } = this.twins.pico;
    assert.deepEqual([faults, restarts], [[], 0]);
    assert.ok(this.longestMs > 1 && this.longestMs < LONGEST_UPDATE_MS, `${this.longestMs} ms`);
  }
}

test('no update is long after 18 minutes of zen with Down and Left held', (t) => {
  const game = new Player({ host: Firmware.of().host });
  game.command(abi.COMMAND_STAY_AWAKE);
  game.start({ mode: 'zen', seed: 1 });
  game.holdFor(DOWN | LEFT, 18 * 60_000);
  const { pieces } = game.report();
  assert.ok(pieces > 500);

  const board = new TakenOver(game);
  const [quit, watchIt] = [
    [A, UP, A, DOWN, A],
    [DOWN, DOWN, A],
  ];
  board.press(...quit, ...watchIt);
  board.game.expect('zen replay');
  board.press(RIGHT, RIGHT, LEFT, B);
  board.game.expect('WATCH IT');
  board.assertNeverHeldUp();

  // No button leads so far at once, but a click on the timeline's end does.
  game.quit();
  game.choose('WATCH IT');
  game.click(abi.SCREEN_COLUMNS - 1, abi.SCREEN_ROWS - 1);
  const winding = new TakenOver(game);
  winding.press(A);
  winding.twins.wait(450);
  winding.game.expect('WINDING');
  const wound = winding.game.report().pieces;
  winding.press(B);
  winding.game.expect('WATCH IT');
  winding.assertNeverHeldUp();
  const longestMs = Math.max(board.longestMs, winding.longestMs);
  t.diagnostic(`longest update: ${longestMs.toFixed(1)} ms; ${wound} pieces wound in 0.5 s`);
});

for (const mode of ['endless', 'versus']) {
  test(`no update is long while a replay of ${mode} is opened, run at 8x, stepped and wound`, (t) => {
    const game = new Player({ host: Firmware.of().host });
    game.loadReplay(demoOf(mode, 130_000).lastReplay()!);
    new DataView(game.memory.buffer).setUint32(abi.PORT_REPLAY_WANTED, abi.REPLAY_LAST, true);
    game.command(abi.COMMAND_SHOW_REPLAY);

    const board = new TakenOver(game);
    board.press(UP, UP, UP);
    board.twins.wait(600);
    board.press(X, RIGHT, RIGHT, RIGHT, LEFT, X, X);
    board.twins.wait(200);
    board.game.expect('PLAY ON');
    board.press(UP, A);
    assert.equal(portOnPico(board.twins, abi.PORT_SCENE), abi.SCENE_COUNTDOWN);
    board.assertNeverHeldUp();
    t.diagnostic(`longest update: ${board.longestMs.toFixed(1)} ms`);
  });
}

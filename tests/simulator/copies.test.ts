// Two copies of the game on one store, led at random through every activity, beside a small model.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { DEBUG_MODULE_PATH } from '../../host-sim/cli/package-files.js';
import { DataKeeper } from '../../host-sim/play/data-keeper.js';
import { Notices } from '../../host-sim/play/notices.js';
import { SETTING_TAG } from '../game/formats.js';
import { sectionIn, suspendedIn, totalsIn } from '../game/ledger.js';
import { A, B, COUNTDOWN_MS, Player, UP, seededRandom } from '../game/support.js';
import { MemoryStore, Rig } from './support/rig.js';

/** The debug build, so that the walk tries the module's own assertions too. */
const MODULE = new WebAssembly.Module(readFileSync(DEBUG_MODULE_PATH));
const WALKS = 6;
const DROP = abi.ACTION_HARD_DROP;
const MODES = ['endless', 'marathon', 'zen'];
/** Each is on until it is switched, by its place among the settings. */
const SWITCHES = { GHOST: 7, GRID: 8, EFFECTS: 11 };
const PUZZLE = {
  mode: 'zen',
  queue: 'OO',
  goal: { kind: 'lines', count: 1 },
  lesson: [...Buffer.from('Title\0Hint\0\0'), abi.STEP_TAP + abi.KEY_HARD_DROP, 0],
} as const;

class Model {
  /** The pieces of each ranked game, by its seed. */
  readonly waiting = new Map<number, number>();
  readonly ended = new Map<number, number>();
  readonly scores: number[] = [];
  readonly switchedOff = new Set<string>();

  end({ seed, pieces, mode, phase, score }: ReturnType<Player['report']>) {
    assert.ok(!this.ended.has(seed), `game ${seed} ends twice`);
    this.waiting.delete(seed);
    this.ended.set(seed, pieces);
    if (mode === 'endless' && phase === 'lost') this.scores.push(score);
  }

  check(save: Uint8Array) {
    const games = suspendedIn(save).map(({ seed, pieces }) => [seed, pieces]);
    assert.deepEqual(games.sort(), [...this.waiting].sort());
    const all = [...this.waiting.values(), ...this.ended.values()];
    const pieces = all.reduce((sum, count) => sum + count, 0);
    assert.deepEqual(totalsIn(save), { games: all.length, pieces });
    const best = new Player({ save }).best('endless').map(({ score }) => score);
    const wanted = this.scores.toSorted((a, b) => b - a).slice(0, abi.BEST_COUNT);
    assert.deepEqual(new Set(best), new Set(wanted));
    for (const [label, place] of Object.entries(SWITCHES)) {
      const isOff = sectionIn(save, SETTING_TAG + place)?.[0] === 0;
      assert.equal(isOff, this.switchedOff.has(label), label);
    }
  }
}

class Copy {
  keeper: DataKeeper;
  game: Player;

  constructor(private readonly store: MemoryStore) {
    this.boot();
  }

  boot() {
    const clock = { steadyMs: () => 0, calendarMs: () => 0, after: () => () => undefined };
    const host = { flags: abi.HOST_KEEPS_REPLAYS | abi.HOST_IS_FAST };
    this.keeper = new DataKeeper(MODULE, {
      store: this.store,
      clock,
      notices: new Notices(),
      host,
    });
    this.game = Object.setPrototypeOf(this.keeper.boot(), Player.prototype);
  }

  async keep() {
    this.keeper.collect(this.game);
    await this.keeper.flush();
  }

  get showsRanked() {
    return this.game.port(abi.PORT_LIVE_GAME) === abi.LIVE_RANKED;
  }

  /** To the title, or to a suspended game, from whatever an errand has left on show. */
  goHome() {
    const { game } = this;
    if (game.scene === abi.SCENE_PLAY || game.scene === abi.SCENE_COUNTDOWN) game.quit();
    for (let presses = 0; game.scene !== abi.SCENE_TITLE && !this.showsRanked; presses++) {
      assert.ok(presses < 5, game.rows.join('\n'));
      game.wait(2000);
      game.tap(B);
    }
  }
}

async function walk(seed: number, steps: number, seen: Set<string>) {
  const random = seededRandom(seed);
  const [store, model, backups] = [new MemoryStore(), new Model(), [] as Uint8Array[]];
  const copies = [new Copy(store), new Copy(store)];
  let lastSeed = 0;

  /** Plays the ranked game that is running, and leaves it paused or ended. */
  const play = (copy: Copy) => {
    const { game } = copy;
    game.tap(DROP);
    if (game.report().mode !== 'zen' && random(3) === 0) game.topOut();
    if (copy.showsRanked) {
      game.command(abi.COMMAND_PAUSE);
      model.waiting.set(game.report().seed, game.report().pieces);
    } else {
      model.end(game.report());
    }
  };
  /** A copy hears of the other before it acts on a game that both know. The rest need no news. */
  const onShow = (copy: Copy) => {
    copy.keeper.catchUp(copy.game);
    if (!copy.showsRanked) return undefined;
    const report = copy.game.report();
    assert.equal(report.pieces, model.waiting.get(report.seed), `game ${report.seed} is stale`);
    return report;
  };
  const startRanked = (copy: Copy) => {
    copy.game.start({ mode: MODES[random(MODES.length)], seed: ++lastSeed });
    play(copy);
  };

  const errands: Record<string, (copy: Copy, game: Player) => unknown> = {
    replace(copy) {
      const replaced = onShow(copy);
      if (replaced) model.end(replaced);
      startRanked(copy);
    },
    startBeside(copy, game) {
      if (model.waiting.size >= 4) return;
      game.start({ mode: 'marathon', practice: true });
      startRanked(copy);
    },
    resume(copy, game) {
      if (!onShow(copy)) return;
      game.resume();
      play(copy);
    },
    quit(copy, game) {
      const report = onShow(copy);
      if (!report) return;
      game.quit();
      model.end(report);
    },
    practise(_, game) {
      game.start({ mode: 'endless', seed: 0, practice: true });
      assert.throws(() => game.start({ mode: 'zen', level: 100 }));
      game.topOut();
    },
    puzzle(_, game) {
      game.start(PUZZLE);
      game.tap(DROP, DROP);
      game.wait(1000);
      game.choose('SOLUTION');
      game.wait(5000);
      game.expect('NOW YOU');
    },
    drill(copy, game) {
      if (copy.showsRanked) return;
      game.choose('LEARN');
      game.choose('FINESSE');
      game.tap(DROP, DROP);
      seen.add('a drill');
    },
    demo(copy, game) {
      game.wait(20_000);
      if (copy.showsRanked || game.shows('somewhere else')) return;
      assert.equal(game.scene, abi.SCENE_DEMO);
      seen.add('a demo');
    },
    playOn(_, game) {
      const replays = store.list('replays');
      if (replays.length === 0) return;
      game.playReplay(store.files.get(`replays/${replays[random(replays.length)]}`)!);
      game.tap(A, UP, A);
      game.wait(COUNTDOWN_MS);
      if (game.scene === abi.SCENE_PLAY) seen.add('playing on');
      game.tap(DROP);
    },
    flip(copy, game) {
      const label = Object.keys(SWITCHES)[random(3)];
      copy.keeper.catchUp(game);
      game.set([label, 1]);
      if (!model.switchedOff.delete(label)) model.switchedOff.add(label);
    },
    async reboot(copy, game) {
      game.command(abi.COMMAND_PAUSE);
      await copy.keep();
      copy.boot();
    },
    /** It brings its settings. */
    openOlderSave(copy, game) {
      const save = backups[random(backups.length)];
      if (!save) return;
      copy.keeper.openSave(game, save);
      model.switchedOff.clear();
      for (const [label, place] of Object.entries(SWITCHES)) {
        if (sectionIn(save, SETTING_TAG + place)) model.switchedOff.add(label);
      }
    },
  };

  const names = Object.keys(errands);
  const done = [];
  for (let step = 0; step < steps; step++) {
    const [copy, name] = [copies[random(2)], names[random(names.length)]];
    done.push(`${copies.indexOf(copy)}:${name}`);
    try {
      await errands[name](copy, copy.game);
      copy.goHome();
      await copy.keep();
      const save = store.files.get('save.bin');
      if (save && step % 4 === 3) model.check(save);
      if (save && random(4) === 0) backups.push(save);
    } catch (error) {
      throw new Error(`seed ${seed}, after ${done.join(' ')}`, { cause: error });
    }
    if (model.waiting.size > 1) seen.add('several suspended games');
  }
}

test('no suspended game, score or setting is lost, and nothing is counted twice', async (context) => {
  const entropy = seededRandom(1);
  context.mock.method(Math, 'random', () => entropy(2 ** 30) / 2 ** 30);
  const seen = new Set<string>();
  for (let seed = 1; seed <= WALKS; seed++) await walk(seed, 60, seen);
  assert.deepEqual([...seen].sort(), [
    'a demo',
    'a drill',
    'playing on',
    'several suspended games',
  ]);
});

test('a press that was meant for a game that has ended elsewhere starts no other', async () => {
  for (const key of ['enter', 'r']) {
    const first = new Rig().press('enter', 'space', 'enter');
    await first.settle();
    const second = new Rig(first.store).choose('QUIT').choose('YES');
    await second.settle();
    first.press(key);
    assert.ok(first.shows('SOMEWHERE'), key);
    first.press('enter');
    assert.equal(first.game.port(abi.PORT_SCENE), abi.SCENE_PLAY);
  }
});

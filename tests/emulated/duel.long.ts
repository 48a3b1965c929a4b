// Whole matches through the real `picomino link`, and a side that loses its power.
import assert from 'node:assert/strict';
import { readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { type TestContext, afterEach, test } from 'node:test';
import { gunzipSync } from 'node:zlib';
import * as abi from '../../assembly/interface.js';
import { meetsTarget, rowOf } from '../bench/figure.js';
import { measureDuel } from '../bench/wired-duel.js';
import { offerOneRound, onlyReplayIn, roundsIn } from '../simulator/support/duel.js';
import { newFolder } from '../simulator/support/folders.js';
import { Window, closeWindows } from '../simulator/support/window.js';
import { Cable, PseudoPort } from './support/cable.js';
import { Duellist, WiredPair, assertSameMatch, replayOn, startMatch } from './support/duel.js';
import { Firmware } from './support/firmware.js';
import { HARD_DROP, plantSave } from './support/games.js';
import { bestIn, saveOn, saveWithScore } from './support/syncing.js';

const TURN_MS = 2;

afterEach(closeWindows);

/** A computer's USB ports with Picos in them. Their time passes together, and no faster than its own. */
class Hub {
  readonly paths: string[];
  private readonly ports: (PseudoPort | undefined)[] = [];
  private readonly cables: Cable[];

  constructor(
    t: TestContext,
    readonly sides: readonly Duellist[],
  ) {
    const folder = newFolder();
    this.paths = sides.map((_, index) => join(folder, `pico${index}`));
    this.cables = sides.map(({ pico }) => new Cable(pico));
    sides.forEach((side, index) => {
      side.pass = (ms) => this.pass(ms);
      this.plugIn(index);
      t.after(() => this.unplug(index));
    });
  }

  plugIn(index: number): void {
    const port = (this.ports[index] = new PseudoPort());
    symlinkSync(port.path, this.paths[index]!);
  }

  /** As with a Pico that has a battery. */
  unplug(index: number): void {
    rmSync(this.paths[index]!, { force: true });
    this.ports[index]?.close();
    this.ports[index] = undefined;
  }

  /** Runs the Picos for as long as something else takes. */
  async during<T>(task: Promise<T>): Promise<T> {
    const running = setInterval(() => this.pass(5 * TURN_MS));
    return task.finally(() => clearInterval(running));
  }

  private pass(ms: number): void {
    for (let leftMs = ms; leftMs > 0; leftMs -= TURN_MS) {
      const stepMs = Math.min(TURN_MS, leftMs);
      const dueMs = performance.now() + stepMs;
      this.cables.forEach((cable, index) => {
        const port = this.ports[index];
        if (port) cable.write(port.read());
        cable.feed();
        cable.pico.run(stepMs);
        const bytes = cable.exchange(0);
        port?.write(bytes);
      });
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, dueMs - performance.now());
    }
  }
}

test('two Picos play a match by USB, and one is unplugged for a while', async (t) => {
  const sides = [Duellist.new(1), Duellist.new(2)] as const;
  const [one, other] = sides;
  const hub = new Hub(t, sides);
  const command = Window.play(['link', ...hub.paths]);
  await hub.during(command.sees('are joined'));
  for (const side of sides) side.openLobby();
  assert.ok(one.shows('BY USB'), one.text);
  startMatch(sides);

  other.tap(HARD_DROP);
  hub.unplug(1);
  await hub.during(command.sees('is gone'));
  for (const side of sides) side.untilState(abi.DUEL_SILENT);
  hub.plugIn(1);
  await hub.during(command.sees('is back'));
  one.loseMatch();
  other.untilState(abi.DUEL_OVER);
  assertSameMatch(sides);
  command.type('\x03');
  await command.ended();
  assert.deepEqual(roundsIn(await replayOn(other.pico)), [1, 0]);
});

test('a Pico plays a match against the terminal', async (t) => {
  const side = Duellist.new(1);
  const hub = new Hub(t, [side]);
  const terminal = Window.play(['link', ...hub.paths]);
  await hub.during(terminal.sees('BY USB'));
  side.openLobby();
  await hub.during(offerOneRound(terminal));
  side.until('the offer', () => side.shows('THE RIVAL IS READY'));
  side.choose('READY');
  const dropping = setInterval(() => side.scene === abi.SCENE_PLAY && side.tap(HARD_DROP), 50);
  await hub.during(terminal.sees('REMATCH', 120_000)).finally(() => clearInterval(dropping));
  side.untilState(abi.DUEL_OVER);
  assert.equal(await hub.during(terminal.quit()), 0);
  side.until('the farewell', () => side.shows('THE RIVAL HAS LEFT'));
  assert.deepEqual(roundsIn(onlyReplayIn(terminal.data)), [1, 0]);
  assert.deepEqual(roundsIn(await replayOn(side.pico)), [0, 1]);
});

test('a cart of the last release is told to play no duels', async (t) => {
  const side = Duellist.new(1);
  side.pico.loadUf2(gunzipSync(readFileSync('tests/fixtures/release-2/cart.uf2.gz')));
  side.pico.powerOn();
  const hub = new Hub(t, [side]);
  const terminal = Window.play(['link', ...hub.paths], { columns: 200 });
  assert.equal((await hub.during(terminal.ended())).exitCode, 2);
  assert.ok(terminal.shows('plays no duels'), terminal.text);
});

test('a side switched off in a match loses no score, and both can play again', async () => {
  const save = saveWithScore('marathon');
  const pico = Firmware.of().flash({ noiseSeed: 3 });
  plantSave(pico, save);
  const pair = new WiredPair(Duellist.new(1), new Duellist(pico));
  const [one, other] = pair.sides;
  // The save holds a suspended game too, which is ended to reach the title.
  for (const label of ['QUIT', 'YES', 'MENU']) {
    other.wait(1200);
    if (other.shows(label)) other.choose(label);
  }
  for (const side of pair.sides) side.openLobby();
  startMatch(pair.sides);
  other.tap(HARD_DROP);
  pico.cutPower();
  one.untilState(abi.DUEL_SILENT);

  const again = pair.restart(pico);
  assert.deepEqual(bestIn(await saveOn(pico), 'marathon'), bestIn(save, 'marathon'));
  again.openLobby();
  one.until('the end of the match', () => one.shows('THE RIVAL IS GONE'));
  one.wait(1500);
  one.choose('LOBBY');
  startMatch(pair.sides);
  again.loseMatch();
  one.untilState(abi.DUEL_OVER);
  assertSameMatch(pair.sides);
});

test('a duel meets its targets for latency', () => {
  for (const figure of measureDuel(3, 3)) assert.ok(meetsTarget(figure), rowOf(figure).join(' '));
});

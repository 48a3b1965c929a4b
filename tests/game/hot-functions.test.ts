// The build lists the functions that the Pico should keep in RAM. The list is held against a game
// that the build's rehearsal never played.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { MODULE_PATH, readModule } from '../../host-sim/cli/package-files.js';
import { Symbols } from '../../host-sim/cli/symbols.js';
import { Picomino } from '../../host-sim/module/picomino.js';
import { Reader, bodiesOf } from '../../host-sim/module/wasm/binary.js';
import { HOT_SECTION } from '../../host-sim/tools/compiler/hot-functions.js';
import { meter } from '../../host-sim/tools/compiler/meter.js';
import { MODULE, seededRandom } from './support.js';

const wasm = readModule();
const bodies = bodiesOf(wasm);
const reader = new Reader(
  new Uint8Array(WebAssembly.Module.customSections(MODULE, HOT_SECTION)[0]),
);
const listed: number[] = [];
while (reader.at < reader.bytes.length) listed.push(reader.number());

/** The first of the list, up to a share of the module's code. */
function headOfList(share: number): number[] {
  let room = share * bodies.reduce((bytes, { length }) => bytes + length, 0);
  return listed.filter((number) => (room -= bodies[number].length) >= 0);
}

test('a quarter of the code, from the head of the list, does most of the work of play', () => {
  const metered = meter(wasm);
  const game = new Picomino(metered.wasm, { ownTape: true });
  const work = new Uint32Array(game.memory.buffer, metered.countersAt, bodies.length);
  game.start({ mode: 'marathon', seed: 99 });
  work.fill(0);
  const random = seededRandom(5);
  const keys = [abi.ACTION_LEFT, abi.ACTION_RIGHT, abi.ACTION_TURN_CW, abi.ACTION_TURN_CCW];
  for (let press = 1; press <= 60; press++) {
    game.update(game.nowMs + 70, press % 10 === 0 ? abi.ACTION_HARD_DROP : keys[random(4)]);
    game.update(game.nowMs + 70, 0);
  }
  assert.equal(game.port(abi.PORT_SCENE), abi.SCENE_PLAY);
  const workOf = (numbers: number[]) => numbers.reduce((sum, number) => sum + work[number], 0);
  const share = workOf(headOfList(1 / 4)) / workOf([...bodies.keys()]);
  assert.ok(share > 0.8, `they do ${share} of it`);
});

test('no function is listed twice, and boot, which runs once, is not near the head', () => {
  assert.equal(new Set(listed).size, listed.length);
  const symbols = new Symbols(wasm, MODULE_PATH);
  const isBoot = (number: number) => symbols.nameOf(number)!.endsWith('/boot');
  assert.deepEqual([listed.some(isBoot), headOfList(1 / 4).some(isBoot)], [true, false]);
});

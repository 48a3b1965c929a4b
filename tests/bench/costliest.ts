// The emulator is too slow to try every `update`. So Node tours the whole game with a metered module,
// and only the updates that ran the most instructions are made again on the Pico, from the same memory.
import assert from 'node:assert/strict';
import * as abi from '../../assembly/interface.js';
import { BUTTON_BITS } from '../../host-sim/emulator/board/wirings.js';
import { Noise } from '../../host-sim/emulator/noise.js';
import { Picomino } from '../../host-sim/module/picomino.js';
import { meter } from '../../host-sim/tools/compiler/meter.js';
import { rehearse } from '../../host-sim/tools/compiler/rehearsal.js';
import { argumentsOf, moduleIn } from '../emulated/support/firmware.js';
import { HARD_DROP } from '../emulated/support/games.js';
import type { Twins } from '../emulated/support/twins.js';
import { FOUR_ROW_CLEAR, STRONGEST_OPPONENT, demoGames, replayOf } from './workloads.js';

/** For each pair of scenes that an update may begin and end in. */
const KEPT = 3;
const KEPT_IN_PLAY = 20;
const PRESS_MS = 40;
const BUTTONS = Object.values(BUTTON_BITS);
const SCENE_NAMES = new Map(
  Object.entries(abi)
    .filter(([name]) => name.startsWith('SCENE_'))
    .map(([name, scene]) => [scene, name.slice('SCENE_'.length).toLowerCase()]),
);
export const IN_PLAY = 'play to play';

const sceneOf = (game: Picomino): string => SCENE_NAMES.get(game.port(abi.PORT_SCENE))!;

export interface Update {
  /** Such as "play to results". */
  readonly scenes: string;
  readonly instructions: number;
  readonly memory: Uint8Array;
  readonly nowMs: number;
  readonly held: number;
}

export interface Tour {
  readonly replayPieces: number;
  /** From the title into the menus, and on into whatever they start. */
  readonly walks: number;
  /** Made at random, wherever they lead. */
  readonly strayPresses: number;
}

/** Holds buttons for a while, with a call at each deadline, as the firmware makes them. */
function hold(game: Picomino, buttons: number, ms = PRESS_MS): void {
  const endMs = game.nowMs + ms;
  game.update(game.nowMs, buttons);
  while (game.deadlineMs < endMs) game.update(Math.max(game.deadlineMs, game.nowMs + 1));
  game.update(endMs);
}

function tap(game: Picomino, buttons: number, restMs = PRESS_MS): void {
  hold(game, buttons);
  hold(game, 0, restMs);
}

function windToAndFro(game: Picomino, replay: Uint8Array): void {
  new DataView(game.memory.buffer).setUint32(abi.PORT_REPLAY_WANTED, abi.REPLAY_LAST, true);
  game.supplyReplay(replay);
  hold(game, 0, 10_000);
  assert.equal(game.port(abi.PORT_SCENE), abi.SCENE_REPLAY);
  for (let seek = 0; seek < 30; seek++) tap(game, abi.BUTTON_RIGHT, 500);
  tap(game, abi.BUTTON_LEFT, 10_000);
  tap(game, abi.BUTTON_B);
}

function stray(game: Picomino, presses: number, buttons = BUTTONS): void {
  const noise = new Noise(game.nowMs);
  for (let left = presses; left > 0; left--) {
    tap(game, buttons[noise.word() % buttons.length]!, noise.word() % 200);
  }
}

/** Five games of each mode, lost as fast as may be, so that the save grows as a keen player's does. */
function fillTables(game: Picomino): void {
  for (const { name } of game.modes.filter(({ isDuel }) => !isDuel)) {
    for (let seed = 1; seed <= abi.BEST_COUNT; seed++) {
      game.start({ mode: name, seed });
      for (let left = 40; left > 0 && sceneOf(game) === 'play'; left--) {
        tap(game, HARD_DROP, 200);
        // For the modes that have no hard drop.
        hold(game, abi.BUTTON_DOWN, 1000);
      }
      if (sceneOf(game) === 'play') continue;
      hold(game, 0, 3000);
      // To the results' other page, back, and out.
      for (const button of [abi.BUTTON_RIGHT, abi.BUTTON_B, abi.BUTTON_B]) tap(game, button);
    }
  }
}

function tour(game: Picomino, twins: Twins, { replayPieces, walks, strayPresses }: Tour): void {
  fillTables(game);
  assert.equal(sceneOf(game), 'title');
  windToAndFro(game, replayOf(twins, replayPieces));
  rehearse(game, () => undefined, walks);
  game.start(FOUR_ROW_CLEAR);
  hold(game, 0, 100);
  tap(game, HARD_DROP, 2000);
  const inPlay = BUTTONS.filter((button) => button !== abi.BUTTON_A);
  for (const request of [...demoGames(1), STRONGEST_OPPONENT]) {
    game.start({ ...request, level: request.opponent ? undefined : 20 });
    stray(game, strayPresses / 20, inPlay);
  }
  stray(game, strayPresses);
}

/** Also returns how many updates the tour made. */
export function findCostliest(twins: Twins, effort: Tour): { updates: Update[]; tried: number } {
  const { wasm, countersAt } = meter(moduleIn(twins.pico), true);
  const game = new Picomino(wasm, { ownTape: true, host: twins.firmware.host });
  const counter = new Uint32Array(game.memory.buffer, countersAt, 1);
  const memory = game.memory.subarray(0, game.port(abi.PORT_MEMORY_END));
  const before = memory.slice();
  const found = new Map<string, Update[]>();
  let tried = 0;

  const update = game.update.bind(game);
  game.update = (nowMs, held = game.held): void => {
    // The firmware serves a deadline that has come before it gives a press.
    if (held !== game.held && game.deadlineMs <= nowMs) game.update(nowMs, game.held);
    const from = sceneOf(game);
    before.set(memory);
    counter[0] = 0;
    update(nowMs, held);
    tried++;
    const [scenes, instructions] = [`${from} to ${sceneOf(game)}`, counter[0]];
    const kept = found.get(scenes) ?? [];
    const most = scenes === IN_PLAY ? KEPT_IN_PLAY : KEPT;
    if (instructions <= (kept[most - 1]?.instructions ?? 0)) return;
    kept.push({ scenes, instructions, memory: before.slice(), nowMs, held });
    found.set(scenes, kept.sort((a, b) => b.instructions - a.instructions).slice(0, most));
  };
  tour(game, twins, effort);
  return { updates: [...found.values()].flat(), tried };
}

/** Puts the update in the place of one that the firmware makes on the title. Returns its time. */
export function timeOnPico(
  twins: Twins,
  { memory, nowMs, held }: Update,
  { onEntry, onReturn }: { onEntry?: () => void; onReturn?: () => void } = {},
): number {
  const { pico, firmware, picoMemory } = twins;
  const { processor, chip } = pico.machine;
  let ms = NaN;
  processor.breakAt(firmware.addressOf('game_update'), () => {
    const [own, startMs] = [Uint8Array.from(picoMemory), pico.nowMs];
    picoMemory.set(memory);
    argumentsOf(pico).set([nowMs, held]);
    onEntry?.();
    processor.breakAt(chip.core.LR, () => {
      ms = pico.nowMs - startMs;
      onReturn?.();
      picoMemory.set(own);
    });
  });
  // X means nothing on the title.
  pico.setButton('x', true);
  pico.runUntil(() => ms >= 0, 1000);
  pico.setButton('x', false);
  pico.run(20);
  assert.deepEqual([ms > 0, pico.faults, pico.serial.includes('Fault')], [true, [], false]);
  return ms;
}

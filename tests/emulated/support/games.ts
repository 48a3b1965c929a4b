// Ways to put a chosen game on the Pico and to play it through the pins.
import * as abi from '../../../assembly/interface.js';
import { FLASH_START } from '../../../host-sim/emulator/chip/memory-map.js';
import { Noise } from '../../../host-sim/emulator/noise.js';
import type { EmulatedPico, PicoOptions } from '../../../host-sim/emulator/pico.js';
import { Picomino } from '../../../host-sim/module/picomino.js';
import { CELL_LETTERS, type StartRequest } from '../../../host-sim/module/records.js';
import { chooseDemoBot } from '../../../host-sim/module/tbp/seats.js';
import { gameIdIn, packRecord } from '../../../host-sim/pico/backup.js';
import * as map from '../../../host-sim/pico/flash-map.js';
import { Firmware, moduleIn } from './firmware.js';
import { Twins } from './twins.js';

/** In the default layout. */
export const HARD_DROP = abi.BUTTON_B;
export const HOLD = abi.BUTTON_X;
export const TURN = abi.BUTTON_Y;

const MIDDLE_GRADE = 3;

const BUTTON_FOR_ACTION = new Map([
  [0, 0],
  [abi.ACTION_LEFT, abi.BUTTON_LEFT],
  [abi.ACTION_RIGHT, abi.BUTTON_RIGHT],
  [abi.ACTION_SOFT_DROP, abi.BUTTON_DOWN],
  [abi.ACTION_TURN_CW, TURN],
  [abi.ACTION_TURN_CCW, abi.BUTTON_PRESS],
  [abi.ACTION_HOLD, HOLD],
  [abi.ACTION_HARD_DROP, HARD_DROP],
]);

/** A change in what is held, timed from the start of play. */
export interface Edge {
  readonly atMs: number;
  readonly buttons: number;
}

/** Makes `save` the only record in the log, under the id of the game in flash. */
export function plantSave(pico: EmulatedPico, save: Uint8Array): void {
  const start = map.FLASH_MODULE - FLASH_START;
  const header = Buffer.from(pico.flash.bytes.subarray(start, start + map.CART_HEADER_BYTES));
  const gameId = gameIdIn(header, map.CART_GAME_ID_AT);
  saveLogOf(pico).fill(0xff).set(packRecord({ gameId, save }));
}

export function saveLogOf(pico: EmulatedPico): Uint8Array {
  const start = map.FLASH_SAVES - FLASH_START;
  return pico.flash.bytes.subarray(start, start + map.FLASH_SAVES_BYTES);
}

/** A Pico whose save holds this game, suspended at its first instant. */
export function flashWithGame(
  request: StartRequest,
  firmware = Firmware.of(),
  options: PicoOptions = {},
): EmulatedPico {
  const pico = firmware.flash(options);
  const node = new Picomino(moduleIn(pico), { ownTape: true });
  node.start(request);
  node.command(abi.COMMAND_PAUSE);
  plantSave(pico, node.save());
  return pico;
}

/** Resumes from the pause menu, and returns in the first millisecond of play. */
export function resume(twins: Twins): Twins {
  twins.tap(abi.BUTTON_A);
  twins.waitForScene(abi.SCENE_PLAY);
  return twins;
}

export function startGame(
  request: StartRequest,
  firmware = Firmware.of(),
  options: PicoOptions = {},
): Twins {
  return resume(new Twins(flashWithGame(request, firmware, options), firmware));
}

/**
 * For a position that no save can hold and no button can ask for: the game is started in Node, and
 * the module's memory, which is its whole state, is copied into the sleeping Pico.
 */
export function setUpGame(request: StartRequest): Twins {
  const twins = new Twins();
  const memory = twins.picoMemory;
  // X means nothing on the title. Its release has the firmware call the module again.
  twins.wait(1);
  twins.hold(abi.BUTTON_X);
  twins.wait(20);
  twins.settle();
  twins.node.start(request);
  memory.set(twins.node.memory.subarray(0, memory.length));
  twins.hold(0);
  return twins;
}

/** What the bot presses in this game, until it ends or so many pieces have locked. */
export function demoScript(twins: Twins, request: StartRequest, pieces = Infinity): Edge[] {
  const demo = new Picomino(moduleIn(twins.pico), { ownTape: true });
  // The top grade, which is the usual one in these, needs a faster soft drop than a player starts with.
  if (['versus', 'combo'].includes(request.mode)) chooseDemoBot(demo, MIDDLE_GRADE);
  demo.start({ ...request, demo: true });
  const edges: Edge[] = [];
  for (let held = 0; ;) {
    demo.update(demo.deadlineMs);
    const report = demo.report();
    const isOver = report.phase === 'won' || report.phase === 'lost';
    const buttons = BUTTON_FOR_ACTION.get(report.actions);
    if (buttons === undefined) throw new Error(`no button gives the actions ${report.actions}`);
    if (buttons !== held) edges.push({ atMs: demo.nowMs, buttons: (held = buttons) });
    if (isOver || report.pieces >= pieces) return [...edges, { atMs: demo.nowMs + 30, buttons: 0 }];
  }
}

/** Plays from now on. `apply` may take the place of `hold`, to watch what an edge does. */
export function playScript(
  twins: Twins,
  script: readonly Edge[],
  apply = (buttons: number): void => twins.hold(buttons),
): void {
  const startMs = Math.floor(twins.nowMs);
  const noise = new Noise(startMs);
  for (const { atMs, buttons } of script) {
    // Anywhere in its millisecond, but for the end, where the interrupt would run into the next.
    twins.runTo(startMs + atMs + 0.05 + 0.8 * noise.fraction());
    apply(buttons);
  }
}

/** Rows of mixed colours, each with a gap in the column that `gapOf` gives it. */
export function stackOf(width: number, rows: number, gapOf: (row: number) => number): string[] {
  const noise = new Noise(rows);
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: width }, (_, column) =>
      column === gapOf(row) ? '.' : CELL_LETTERS.charAt(1 + (noise.word() % 7)),
    ).join(''),
  );
}

// The module driven directly: what the simulator's screen and files are compared with.
import { existsSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as abi from '../../../assembly/interface.js';
import { Picomino } from '../../../host-sim/module/picomino.js';
import type { StartRequest } from '../../../host-sim/module/records.js';
import { readModule } from '../../../host-sim/cli/package-files.js';
import { newFolder } from './folders.js';
import type { Window } from './window.js';

export const WASM = new WebAssembly.Module(readModule());

/** No gravity, so that what a test sees does not depend on how fast it runs. */
export const STILL: StartRequest = { mode: 'zen', seed: 5 };
export const STILL_ARGS = ['--mode', 'zen', '--seed', '5'];

export function started(request: StartRequest): Picomino {
  const game = new Picomino(WASM);
  game.start(request);
  return game;
}

export function tap(game: Picomino, ...taps: number[]): Picomino {
  for (const bits of taps) {
    game.update(game.nowMs + 60, bits);
    game.update(game.nowMs, 0);
  }
  return game;
}

export function savedGame(data: string): Picomino {
  return new Picomino(WASM, { save: readFileSync(join(data, 'save.bin')) });
}

export function filesIn(...path: string[]): string[] {
  return existsSync(join(...path)) ? readdirSync(join(...path)).sort() : [];
}

export function fileOf(name: string, contents: Uint8Array | string): string {
  const path = join(newFolder(), name);
  writeFileSync(path, contents);
  return path;
}

/** A game of the demo player's, played until it ends or for `limitMs` and then quit. */
export function demoGame(mode: string, limitMs: number): Picomino {
  const game = started({ mode, seed: 9, demo: true, fixedLevel: true });
  game.update(limitMs);
  if (game.port(abi.PORT_REPLAY_COUNT) === 0) {
    game.command(abi.COMMAND_PAUSE);
    tap(game, abi.MENU_UP, abi.BUTTON_A, abi.MENU_DOWN, abi.BUTTON_A);
  }
  return game;
}

/** Hard drops until the game is lost. Another key between them keeps Space from seeming held. */
export async function topOut(window: Window): Promise<void> {
  await window.until('the game end', () => window.shows('GAME OVER') || window.type(' \t'));
}

export function dataWithSave(save: Uint8Array | string): string {
  return dirname(fileOf('save.bin', save));
}

/** A data folder whose game starts paused: a screen that stands still, with most of the inks. */
export function pausedData(): string {
  const game = tap(started(STILL), abi.ACTION_HARD_DROP, abi.ACTION_HOLD, abi.MENU_BACK);
  return dataWithSave(game.save());
}

// What the tests of `picomino sync` and of the replays in flash have in common.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as abi from '../../../assembly/interface.js';
import { FolderStore } from '../../../host-sim/system/folder-store.js';
import { visit } from '../../../host-sim/cli/sync/visit.js';
import type { EmulatedPico } from '../../../host-sim/emulator/pico.js';
import { Picomino } from '../../../host-sim/module/picomino.js';
import type { Standing } from '../../../host-sim/module/records.js';
import type { Backup } from '../../../host-sim/pico/backup.js';
import { Link, type Wire } from '../../../host-sim/pico/link.js';
import type { Store } from '../../../host-sim/play/store.js';
import { NODE_CLOCK } from '../../../host-sim/terminal/node-clock.js';
import { WASM, filesIn, started, tap } from '../../simulator/support/game.js';
import { Cable } from './cable.js';
import { HARD_DROP } from './games.js';
import type { Twins } from './twins.js';

/** The save of someone who has lost one game of this mode, and left another unfinished. */
export function saveWithScore(mode: string, seed = 1): Uint8Array {
  const game = started({ mode, seed });
  while (game.port(abi.PORT_REPLAY_COUNT) === 0) {
    game.update(game.nowMs + 500);
    tap(game, abi.ACTION_HARD_DROP);
  }
  game.start({ mode: 'zen', seed });
  tap(game, abi.ACTION_HARD_DROP).command(abi.COMMAND_PAUSE);
  return game.save();
}

export function bestIn(save: Uint8Array | undefined, mode: string): Standing[] {
  return new Picomino(WASM, { save }).best(mode);
}

/** Stacks pieces until the game is lost, and waits for the Pico to store it. */
export function loseGame(twins: Twins): void {
  while (twins.scene === abi.SCENE_PLAY) twins.tap(HARD_DROP);
  twins.wait(2000);
}

export function contentsOf(...folder: string[]): Buffer[] {
  return filesIn(...folder).map((name) => readFileSync(join(...folder, name)));
}

export function saveOn(pico: EmulatedPico): Promise<Buffer | undefined> {
  return new Link(new Cable(pico)).readSave();
}

/** Does what the command does once its port is open. Returns all that it said. */
export async function syncOver(wire: Wire, data: string | Store, backup?: Backup): Promise<string> {
  let said = '';
  const say = (text: string): void => void (said += `${text}\n`);
  const store = typeof data === 'string' ? new FolderStore(data) : data;
  const parts = { link: new Link(wire), store, clock: NODE_CLOCK, wasm: WASM, say, warn: say };
  await visit(parts, 'the cable', backup);
  return said;
}

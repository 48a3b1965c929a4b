// A terminal as one side of a duel.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as abi from '../../../assembly/interface.js';
import { Picomino } from '../../../host-sim/module/picomino.js';
import { REPLAY_FOLDER } from '../../../host-sim/play/replay-files.js';
import { WASM, filesIn } from './game.js';
import { KEYS, Window } from './window.js';

const DROP_EVERY_MS = 100;

export async function startHost(): Promise<{ host: Window; link: string }> {
  const host = Window.play(['host', '--listen', '127.0.0.1:0']);
  await host.sees('Q quits');
  return { host, link: /http:\S+/.exec(host.text)![0] };
}

/** In a lobby, asks for a match of one round and says ready. */
export async function offerOneRound(window: Window): Promise<void> {
  await window.sees('WHEN READY');
  for (const [key, words] of [
    [KEYS.down, '►ROUNDS'],
    [KEYS.left, '1 TO WIN'],
    [KEYS.up, '►READY'],
    [KEYS.enter, 'WAITING FOR THE RIVAL'],
  ] as const) {
    window.type(key);
    await window.sees(words);
  }
}

export async function dropUntilLost(window: Window): Promise<void> {
  const dropping = setInterval(() => window.type(' '), DROP_EVERY_MS);
  await window.sees('REMATCH', 90_000).finally(() => clearInterval(dropping));
}

export function onlyReplayIn(data: string): Uint8Array {
  const names = filesIn(data, REPLAY_FOLDER);
  assert.equal(names.length, 1);
  return readFileSync(join(data, REPLAY_FOLDER, names[0]!));
}

/** The rounds won by a replay's own side and by its rival. It must play to its recorded result. */
export function roundsIn(replay: Uint8Array): number[] {
  const viewer = new Picomino(WASM);
  assert.equal(viewer.playReplay(replay), abi.RESULT_OK);
  viewer.command(abi.COMMAND_SEEK, viewer.report().replayMs);
  assert.equal(viewer.report().verdict, 'same');
  return [0, 1].map((seat) => viewer.seat(seat)!.roundsWon);
}

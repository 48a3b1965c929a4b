import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { REPLAY_FOLDER, replayName } from '../../../host-sim/play/replay-files.js';
import { newFolder } from './folders.js';

const FIRST_GAME_MS = Date.UTC(2025, 0, 1, 12);
const BETWEEN_GAMES_MS = 3_600_000;

/** A data folder in which these games were played, an hour apart. Each is a mode and a replay. */
export function dataWithGames(games: readonly (readonly [string, Uint8Array])[]): string {
  const data = newFolder();
  mkdirSync(join(data, REPLAY_FOLDER));
  games.forEach(([mode, replay], index) => {
    writeFileSync(join(data, replayName(FIRST_GAME_MS + index * BETWEEN_GAMES_MS, mode)), replay);
  });
  return data;
}

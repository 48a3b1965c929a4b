import { basename } from 'node:path';
import { Picomino } from '../../module/picomino.js';
import { REPLAY_FOLDER } from '../../play/replay-files.js';
import { FolderStore } from '../../system/folder-store.js';
import { print, safeLine } from '../../system/messages.js';
import { type PastGame, readGames, recordsAmong } from '../history/games.js';
import { counted, table } from '../history/text.js';
import { readModule } from '../package-files.js';
import { formatTime } from '../text/time.js';

export function listReplays(): void {
  const store = new FolderStore();
  const folder = safeLine(store.placeOf(REPLAY_FOLDER));
  const viewer = new Picomino(readModule());
  const games = readGames(store, viewer);
  if (games.length === 0) return print(`No finished game is in ${folder} yet.`);

  const bests = viewer.modes.map((mode) => {
    const ofMode = games.filter((game) => game.mode === mode.name);
    return recordsAmong(ofMode, mode).at(-1);
  });
  const note = (game: PastGame): string => {
    if (game.practice) return 'practice';
    return bests.includes(game) ? 'best' : game.ending;
  };
  // A file's own name has its date and its mode, unless the user has changed it.
  const nameOf = ({ file, mode }: PastGame): string =>
    safeLine(basename(file)) + (file.endsWith(`-${mode}.pmr`) ? '' : ` (${mode})`);
  const rows = games.map((game) => [
    nameOf(game),
    `${game.score}`,
    `${game.lines}`,
    formatTime(game.timeMs),
    note(game),
  ]);
  print(table(['<Name', 'Score', 'Lines', 'Time', '<'], rows).join('\n'));
  print(`\n${counted(games.length, 'replay')} in ${folder}\n\`picomino replay NAME\` shows one.`);
}

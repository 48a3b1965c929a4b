import { basename } from 'node:path';
import { Picomino } from '../../module/picomino.js';
import { REPLAY_FOLDER } from '../../play/replay-files.js';
import { FolderStore } from '../../system/folder-store.js';
import { print, safeLine } from '../../system/messages.js';
import { type PastGame, readGames } from '../history/games.js';
import { MATCH_HEADINGS, matchCells } from '../history/matches.js';
import { seriesAmong } from '../history/series.js';
import { counted, paragraphs, table } from '../history/text.js';
import { readModule } from '../package-files.js';
import { formatTime } from '../text/time.js';

/** A file's own name has its date and its mode, unless the user has changed it. */
function nameOf({ file, mode }: PastGame): string {
  return safeLine(basename(file)) + (file.endsWith(`-${mode}.pmr`) ? '' : ` (${mode})`);
}

function scoreCells({ score, lines, timeMs }: PastGame): string[] {
  return [`${score}`, `${lines}`, formatTime(timeMs)];
}

export function listReplays(): void {
  const store = new FolderStore();
  const folder = safeLine(store.placeOf(REPLAY_FOLDER));
  const viewer = new Picomino(readModule());
  const games = readGames(store, viewer);
  if (games.length === 0) return print(`No finished game is in ${folder} yet.`);

  const bests = seriesAmong(games, viewer.modes).map(({ records }) => records.at(-1));
  const note = (game: PastGame): string => {
    if (game.practice) return 'practice';
    return bests.includes(game) ? 'best' : game.ending;
  };
  const list = (some: PastGame[], headings: string[], cellsOf: typeof scoreCells): string[] => {
    const rows = some.map((game) => [nameOf(game), ...cellsOf(game), note(game)]);
    return rows.length === 0 ? [] : table(['<Name', ...headings, '<'], rows);
  };
  const alone = games.filter(({ rival }) => rival === undefined);
  const matches = games.filter(({ rival }) => rival !== undefined);
  print(
    paragraphs(
      list(alone, ['Score', 'Lines', 'Time'], scoreCells),
      list(matches, MATCH_HEADINGS, matchCells),
      [`${counted(games.length, 'replay')} in ${folder}`, '`picomino replay NAME` shows one.'],
    ),
  );
}

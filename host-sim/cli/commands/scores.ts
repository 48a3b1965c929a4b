import * as abi from '../../../assembly/interface.js';
import { Picomino } from '../../module/picomino.js';
import type { Mode } from '../../module/records.js';
import { bestReplay } from '../../play/replay-files.js';
import { SAVE_FILE, readSave } from '../../play/save-file.js';
import type { Store } from '../../play/store.js';
import { aboutFile } from '../../system/about-file.js';
import { FolderStore } from '../../system/folder-store.js';
import { print } from '../../system/messages.js';
import { readGames } from '../history/games.js';
import { rivalTable, savedTallies } from '../history/matches.js';
import { formatPace, paragraphs, table } from '../history/text.js';
import { readModule } from '../package-files.js';
import { formatTime } from '../text/time.js';

// So that one mode's table lines up with the next.
const NAME_WIDTH = 8;
const SCORE_WIDTH = 8;

function openSave(store: Store): Picomino {
  const wasm = readModule();
  return aboutFile(store.placeOf(SAVE_FILE), () => {
    const game = new Picomino(wasm, { save: readSave(store) });
    const result = game.port(abi.PORT_SAVE_RESULT);
    if (result === abi.RESULT_OK) return game;
    throw new Error(result === abi.RESULT_NEWER ? 'it is from a newer Picomino' : 'it is damaged');
  });
}

/** What the mode ranks by comes first. A save has no count of pieces, so the pace is the replay's. */
function bestTable(game: Picomino, viewer: Picomino, store: Store, mode: Mode): string[] {
  const best = game.best(mode.name);
  const rows = best.map((standing, rank) => {
    const { score, lines, level, timeMs, seeded, name = '' } = standing;
    const replay = bestReplay(store, viewer, mode.name, standing);
    const played = replay && viewer.describeReplay(replay);
    const pace = typeof played === 'object' ? formatPace(played) : '-';
    const time = formatTime(timeMs);
    const cells = mode.ranksByTime ? [time, pace, lines, score] : [score, lines, level, time, pace];
    return [`  ${rank + 1}`, ...cells.map(String), `${seeded ? '*' : ' '} ${name}`];
  });
  const headings = mode.ranksByTime
    ? ['Time', 'Pieces/s', 'Lines', 'Score']
    : ['Score'.padStart(SCORE_WIDTH), 'Lines', 'Level', 'Time', 'Pieces/s'];
  return rows.length === 0
    ? []
    : table([`<${mode.name.padEnd(NAME_WIDTH)}`, ...headings, '<'], rows);
}

export function scores(name: string | undefined, options: { readonly json?: boolean }): void {
  const store = new FolderStore();
  const game = openSave(store);
  const modes = name === undefined ? game.modes : [game.modeNamed(name.toLowerCase())];
  const lists = modes.map(({ name }) => [name, game.best(name)] as const);
  if (options.json) return print(JSON.stringify(Object.fromEntries(lists)));

  const viewer = new Picomino(readModule());
  const tables = modes.map((mode) => {
    if (!mode.hasAttacks) return bestTable(game, viewer, store, mode);
    const matches = readGames(store, viewer, [mode]);
    return rivalTable(mode.name, matches, savedTallies(game, mode));
  });
  const hasStar = lists.some(([, best]) => best.some(({ seeded }) => seeded));
  const none = modes.every(({ rules }) => rules)
    ? `Games with their own rules enter no table: \`picomino stats ${name}\` lists them.`
    : 'No scores yet.';
  print(paragraphs(...tables, hasStar ? ['* with a chosen seed'] : []) || none);
}

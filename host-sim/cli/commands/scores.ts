import * as abi from '../../../assembly/interface.js';
import { Picomino } from '../../module/picomino.js';
import type { Standing } from '../../module/records.js';
import { SAVE_FILE, readSave } from '../../play/save-file.js';
import { aboutFile } from '../../system/about-file.js';
import { FolderStore } from '../../system/folder-store.js';
import { print } from '../../system/messages.js';
import { readModule } from '../package-files.js';
import { formatTime } from '../text/time.js';

const HEADINGS = ['Score', 'Lines', 'Level', 'Time'];
const NAME_WIDTH = 8;
const COLUMN_WIDTH = 12;

function openSave(): Picomino {
  const wasm = readModule();
  const store = new FolderStore();
  return aboutFile(store.placeOf(SAVE_FILE), () => {
    const game = new Picomino(wasm, { save: readSave(store) });
    const result = game.port(abi.PORT_SAVE_RESULT);
    if (result === abi.RESULT_OK) return game;
    throw new Error(result === abi.RESULT_NEWER ? 'it is from a newer Picomino' : 'it is damaged');
  });
}

function table(mode: string, best: readonly Standing[]): string {
  const row = (name: string, cells: readonly string[]): string =>
    name.padEnd(NAME_WIDTH) + cells.map((cell) => cell.padStart(COLUMN_WIDTH)).join('');
  const rows = best.map(({ score, lines, level, timeMs }, rank) =>
    row(`  ${rank + 1}`, [`${score}`, `${lines}`, `${level}`, formatTime(timeMs)]),
  );
  return [row(mode, HEADINGS), ...rows].join('\n');
}

export function scores(mode: string | undefined, options: { readonly json?: boolean }): void {
  const game = openSave();
  const names = mode === undefined ? game.modes.map(({ name }) => name) : [mode.toLowerCase()];
  const tables = names.map((name) => [name, game.best(name)] as const);
  if (options.json) return print(JSON.stringify(Object.fromEntries(tables)));

  const filled = tables.filter(([, best]) => best.length > 0);
  print(filled.map(([name, best]) => table(name, best)).join('\n\n') || 'No scores yet.');
}

import { KEYS_FILE, readKeys, writeKeys } from '../../play/kept-keys.js';
import { ACTIONS, type KeyMap, presetOf } from '../../play/key-map.js';
import { isPageOnly } from '../../play/key-names.js';
import { withChoice } from '../../play/key-text.js';
import { aboutFile } from '../../system/about-file.js';
import { FolderStore } from '../../system/folder-store.js';
import { print, printError } from '../../system/messages.js';

const NAME_WIDTH = 12;

function table(keys: KeyMap): string {
  const rows = ACTIONS.map(
    (action) => action.padEnd(NAME_WIDTH) + (keys[action].join(',') || 'none'),
  );
  return [`Keys: ${presetOf(keys) ?? 'your own'}`, ...rows].join('\n');
}

/** What the user may not have foreseen. */
function* notes(before: KeyMap, after: KeyMap): Generator<string> {
  for (const action of ACTIONS) {
    if (after[action].length === 0 && before[action].length > 0) {
      yield `${action} now has no key${action === 'quit' ? ', but Ctrl-C always quits' : ''}`;
    }
    if (after[action].includes('shift') && !before[action].includes('shift')) {
      yield 'only a terminal with the kitty keyboard protocol reports Shift by itself';
    }
    for (const key of after[action].filter(isPageOnly)) {
      if (!before[action].includes(key)) yield `${key} works on the page, and not in a terminal`;
    }
  }
}

/** Applies presets and assignments in order, all or none, and lists the keys. */
export function keys(choices: readonly string[]): void {
  const store = new FolderStore();
  const place = store.placeOf(KEYS_FILE);
  const before = aboutFile(place, () => readKeys(store, printError));
  const after = choices.reduce(withChoice, before);
  if (choices.length > 0) aboutFile(place, () => writeKeys(store, after, before));
  print(table(after));
  for (const note of notes(before, after)) printError(note);
}

// A key is known by one name on every host: its character in lower case, or one of a few words.

export const WORD_KEYS = [
  ...['left', 'right', 'up', 'down', 'space', 'enter', 'escape', 'backspace', 'tab', 'shift'],
  ...['insert', 'delete', 'home', 'end', 'pageup', 'pagedown', 'comma', 'ctrl', 'alt'],
];

const FUNCTION_KEY = /^f([1-9]|1[0-2])$/;

/** A terminal tells of these only in a chord, or not at all. */
export function isPageOnly(key: string): boolean {
  return key === 'ctrl' || key === 'alt' || FUNCTION_KEY.test(key);
}

/** Other spellings that people type, and the names that browsers use. */
const ALIASES = new Map(
  Object.entries({
    ' ': 'space',
    ',': 'comma',
    control: 'ctrl',
    esc: 'escape',
    return: 'enter',
    bksp: 'backspace',
    ins: 'insert',
    del: 'delete',
    pgup: 'pageup',
    pgdn: 'pagedown',
    period: '.',
    slash: '/',
    semicolon: ';',
    arrowleft: 'left',
    arrowright: 'right',
    arrowup: 'up',
    arrowdown: 'down',
  }),
);

/** Its user switches between this layout and a Latin one, and a key should do the same in both. */
const CYRILLIC = 'йцукенгшщзхъфывапролджэячсмитьбюёіїєў';
const SAME_PLACES = "qwertyuiop[]asdfghjkl;'zxcvbnm,.`s]'o";

/** The name of the key that types a character or is called so; undefined if there is none. */
export function keyName(spelling: string): string | undefined {
  const lower = spelling.normalize().toLowerCase();
  const latin = lower.length === 1 ? (SAME_PLACES[CYRILLIC.indexOf(lower)] ?? lower) : lower;
  const name = ALIASES.get(latin) ?? latin;
  const isCharacter = /^[!-~]$/.test(name) || /^[^\p{C}\p{M}\p{Z}]$/u.test(name);
  return WORD_KEYS.includes(name) || FUNCTION_KEY.test(name) || isCharacter ? name : undefined;
}

const LABELS = new Map(
  Object.entries({
    escape: 'Esc',
    backspace: 'Bksp',
    pageup: 'PgUp',
    pagedown: 'PgDn',
    comma: ',',
  }),
);

/** As it is printed on the key. */
export function keyLabel(key: string): string {
  const capital = key.charAt(0).toUpperCase();
  return LABELS.get(key) ?? (capital.length === 1 ? capital + key.slice(1) : key);
}

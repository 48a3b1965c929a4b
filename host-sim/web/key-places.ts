// In a browser a key is known by its place, and named for what a US keyboard has there.
import { keyLabel, keyName } from '../play/key-names.js';

const SIGNS = new Map(
  Object.entries({
    Backquote: '`',
    Minus: '-',
    Equal: '=',
    BracketLeft: '[',
    BracketRight: ']',
    Backslash: '\\',
    IntlBackslash: '<',
    Semicolon: ';',
    Quote: "'",
    Comma: ',',
    Period: '.',
    Slash: '/',
    ShiftLeft: 'shift',
    ShiftRight: 'shift',
  }),
);

/** Tab is never the game's, or the keyboard could not reach the page's controls. */
export function keyAt(code: string): string | undefined {
  if (code === 'Tab') return undefined;
  return keyName(SIGNS.get(code) ?? code.replace(/^(Key|Digit|Numpad)/, ''));
}

interface NavigatorWithKeyboard {
  readonly keyboard?: { getLayoutMap(): Promise<Iterable<[code: string, character: string]>> };
}

/** What is printed on each key of this keyboard, by a US keyboard's label. Only some browsers tell. */
export async function readKeyCaps(): Promise<Map<string, string>> {
  const caps = new Map<string, string>();
  const { keyboard } = navigator as NavigatorWithKeyboard;
  for (const [code, character] of (await keyboard?.getLayoutMap().catch(() => [])) ?? []) {
    const key = keyAt(code);
    // The game's fonts have only ASCII, and keyboards of other scripts show Latin letters too.
    if (key && /^[!-~]$/.test(character)) caps.set(keyLabel(key), character.toUpperCase());
  }
  return caps;
}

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
    IntlRo: '_',
    IntlYen: '¥',
    NumpadAdd: '+',
    NumpadSubtract: '-',
    NumpadMultiply: '*',
    NumpadDivide: '/',
    NumpadDecimal: '.',
    NumpadComma: ',',
    NumpadEqual: '=',
  }),
);

/** Undefined for a key that the game cannot have. */
export function keyAt(code: string): string | undefined {
  const plain = code.replace(/^(Key|Digit|Numpad)|(?<=^(Shift|Control|Alt))(Left|Right)$/, '');
  return keyName(SIGNS.get(code) ?? plain);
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

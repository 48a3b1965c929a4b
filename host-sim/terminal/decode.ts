// What one whole character or sequence from a terminal means. The references are xterm's "Control
// Sequences" and kitty's "Comprehensive keyboard handling in terminals".
import type { KeyEvent } from '../play/input.js';
import { keyName } from '../play/key-names.js';
import type { TerminalEvent } from './events.js';

const ARROWS: Record<string, string> = { A: 'up', B: 'down', C: 'right', D: 'left' };
/** By the last character of a sequence, or by its number if that character is "~". */
const EDITING_KEYS: Record<string, string> = {
  H: 'home',
  F: 'end',
  1: 'home',
  2: 'insert',
  3: 'delete',
  4: 'end',
  5: 'pageup',
  6: 'pagedown',
};
const KEY_NAMES: Record<number, string> = {
  8: 'backspace',
  9: 'tab',
  10: 'enter',
  13: 'enter',
  27: 'escape',
  127: 'backspace',
  57441: 'shift',
  57447: 'shift',
  // The keypad.
  57414: 'enter',
  57417: 'left',
  57418: 'right',
  57419: 'up',
  57420: 'down',
};
const ACTIONS: Record<string, KeyEvent['action']> = { 1: 'press', 2: 'repeat', 3: 'release' };

const MAX_CODE = 0xffff;
const FIRST_OTHER_ALPHABET = 0x370;
const CONTROL = 0b100;
const ALT_SUPER_HYPER_OR_META = 0b111010;
/** Of a mouse report's first number: all but the bits for Shift, Alt and Control. */
const MOUSE_BUTTON_BITS = ~0b11100;

const KEY =
  /^\[(?<code>\d*)(?::\d*(?::(?<base>\d+))?)?(?:;(?<modifiers>\d*)(?::(?<action>\d))?)?(?<final>[uA-DHF~])$/;
const MOUSE = /^\[<(\d+);(\d+);(\d+)M$/;

function nameOf(code: number): string | undefined {
  return KEY_NAMES[code] ?? (code <= MAX_CODE ? keyName(String.fromCharCode(code)) : undefined);
}

function nameOfKittyKey(code: number, base: number): string | undefined {
  const isLatin = code < FIRST_OTHER_ALPHABET;
  // The base key is the one in the same place on a US keyboard: it serves other alphabets.
  return isLatin ? (nameOf(code) ?? nameOf(base)) : (nameOf(base) ?? nameOf(code));
}

function press(key: string | undefined): KeyEvent | null {
  return key === undefined ? null : { type: 'key', key, action: 'press' };
}

export function decodeCharacter(character: string): KeyEvent | null {
  const code = character.charCodeAt(0);
  return press(nameOf(code) ?? (code < 32 ? `ctrl+${nameOf(code + 64)}` : undefined));
}

function decodeKey(parts: Partial<Record<string, string>>): KeyEvent | null {
  const { final = '', code = '', base } = parts;
  const arrow = ARROWS[final];
  const key =
    final === 'u'
      ? nameOfKittyKey(Number(code), Number(base))
      : (arrow ?? EDITING_KEYS[final === '~' ? code : final]);
  const action = ACTIONS[parts.action ?? '1'];
  if (key === undefined || action === undefined) return null;

  // A release ends the press, whatever modifiers have come down since.
  const modifiers = action === 'release' || arrow ? 0 : Number(parts.modifiers || 1) - 1;
  if (modifiers & ALT_SUPER_HYPER_OR_META) return null;
  return { type: 'key', key: modifiers & CONTROL ? `ctrl+${key}` : key, action };
}

function decodeClick([button = 0, x = 0, y = 0]: number[]): TerminalEvent | null {
  return (button & MOUSE_BUTTON_BITS) === 0 ? { type: 'click', x: x - 1, y: y - 1 } : null;
}

/** `text` is the sequence without its first ESC. */
export function decodeSequence(text: string): TerminalEvent | null {
  if (text === '[O') return { type: 'focus-lost' };
  if (text === 'OM') return press('enter');
  if (text.startsWith('O')) return press(ARROWS[text.slice(-1)] ?? EDITING_KEYS[text.slice(-1)]);
  if (text.startsWith('[M')) {
    return decodeClick(Array.from(text.slice(2), (byte) => byte.charCodeAt(0) - 32));
  }
  const mouse = MOUSE.exec(text);
  if (mouse) return decodeClick(mouse.slice(1).map(Number));
  const key = KEY.exec(text)?.groups;
  return key ? decodeKey(key) : { type: 'reply', text };
}

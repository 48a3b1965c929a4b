// What one whole character or sequence from a terminal means. The references are xterm's "Control
// Sequences" and kitty's "Comprehensive keyboard handling in terminals".
import type { KeyEvent, TerminalEvent } from './events.js';

const ARROWS: Record<string, string> = { A: 'up', B: 'down', C: 'right', D: 'left' };
const KEY_NAMES: Record<number, string> = {
  8: 'backspace',
  10: 'enter',
  13: 'enter',
  27: 'escape',
  32: 'space',
  127: 'backspace',
  // The keypad.
  57414: 'enter',
  57417: 'left',
  57418: 'right',
  57419: 'up',
  57420: 'down',
};
const ACTIONS: Record<string, KeyEvent['action']> = { 1: 'press', 2: 'repeat', 3: 'release' };

const CONTROL = 0b100;
const ALT_SUPER_HYPER_OR_META = 0b111010;
/** Of a mouse report's first number: all but the bits for Shift, Alt and Control. */
const MOUSE_BUTTON_BITS = ~0b11100;

const KEY =
  /^\[(?<code>\d*)(?::\d*(?::(?<base>\d+))?)?(?:;(?<modifiers>\d*)(?::(?<action>\d))?)?(?<final>[uA-D])$/;
const MOUSE = /^\[<(\d+);(\d+);(\d+)M$/;

function nameOf(code: number): string | undefined {
  const isAscii = code > 32 && code < 127;
  return KEY_NAMES[code] ?? (isAscii ? String.fromCharCode(code).toLowerCase() : undefined);
}

function press(key: string | undefined): KeyEvent | null {
  return key === undefined ? null : { type: 'key', key, action: 'press' };
}

export function decodeCharacter(character: string): KeyEvent | null {
  const code = character.charCodeAt(0);
  return press(nameOf(code) ?? (code < 32 ? `ctrl+${nameOf(code + 64)}` : undefined));
}

function decodeKey(parts: Partial<Record<string, string>>): KeyEvent | null {
  const arrow = ARROWS[parts.final ?? ''];
  // The base key is the one in the same place on a US keyboard: it serves other alphabets.
  const key = arrow ?? nameOf(Number(parts.code)) ?? nameOf(Number(parts.base));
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
  if (text.startsWith('O')) return press(ARROWS[text.slice(-1)]);
  if (text.startsWith('[M')) {
    return decodeClick(Array.from(text.slice(2), (byte) => byte.charCodeAt(0) - 32));
  }
  const mouse = MOUSE.exec(text);
  if (mouse) return decodeClick(mouse.slice(1).map(Number));
  const key = KEY.exec(text)?.groups;
  return key ? decodeKey(key) : { type: 'reply', text };
}

// Key maps as text. The stored file and the arguments of `picomino keys` are the same words:
// the name of a preset, or ACTION=KEY,KEY.
import { quote } from '../module/words.js';
import { ACTIONS, type Action, type KeyMap, PRESETS, withKeys } from './key-map.js';
import { WORD_KEYS, keyName } from './key-names.js';

function parseAction(text: string): Action {
  const action = ACTIONS.find((known) => known === text.trim().toLowerCase());
  if (action) return action;
  throw new Error(`the action ${quote(text.trim())} is none of ${ACTIONS.join(', ')}`);
}

function parseKey(text: string): string {
  const key = keyName(text);
  if (key !== undefined) return key;
  if (/^(ctrl|control|\^)./i.test(text)) {
    throw new Error(`${quote(text)} cannot be given: keys with Ctrl belong to the terminal`);
  }
  throw new Error(
    `the key ${quote(text)} is not one character, nor f1 to f12, ${WORD_KEYS.join(', ')}`,
  );
}

function parseKeys(text: string): string[] {
  if (text === ',') return ['comma'];
  if (text.toLowerCase() === 'none') return [];
  return text
    .split(/[\s,]+/)
    .filter(Boolean)
    .map(parseKey);
}

/** Applies one preset or assignment. Throws an Error that says what is wrong with it. */
export function withChoice(keys: KeyMap, choice: string): KeyMap {
  const at = choice.indexOf('=');
  if (at >= 0) {
    return withKeys(keys, parseAction(choice.slice(0, at)), parseKeys(choice.slice(at + 1).trim()));
  }
  const preset = Object.entries(PRESETS).find(([name]) => name === choice.trim().toLowerCase());
  if (preset) return preset[1];
  const presets = Object.keys(PRESETS).join(', ');
  throw new Error(`${quote(choice)} is neither ACTION=KEY nor one of ${presets}`);
}

/** A line for each action. */
export function formatKeys(keys: KeyMap): string {
  return ACTIONS.map((action) => `${action}=${keys[action].join(',')}\n`).join('');
}

// What follows the # of the page's address: "mode=sprint&seed=7&level=3", "rules=width=6+hold=off",
// or "fumen=v115@...".
import { GRADE_COUNT } from '../../assembly/interface.js';
import { hasFumen } from '../module/fumen/link.js';
import {
  CUSTOM_MODE,
  MAX_SEED,
  type Mode,
  type StartRequest,
  withRules,
} from '../module/records.js';
import { fumenScenario } from '../module/scenario/parse.js';
import { quote, wholeNumberIn } from '../module/words.js';

const NAMES = ['mode', 'seed', 'level', 'opponent', 'fumen', 'rules'];
const MAX_CHARACTERS = 400_000;

/** Chat takes the punctuation after a link for part of it. */
const TRAILING_PUNCTUATION = /(?:[.,;:!)\]>]|%3e){1,8}$/i;

function decode(text: string): string {
  try {
    return decodeURIComponent(text).trim();
  } catch {
    return text;
  }
}

/** A fumen may be a whole link with parameters of its own, so what follows it need not be known here. */
function readParameters(fragment: string): Map<string, string> {
  const values = new Map<string, string>();
  for (const part of fragment.split(/&(?:amp;)?/).filter(Boolean)) {
    const at = part.includes('=') ? part.indexOf('=') : part.length;
    const name = decode(part.slice(0, at)).toLowerCase();
    if (NAMES.includes(name)) {
      if (values.has(name)) throw new Error(`it gives the ${name} twice`);
      values.set(name, part.slice(at + 1));
    } else if (values.has('fumen') || hasFumen(part)) {
      values.set('fumen', `${values.get('fumen') ?? ''}&${part}`);
    } else {
      throw new Error(`${quote(name)} is none of ${NAMES.join(', ')}`);
    }
  }
  return values;
}

function wholeNumber(text: string, name: string, least: number, most: number): number {
  const value = wholeNumberIn(text, least, most);
  if (value !== undefined) return value;
  throw new Error(`the ${name} is a whole number from ${least} to ${most}, not ${quote(text)}`);
}

function findMode(name: string | undefined, modes: readonly Mode[]): Mode {
  const found = name === undefined ? modes[0] : modes.find((mode) => mode.name === name);
  if (found) return found;
  if (modes.length === 0) throw new Error('this game has no modes');
  throw new Error(
    `the mode ${quote(name ?? '')} is none of ${modes.map((each) => each.name).join(', ')}`,
  );
}

/** What follows the # of one of the page's own links, if there is one in a message. */
export function findLink(text: string): string | undefined {
  const at = text.search(new RegExp(`#\\??(${NAMES.join('|')})=`, 'i'));
  if (at < 0) return undefined;
  // A fumen finds its own end, even if chat has broken it into lines.
  const rest = text.slice(at);
  const [word = ''] = rest.split(/[\s"]/, 1);
  return /fumen=[^&]*$/i.test(word) ? rest : word;
}

/** The game that a link asks for, or undefined if it asks for none. Throws an Error with the cause. */
export function readLink(hash: string, modes: readonly Mode[]): StartRequest | undefined {
  if (hash.length > MAX_CHARACTERS) throw new Error(`it is over ${MAX_CHARACTERS} characters long`);
  const values = readParameters(hash.replace(/^#\??/, '').replace(TRAILING_PUNCTUATION, ''));
  if (values.size === 0) return undefined;
  const read = <T>(name: string, parse: (text: string) => T): T | undefined => {
    const text = values.get(name);
    return text === undefined ? undefined : parse(decode(text));
  };
  const opponent = read('opponent', (text) => wholeNumber(text, 'opponent', 1, GRADE_COUNT));
  const usual = opponent === undefined ? undefined : modes.find(({ hasAttacks }) => hasAttacks);
  const rules = read('rules', (text) => text.replaceAll('+', ' '));
  const name =
    read('mode', (text) => text.toLowerCase()) ?? (rules === undefined ? usual?.name : CUSTOM_MODE);
  const mode = withRules(findMode(name, modes), rules);
  if (opponent !== undefined && !mode.hasAttacks) throw new Error(`${mode.name} has no opponent`);
  const seed = read('seed', (text) => wholeNumber(text, 'seed', 0, MAX_SEED));
  const level = read('level', (text) =>
    wholeNumber(text, 'level', mode.leastLevel, mode.mostLevel),
  );
  const fumen = values.get('fumen');
  if (fumen === undefined) return { mode: mode.name, rules, seed, level, opponent };
  return { ...fumenScenario(fumen, modes, { mode: name, rules, seed, level }).request, opponent };
}

// A custom mode's rules as words, such as "width=6 hold=off". The module says which there are.
import * as abi from '../../assembly/interface.js';
import { quote, wholeNumberIn } from './words.js';

export interface Rule {
  readonly name: string;
  readonly standard: number;
  readonly least: number;
  readonly most: number;
  /** The names of its values from the least up. Those beyond are numbers. */
  readonly words: readonly string[];
}

/** A value for each rule, by its name, in the module's order. */
export type RuleSet = ReadonlyMap<string, number>;

export function readText(view: DataView, address: number): string {
  const bytes = new Uint8Array(view.buffer, address);
  return String.fromCharCode(...bytes.subarray(0, bytes.indexOf(0)));
}

export function readRules(view: DataView): Rule[] {
  const word = (address: number): number => view.getInt32(address, true);
  return Array.from({ length: word(abi.PORT_RULE_COUNT) }, (_, index) => {
    const rule = word(abi.PORT_RULES) + index * abi.RULE_BYTES;
    return {
      name: readText(view, word(rule + abi.RULE_NAME)),
      standard: word(rule + abi.RULE_DEFAULT),
      least: word(rule + abi.RULE_LEAST),
      most: word(rule + abi.RULE_MOST),
      words: readText(view, word(rule + abi.RULE_WORDS))
        .split('|')
        .filter(Boolean),
    };
  });
}

export function readRuleSet(view: DataView, address: number, rules: readonly Rule[]): RuleSet {
  return new Map(rules.map(({ name }, index) => [name, view.getInt32(address + 4 * index, true)]));
}

function rangeOf({ least, most, words }: Rule): string {
  const leastNumber = least + words.length;
  const choices = [...words];
  if (leastNumber <= most) choices.push(`a whole number from ${leastNumber} to ${most}`);
  const last = choices.pop() ?? '';
  return choices.length > 0 ? `${choices.join(', ')} or ${last}` : last;
}

function parseValue(rule: Rule, text: string): number {
  const { name, least, most, words } = rule;
  const index = words.indexOf(text.toLowerCase());
  const value = index >= 0 ? least + index : wholeNumberIn(text, least + words.length, most);
  if (value === undefined) throw new Error(`${name} must be ${rangeOf(rule)}, not ${quote(text)}`);
  return value;
}

/** Commas may stand between rules and in thousands, and spaces about an "=". */
function pairsOf(text: string): string[] {
  return text
    .replace(/(?<=\d),(?=\d{3}\b)/g, '')
    .split(/[\s,;]+/)
    .join(' ')
    .replace(/ ?=(?: (?![^ =]+ ?=))?/g, '=')
    .split(' ')
    .filter(Boolean);
}

/** A rule that is not named has its default. Throws an Error that names the wrong word. */
export function parseRules(text: string, rules: readonly Rule[]): RuleSet {
  const given = new Map<string, number>();
  for (const pair of pairsOf(text)) {
    const [name = '', ...value] = pair.split('=');
    const rule = rules.find((known) => known.name === name.toLowerCase());
    if (!rule) {
      const names = rules.map((known) => known.name).join(', ');
      throw new Error(`the rule ${quote(name || pair)} is none of ${names}`);
    }
    if (given.has(rule.name)) throw new Error(`the rule ${rule.name} is given twice`);
    if (value.join('') === '') throw new Error(`${rule.name} needs "=" and ${rangeOf(rule)}`);
    given.set(rule.name, parseValue(rule, value.join('=')));
  }
  const set = new Map(rules.map(({ name, standard }) => [name, given.get(name) ?? standard]));
  const [height = 0, rubble = 0] = [set.get('height'), set.get('rubble')];
  const mostRubble = height - abi.ROWS_OVER_RUBBLE;
  if (rubble <= mostRubble) return set;
  const range = `a whole number from 0 to ${mostRubble}`;
  throw new Error(`rubble must be ${range} when height is ${height}, not "${rubble}"`);
}

/** Only those that differ from the defaults, so that equal rules are equal words. */
export function describeRules(set: RuleSet, rules: readonly Rule[]): string {
  return rules
    .flatMap(({ name, standard, least, words }) => {
      const value = set.get(name) ?? standard;
      return value === standard ? [] : `${name}=${words[value - least] ?? value}`;
    })
    .join(' ');
}

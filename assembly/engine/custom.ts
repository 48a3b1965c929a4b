// The rules that a player sets for `custom`, and the mode that they make.
import { ROWS_OVER_RUBBLE } from '../interface';
import { List, Rows, Table, Text, copyRecord } from '../memory/table';
import { Gravity } from './gravity';
import { Dealer, Rule } from './mode';
import { Mode, modeAt } from './modes';
import { ARCADE, CLASSIC, CONSOLE, RotationSystem, SRS } from './rotation';

/** Replays and hosts know a rule by its number, so a new one goes at the end. */
export const enum CustomRule {
  Width,
  Height,
  Turns,
  Dealer,
  Fall,
  Hold,
  Rubble,
  Dig,
  Lines,
  Time,
}

// Values of CustomRule.Fall that are no time.
export const FALL_BY_CURVE = -2;
export const NO_FALL = -1;

/** The interface's RULE_ record. */
@unmanaged
export class RuleFacts {
  @inOrder rule: CustomRule;
  name: Text;
  standard: i32 = 0;
  least: i32 = 0;
  most: i32;
  /** The names of its values from the least up. Those beyond are shown as numbers. */
  words: Text = '';
}

// prettier-ignore
export const CUSTOM_RULES = pack<Rows<RuleFacts>>([
  { rule: CustomRule.Width,  name: 'width',  standard: 10, least: 4, most: 16 },
  { rule: CustomRule.Height, name: 'height', standard: 20, least: 10, most: 20 },
  { rule: CustomRule.Turns,  name: 'turns',  most: 3, words: 'srs|classic|retro|master' },
  { rule: CustomRule.Dealer, name: 'dealer', most: 3, words: 'bag|random|retro|master' },
  { rule: CustomRule.Fall,   name: 'fall',   standard: FALL_BY_CURVE, least: FALL_BY_CURVE, most: 2000, words: 'curve|none' },
  { rule: CustomRule.Hold,   name: 'hold',   standard: 1, most: 1, words: 'off|on' },
  { rule: CustomRule.Rubble, name: 'rubble', most: 20 - ROWS_OVER_RUBBLE },
  { rule: CustomRule.Dig,    name: 'dig',    most: 999 },
  { rule: CustomRule.Lines,  name: 'lines',  most: 999 },
  { rule: CustomRule.Time,   name: 'time',   most: 3600 },
]);

export const CUSTOM_RULE_COUNT = countOf(CUSTOM_RULES);
export const RULE_SET_BYTES = CUSTOM_RULE_COUNT * sizeof<i32>();

// In the order of their words.
const TURNS = pack<List<RotationSystem>>([SRS, CLASSIC, CONSOLE, ARCADE]);
const DEALERS = pack<List<i32>>([Dealer.Bag, Dealer.AnyKind, Dealer.Console, Dealer.Arcade]);

/** A value for each CustomRule. It takes RULE_SET_BYTES. */
@unmanaged
export class RuleSet extends Table<i32> {
  reset(): void {
    for (let rule = 0; rule < CUSTOM_RULE_COUNT; rule++) this[rule] = CUSTOM_RULES[rule].standard;
  }

  /** The highest value that a rule can have beside the others. */
  mostOf(rule: CustomRule): i32 {
    if (rule == CustomRule.Rubble) return this[CustomRule.Height] - ROWS_OVER_RUBBLE;
    return CUSTOM_RULES[rule].most;
  }

  fitRubble(): void {
    this[CustomRule.Rubble] = min(this[CustomRule.Rubble], this.mostOf(CustomRule.Rubble));
  }

  get isInRange(): bool {
    for (let rule = 0; rule < CUSTOM_RULE_COUNT; rule++) {
      if (this[rule] < CUSTOM_RULES[rule].least || this[rule] > this.mostOf(rule)) return false;
    }
    return true;
  }
}

function gravityOf(fall: i32): Gravity {
  if (fall == FALL_BY_CURVE) return Gravity.Curve;
  return fall == 0 ? Gravity.Grounded : Gravity.Steady;
}

/** Writes the rules into a copy of a custom mode's row. From then on it is a mode like any other. */
export function tailor(mode: Mode, rules: RuleSet): void {
  assert(mode.has(Rule.Custom) && rules.isInRange);
  mode.width = rules[CustomRule.Width];
  mode.height = rules[CustomRule.Height] + mode.hiddenRows;
  mode.rotation = TURNS[rules[CustomRule.Turns]];
  mode.dealer = DEALERS[rules[CustomRule.Dealer]];
  mode.gravity = gravityOf(rules[CustomRule.Fall]);
  mode.rowMs = max(rules[CustomRule.Fall], 0);
  mode.rules = rules[CustomRule.Hold] ? mode.rules | Rule.Hold : mode.rules & ~Rule.Hold;
  mode.rubbleRows = rules[CustomRule.Rubble];
  mode.goalRubble = rules[CustomRule.Dig];
  mode.goalLines = rules[CustomRule.Lines];
  mode.goalMs = 1000 * rules[CustomRule.Time];
  mode.ranksByTime = i32(mode.goalMs == 0 && (mode.goalLines != 0 || mode.goalRubble != 0));
  if (mode.gravity != Gravity.Curve) mode.menuLevels = 1;
}

const tailored = changetype<Mode>(memory.data(offsetof<Mode>(), 4));

/** The mode at a place of MODES, as it would be played. A custom one lasts until the next call. */
export function modeWith(place: i32, rules: RuleSet): Mode {
  const row = modeAt(place);
  if (!row.has(Rule.Custom)) return row;
  copyRecord(tailored, row);
  tailor(tailored, rules);
  return tailored;
}

import { GRADE_COUNT, HOST_HAS_VOICES, NEXT_COUNT } from '../interface';
import { CUSTOM_RULES, CUSTOM_RULE_COUNT, RuleSet, modeWith } from '../engine/custom';
import { AT_ONCE, MOST_SHIFT_CUT_MS } from '../engine/handling';
import { MODES, Mode } from '../engine/modes';
import { MOST_ROUNDS_TO_WIN, USUAL_ROUNDS_TO_WIN } from '../match/match';
import { LAST_NAME, NO_NAME, Name } from '../match/name';
import { MOST_SHIELD } from '../match/seat';
import { host } from '../memory/host';
import { List, Rows, Table } from '../memory/table';

/** A setting's number is part of its tag in the save, so a new one goes at the end. */
export const enum Setting {
  /** A place in MODES. The save holds the mode's id. */
  Mode,
  /** For a mode that has none in start-levels.ts: which of the levels that it offers, from 1. */
  Level,
  ShiftDelay,
  ShiftRate,
  SoftDrop,
  DoubleTap,
  Diagonals,
  Ghost,
  Grid,
  Previews,
  Colours,
  Sound,
  Brightness,
  ClearDelay,
  Theme,
  Music,
  Grade,
  DuelRounds,
  Shield,
  /** Which of the four names that follow is in use. */
  Player,
  FirstName,
  SecondName,
  ThirdName,
  FourthName,
  /** How often the panel is redrawn, in hertz, or 0 for the board's usual rate. */
  Scan,
  ShiftCut,
  // One for each CustomRule, in order.
  FirstRule,
  RuleHeight,
  RuleTurns,
  RuleDealer,
  RuleFall,
  RuleHold,
  RuleRubble,
  RuleDig,
  RuleLines,
  RuleTime,
}

export const NAME_COUNT = 4;

export const enum Colours {
  ByShape,
  RandomTints,
  Patterns,
}

export const FASTEST_SCAN_HZ = 119;

@unmanaged
class Range {
  @inOrder setting: Setting;
  standard: i32 = 0;
  least: i32 = 0;
  most: i32 = 1;
  /** The values that it can have, in order, if they are not all from `least` to `most`. */
  choices: List<u16> = 0;
  /** Whether a step past either end leads to the other. */
  wraps: i32 = true;
  /** Whether RESET puts it back. Those that choose what to play are left alone. */
  isPreference: i32 = true;
}

// prettier-ignore
const RANGES = pack<Rows<Range>>([
  { setting: Setting.Mode, standard: 0, most: countOf(MODES) - 1, isPreference: false },
  { setting: Setting.Level, standard: 1, least: 1, most: 20, isPreference: false },
  { setting: Setting.ShiftDelay, standard: 167, most: 400, wraps: false },
  { setting: Setting.ShiftRate, standard: 33, most: 100, wraps: false },
  { setting: Setting.SoftDrop, standard: 20, choices: [5, 10, 20, 30, 40, 80, 400, AT_ONCE] },
  { setting: Setting.DoubleTap, standard: 0 },
  { setting: Setting.Diagonals, standard: 1 },
  { setting: Setting.Ghost, standard: 1 },
  { setting: Setting.Grid, standard: 1 },
  { setting: Setting.Previews, standard: NEXT_COUNT, most: NEXT_COUNT },
  { setting: Setting.Colours, standard: Colours.ByShape, most: Colours.Patterns },
  { setting: Setting.Sound, standard: 1 },
  { setting: Setting.Brightness, standard: 6, least: 1, most: 8 },
  { setting: Setting.ClearDelay, standard: 200, choices: [0, 100, 200] },
  { setting: Setting.Theme, standard: 0, most: artCount('theme-names') - 1 },
  { setting: Setting.Music, standard: 0 },
  { setting: Setting.Grade, standard: 1, least: 1, most: GRADE_COUNT, isPreference: false },
  { setting: Setting.DuelRounds, standard: USUAL_ROUNDS_TO_WIN, least: 1, most: MOST_ROUNDS_TO_WIN, isPreference: false },
  { setting: Setting.Shield, standard: 0, most: MOST_SHIELD, isPreference: false },
  { setting: Setting.Player, standard: 0, most: NAME_COUNT - 1, isPreference: false },
  { setting: Setting.FirstName, standard: NO_NAME, most: LAST_NAME, isPreference: false },
  { setting: Setting.SecondName, standard: NO_NAME, most: LAST_NAME, isPreference: false },
  { setting: Setting.ThirdName, standard: NO_NAME, most: LAST_NAME, isPreference: false },
  { setting: Setting.FourthName, standard: NO_NAME, most: LAST_NAME, isPreference: false },
  { setting: Setting.Scan, standard: 0, choices: [0, 90, FASTEST_SCAN_HZ] },
  { setting: Setting.ShiftCut, standard: 0, most: MOST_SHIFT_CUT_MS, wraps: false },
  // Their ranges are in CUSTOM_RULES.
  { setting: Setting.FirstRule, isPreference: false },
  { setting: Setting.RuleHeight, isPreference: false },
  { setting: Setting.RuleTurns, isPreference: false },
  { setting: Setting.RuleDealer, isPreference: false },
  { setting: Setting.RuleFall, isPreference: false },
  { setting: Setting.RuleHold, isPreference: false },
  { setting: Setting.RuleRubble, isPreference: false },
  { setting: Setting.RuleDig, isPreference: false },
  { setting: Setting.RuleLines, isPreference: false },
  { setting: Setting.RuleTime, isPreference: false },
]);

export const SETTING_COUNT = countOf(RANGES);
export const settings = changetype<Table<i32>>(memory.data(SETTING_COUNT * sizeof<i32>(), 4));

function isRule(setting: Setting): bool {
  return setting >= Setting.FirstRule && setting < Setting.FirstRule + CUSTOM_RULE_COUNT;
}

/** The player's custom rules. Each is stored and merged by itself, so they are made to agree here. */
export function ownRules(): RuleSet {
  const rules = changetype<RuleSet>(settings.from(Setting.FirstRule));
  rules.fitRubble();
  return rules;
}

/** Music is on where it has all its voices, and off on a piezo. */
export function standardOf(setting: Setting): i32 {
  if (isRule(setting)) return CUSTOM_RULES[setting - Setting.FirstRule].standard;
  return setting == Setting.Music ? i32(host.says(HOST_HAS_VOICES)) : RANGES[setting].standard;
}

export function resetSettings(onlyPreferences: bool): void {
  for (let setting = 0; setting < SETTING_COUNT; setting++) {
    if (!onlyPreferences || RANGES[setting].isPreference) settings[setting] = standardOf(setting);
  }
}

function leastOf(setting: Setting): i32 {
  return isRule(setting) ? CUSTOM_RULES[setting - Setting.FirstRule].least : RANGES[setting].least;
}

export function choiceCount(setting: Setting): i32 {
  const range = RANGES[setting];
  if (range.choices) return range.choices.count;
  const most = isRule(setting) ? CUSTOM_RULES[setting - Setting.FirstRule].most : range.most;
  return most - leastOf(setting) + 1;
}

/** Which of its choices a value is, or -1. */
export function choiceOf(setting: Setting, value: i32): i32 {
  const choices = RANGES[setting].choices;
  const count = choiceCount(setting);
  const least = leastOf(setting);
  if (!choices) return value >= least && value < least + count ? value - least : -1;
  let index = count - 1;
  while (index >= 0 && <i32>choices[index] != value) index--;
  return index;
}

/** Goes so many choices on, or back. A time or a rule stops at its ends, and the rest go round. */
export function stepSetting(setting: Setting, by: i32): void {
  const range = RANGES[setting];
  const count = choiceCount(setting);
  const wanted = choiceOf(setting, settings[setting]) + by;
  const wraps = range.wraps && !isRule(setting);
  const index = wraps ? ((wanted % count) + count) % count : max(0, min(wanted, count - 1));
  settings[setting] = range.choices ? <i32>range.choices[index] : leastOf(setting) + index;
  if (isRule(setting)) ownRules().fitRubble();
}

export function chosenName(): Name {
  return settings[Setting.FirstName + settings[Setting.Player]];
}

export function chosenMode(): Mode {
  return modeWith(settings[Setting.Mode], ownRules());
}

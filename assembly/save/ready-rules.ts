// Sets of custom rules to start from.
import { CUSTOM_RULE_COUNT, CustomRule, RULE_SET_BYTES, RuleSet } from '../engine/custom';
import { List, Rows, Text, cycle } from '../memory/table';
import { ownRules } from './settings';

@unmanaged
class ReadySet {
  @longest(7) name: Text;
  /** Pairs of a CustomRule and its value. The other rules are standard. */
  changes: List<u16>;
}

// prettier-ignore
const READY_SETS = pack<Rows<ReadySet>>([
  { name: 'Plain',   changes: [] },
  { name: 'Dig 100', changes: [CustomRule.Rubble, 9, CustomRule.Dig, 100] },
  { name: '20G',     changes: [CustomRule.Fall, 0] },
  { name: '4 wide',  changes: [CustomRule.Width, 4] },
  { name: 'Pocket',  changes: [CustomRule.Width, 6, CustomRule.Height, 12, CustomRule.Lines, 30] },
  { name: '3 min',   changes: [CustomRule.Time, 180] },
]);
/** Follows the ready sets, and stands for any other rules. */
const OWN = countOf(READY_SETS);

const scratch = changetype<RuleSet>(memory.data(RULE_SET_BYTES, 4));
/** The player's own, once they have been left for a ready set. Until then its width is 0. */
const setAside = changetype<RuleSet>(memory.data(RULE_SET_BYTES, 4));

function rulesOf(set: i32): RuleSet {
  if (set == OWN) return setAside;
  const changes = READY_SETS[set].changes;
  scratch.reset();
  for (let at = 0; at < changes.count; at += 2) scratch[changes[at]] = changes[at + 1];
  return scratch;
}

function currentSet(): i32 {
  const own = changetype<usize>(ownRules());
  let set = 0;
  while (set < OWN && memory.compare(changetype<usize>(rulesOf(set)), own, RULE_SET_BYTES) != 0)
    set++;
  return set;
}

export function nameOfCurrentSet(): Text {
  const set = currentSet();
  return set == OWN ? text('Own') : READY_SETS[set].name;
}

/** Goes to the next (1) or the previous (-1) set. The player's own stay among them until power-off. */
export function stepSet(direction: i32): void {
  const set = currentSet();
  if (set == OWN) setAside.copy(ownRules(), CUSTOM_RULE_COUNT);
  const count = OWN + i32(setAside[CustomRule.Width] != 0);
  ownRules().copy(rulesOf(cycle(set, direction, count)), CUSTOM_RULE_COUNT);
}

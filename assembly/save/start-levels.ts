// The level that each mode starts at.
import { RESULT_UNKNOWN_MODE } from '../interface';
import { MODES, NO_MODE, modeAt, placeOfMode } from '../engine/modes';
import { Stream } from '../format/stream';
import { Table, cycle } from '../memory/table';
import { Setting, chosenMode, settings } from './settings';

export const LEVELS_COUNT = countOf(MODES);
/** By place in MODES: which of the levels that the mode offers, from 1; or 0 if none was chosen. */
export const levels = changetype<Table<u8>>(memory.data(LEVELS_COUNT));

/** Takes a place in MODES. Earlier releases stored one level for all modes, which is the default. */
function levelOf(place: i32): i32 {
  const mode = modeAt(place);
  const choice = levels[place] != 0 ? <i32>levels[place] : settings[Setting.Level];
  return mode.leastLevel + min(choice, mode.menuLevels) - 1;
}

/** Custom rules may leave no choice of level. */
export function chosenLevel(): i32 {
  const mode = chosenMode();
  return mode.menuLevels > 1 ? levelOf(settings[Setting.Mode]) : mode.leastLevel;
}

/** Goes to the chosen mode's next (1) or previous (-1) level, and round at the ends. */
export function stepLevel(direction: i32): void {
  const place = settings[Setting.Mode];
  const index = levelOf(place) - modeAt(place).leastLevel;
  levels[place] = <u8>(cycle(index, direction, modeAt(place).menuLevels) + 1);
}

export function writeLevel(stream: Stream, place: i32): void {
  stream.writeNumber(modeAt(place).id);
  stream.writeNumber(levelOf(place));
}

/** Returns a RESULT_. */
export function readLevel(stream: Stream): i32 {
  const place = placeOfMode(stream.readAnyNumber());
  if (place == NO_MODE) return RESULT_UNKNOWN_MODE;
  const least = modeAt(place).leastLevel;
  const level = stream.readNumber(least, least + modeAt(place).menuLevels - 1);
  if (!stream.problem) levels[place] = <u8>(level - least + 1);
  return stream.problem;
}

// The order in which the picker lists the modes: by group, and within one as in MODES.
import { MODES, modeAt } from '../engine/modes';

/** Rises along that order. */
function orderOf(place: i32): i32 {
  return modeAt(place).group * MODES.count + place;
}

/** The place of the next (1) or the previous (-1) mode, and round at the ends. */
export function neighbourOf(place: i32, direction: i32): i32 {
  let nearest = place;
  let least = u32.MAX_VALUE;
  for (let other = 0; other < MODES.count; other++) {
    // Those on the wrong side wrap round to great distances, the farthest of them to the least.
    const distance = <u32>(direction * (orderOf(other) - orderOf(place)));
    if (other == place || distance > least) continue;
    least = distance;
    nearest = other;
  }
  return nearest;
}

function firstInGroupOf(place: i32): i32 {
  let first = 0;
  while (modeAt(first).group != modeAt(place).group) first++;
  return first;
}

/** The first mode of the next (1) or the previous (-1) group. */
export function inNeighbouringGroup(place: i32, direction: i32): i32 {
  let other = neighbourOf(place, direction);
  while (other != place && modeAt(other).group == modeAt(place).group) {
    other = neighbourOf(other, direction);
  }
  return firstInGroupOf(other);
}

/** How many modes of its group come before it. */
export function lineInGroup(place: i32): i32 {
  let line = 0;
  for (let other = 0; other < place; other++)
    line += i32(modeAt(other).group == modeAt(place).group);
  return line;
}

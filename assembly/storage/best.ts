import { BEST_COUNT } from '../interface';
import { MODES, MODE_COUNT } from '../engine/modes';
import { Records } from '../memory/table';

/** One of the best games. An empty place has level 0. */
@unmanaged
export class Standing {
  score: i32;
  lines: i32;
  level: i32;
  timeMs: i32;
}

export const UNPLACED = -1;

const TABLE_BYTES = MODE_COUNT * BEST_COUNT * offsetof<Standing>();
/** BEST_COUNT places for each mode, best first. */
export const standings = changetype<Records<Standing>>(memory.data(TABLE_BYTES, 4));

export function resetStandings(): void {
  memory.fill(changetype<usize>(standings), 0, TABLE_BYTES);
}

/** Returns the game's rank from 0, or UNPLACED. One that is there already is not entered twice. */
export function enterStanding(mode: i32, score: i32, lines: i32, level: i32, timeMs: i32): i32 {
  for (let rank = 0; rank < BEST_COUNT; rank++) {
    const place = standings[mode * BEST_COUNT + rank];
    if (place.level != 0) {
      if (place.score == score && place.lines == lines && place.timeMs == timeMs) return rank;
      if (MODES[mode].ranksByTime ? timeMs >= place.timeMs : score <= place.score) continue;
    }
    const address = changetype<usize>(place);
    const size = offsetof<Standing>();
    memory.copy(address + size, address, (BEST_COUNT - 1 - rank) * size);
    place.score = score;
    place.lines = lines;
    place.level = level;
    place.timeMs = timeMs;
    return rank;
  }
  return UNPLACED;
}

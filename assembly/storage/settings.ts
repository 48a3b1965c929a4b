import { MODE_COUNT, FASTEST_LEVEL } from '../engine/modes';
import { PREVIEW_COUNT } from '../engine/queue';
import { Records, Table } from '../memory/table';

// A setting's number is part of its tag in the save, so a new one goes at the end.
export const MODE = 0;
export const LEVEL = 1;
export const SHIFT_DELAY = 2;
export const SHIFT_RATE = 3;
export const SOFT_DROP_FACTOR = 4;
export const DOUBLE_TAP = 5;
export const DIAGONALS = 6;
export const GHOST = 7;
export const GRID = 8;
export const PREVIEWS = 9;
export const COLOURS = 10;
export const SOUND = 11;
export const BRIGHTNESS = 12;
export const SETTING_COUNT = 13;

// The values of COLOURS.
export const BY_SHAPE = 0;
export const RANDOM_TINTS = 1;
export const PATTERNS = 2;

@unmanaged
class Setting {
  /** The values that it can have, rising. */
  choices: Table<u16>;
  count: i32;
  standard: i32;
}

// prettier-ignore
const FROM_0 = memory.data<u16>([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20]);
const FROM_1 = FROM_0 + sizeof<u16>();
// Sixtieths of a second, which is how players know these from other games.
const DELAYS = memory.data<u16>([50, 67, 83, 100, 117, 133, 150, 167, 183, 200, 233, 267, 300]);
const RATES = memory.data<u16>([0, 8, 17, 25, 33, 50, 67, 83, 100]);
const FACTORS = memory.data<u16>([5, 10, 20, 30, 40, 80, 400]);

// prettier-ignore
const SETTINGS = changetype<Records<Setting>>(memory.data<i32>([
  FROM_0,  MODE_COUNT,        0,        // MODE
  FROM_1,  FASTEST_LEVEL,     1,        // LEVEL
  DELAYS,  13,                167,      // SHIFT_DELAY
  RATES,   9,                 33,       // SHIFT_RATE
  FACTORS, 7,                 20,       // SOFT_DROP_FACTOR
  FROM_0,  2,                 0,        // DOUBLE_TAP
  FROM_0,  2,                 1,        // DIAGONALS
  FROM_0,  2,                 1,        // GHOST
  FROM_0,  2,                 1,        // GRID
  FROM_0,  PREVIEW_COUNT + 1, 5,        // PREVIEWS
  FROM_0,  3,                 BY_SHAPE, // COLOURS
  FROM_0,  2,                 1,        // SOUND
  FROM_1,  8,                 6,        // BRIGHTNESS
]));

export const settings = changetype<Table<i32>>(memory.data(SETTING_COUNT * sizeof<i32>(), 4));

export function resetSettings(): void {
  for (let id = 0; id < SETTING_COUNT; id++) settings[id] = SETTINGS[id].standard;
}

/** Which of its choices a setting has, or -1. */
function choiceOf(id: i32): i32 {
  const setting = SETTINGS[id];
  let choice = setting.count - 1;
  while (choice >= 0 && <i32>setting.choices[choice] != settings[id]) choice--;
  return choice;
}

export function isInRange(id: i32): bool {
  return choiceOf(id) >= 0;
}

/** Goes to the next (1) or the previous (-1) choice, and round at the ends. */
export function stepSetting(id: i32, direction: i32): void {
  const setting = SETTINGS[id];
  settings[id] = setting.choices[(choiceOf(id) + setting.count + direction) % setting.count];
}

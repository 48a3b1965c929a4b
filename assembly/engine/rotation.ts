// The rotation systems: what the pieces look like, where they appear, and how they kick.
import { List, Records, Text } from '../memory/table';
import { Kind, SHAPE_COUNT, Shape, kindOf, rotationOf } from './shapes';

/** Clockwise quarter turns. */
export const enum Turn {
  Right = 1,
  Half,
  Left,
}
const TURN_COUNT = 3;

@unmanaged
export class RotationSystem {
  /** Four rows of eight: none, then T L J Z S O I. Each row is a clockwise turn of the one above. */
  masks: List<u16>;
  /**
   * Places to try a turned piece, as pairs of x to the right and y up. There is one list for all
   * turns, or else three for each rotation, in the order of Turn.
   */
  kicks: List<List<i8>>;
  /** The same for the I. */
  longKicks: List<List<i8>>;
  /** How far above the skyline a new piece's box begins. */
  spawnRows: i32 = 2;
  /** J, L and T do not kick when the first cell in their way is in the box's second column. */
  guardsCentre: i32 = false;
  /** A T that takes this kick of a quarter turn makes a full spin. */
  fullSpinKick: i32 = 0;
  /** See finesse.ts. Without it, finesse is not judged. */
  fewestPresses: List<Text> = 0;
  /** Room for what `deriveShapes` makes of the masks. */
  shapes: Records<Shape> = memory.data(SHAPE_COUNT * offsetof<Shape>(), 4);
}

const IN_PLACE = pack<List<List<i8>>>([[0, 0]]);
const CLASSIC_KICKS = pack<List<List<i8>>>([[0, 0, -1, 0, 1, 0, -2, 0, 2, 0, 0, 1]]);

/** Pieces turn about the middle of a 4x4 box. */
// prettier-ignore
export const CLASSIC = pack<RotationSystem>({
  masks: [
    0, 0x0e40, 0x0446, 0x0226, 0x0c60, 0x06c0, 0x0660, 0x4444,
    0, 0x2620, 0x0e80, 0x08e0, 0x2640, 0x4620, 0x0660, 0x0f00,
    0, 0x0270, 0x6220, 0x6440, 0x0630, 0x0360, 0x0660, 0x2222,
    0, 0x0464, 0x0170, 0x0710, 0x0264, 0x0462, 0x0660, 0x00f0,
  ],
  kicks: CLASSIC_KICKS,
  longKicks: CLASSIC_KICKS,
});

export const LAST_SRS_KICK = 5;

/** The Super Rotation System. The O always fits at the first test. */
// prettier-ignore
export const SRS = pack<RotationSystem>({
  masks: [
    0, 0x4e00, 0x2e00, 0x8e00, 0xc600, 0x6c00, 0x6600, 0x0f00,
    0, 0x4640, 0x4460, 0x6440, 0x2640, 0x4620, 0x6600, 0x2222,
    0, 0x0e40, 0x0e80, 0x0e20, 0x0c60, 0x06c0, 0x6600, 0x00f0,
    0, 0x4c40, 0xc440, 0x44c0, 0x4c80, 0x8c40, 0x6600, 0x4444,
  ],
  kicks: [
    [0,0,  -1, 0,  -1, 1,   0,-2,  -1,-2],        // 0 to R
    [0,0,   0, 1,   1, 1,  -1, 1,   1, 0,  -1,0], // 0 to 2
    [0,0,   1, 0,   1, 1,   0,-2,   1,-2],        // 0 to L
    [0,0,   1, 0,   1,-1,   0, 2,   1, 2],        // R to 2
    [0,0,   1, 0,   1, 2,   1, 1,   0, 2,   0,1], // R to L
    [0,0,   1, 0,   1,-1,   0, 2,   1, 2],        // R to 0
    [0,0,   1, 0,   1, 1,   0,-2,   1,-2],        // 2 to L
    [0,0,   0,-1,  -1,-1,   1,-1,  -1, 0,   1,0], // 2 to 0
    [0,0,  -1, 0,  -1, 1,   0,-2,  -1,-2],        // 2 to R
    [0,0,  -1, 0,  -1,-1,   0, 2,  -1, 2],        // L to 0
    [0,0,  -1, 0,  -1, 2,  -1, 1,   0, 2,   0,1], // L to R
    [0,0,  -1, 0,  -1,-1,   0, 2,  -1, 2],        // L to 2
  ],
  longKicks: [
    [0,0,  -2, 0,   1, 0,  -2,-1,   1, 2],        // 0 to R
    [0,0,   0, 1],                                // 0 to 2
    [0,0,  -1, 0,   2, 0,  -1, 2,   2,-1],        // 0 to L
    [0,0,  -1, 0,   2, 0,  -1, 2,   2,-1],        // R to 2
    [0,0,   1, 0],                                // R to L
    [0,0,   2, 0,  -1, 0,   2, 1,  -1,-2],        // R to 0
    [0,0,   2, 0,  -1, 0,   2, 1,  -1,-2],        // 2 to L
    [0,0,   0,-1],                                // 2 to 0
    [0,0,   1, 0,  -2, 0,   1,-2,  -2, 1],        // 2 to R
    [0,0,   1, 0,  -2, 0,   1,-2,  -2, 1],        // L to 0
    [0,0,  -1, 0],                                // L to R
    [0,0,  -2, 0,   1, 0,  -2,-1,   1, 2],        // L to 2
  ],
  fullSpinKick: LAST_SRS_KICK,
  fewestPresses: [
    '..12101221..223212332...34323443...232123322', // T
    '..12101221..223212332...34323443...232123322', // L
    '..12101221..223212332...34323443...232123322', // J
    '..12101221..222112322...12101221...222112322', // Z
    '..12101221..222112322...12101221...222112322', // S
    '.122101221..122101221..122101221..122101221.', // O
    '..1210121..2222112222...1210121...2222112222', // I
  ],
});

/** The 8-bit console's. */
// prettier-ignore
export const CONSOLE = pack<RotationSystem>({
  masks: [
    0, 0x0072, 0x0074, 0x0071, 0x0063, 0x0036, 0x0066, 0x00f0,
    0, 0x0262, 0x0622, 0x0226, 0x0132, 0x0231, 0x0066, 0x2222,
    0, 0x0270, 0x0170, 0x0470, 0x0063, 0x0036, 0x0066, 0x00f0,
    0, 0x0232, 0x0223, 0x0322, 0x0132, 0x0231, 0x0066, 0x2222,
  ],
  kicks: IN_PLACE,
  longKicks: IN_PLACE,
});

// prettier-ignore
export const ARCADE = pack<RotationSystem>({
  masks: [
    0, 0x0e40, 0x0e80, 0x0e20, 0x0c60, 0x06c0, 0x0660, 0x0f00,
    0, 0x4c40, 0xc440, 0x44c0, 0x2640, 0x8c40, 0x0660, 0x2222,
    0, 0x04e0, 0x02e0, 0x08e0, 0x0c60, 0x06c0, 0x0660, 0x0f00,
    0, 0x4640, 0x4460, 0x6440, 0x2640, 0x8c40, 0x0660, 0x2222,
  ],
  kicks: [[0,0,  1,0,  -1,0]],
  longKicks: IN_PLACE,
  spawnRows: 1,
  guardsCentre: true,
});

/** Does its work the first time only. */
export function deriveShapes(system: RotationSystem): void {
  if (system.shapes[Kind.T].bottomRow != 0) return;
  for (let index = 0; index < SHAPE_COUNT; index++)
    system.shapes[index].derive(system.masks[index]);
}

export function kicksOf(system: RotationSystem, piece: i32, turn: Turn): List<i8> {
  const lists = kindOf(piece) == Kind.I ? system.longKicks : system.kicks;
  return lists[lists.count == 1 ? 0 : rotationOf(piece) * TURN_COUNT + turn - Turn.Right];
}

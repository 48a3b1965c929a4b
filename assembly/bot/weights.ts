import { Table } from '../memory/table';

/** What each feature of a field or a move is worth. The order is that of STYLES below. */
@unmanaged
export class Weights {
  hole: i32;
  rowWithHole: i32;
  cellOverHole: i32;
  cellOverTopHole: i32;
  /** An empty cell in a row that must clear before the top hole is open. */
  gapOverTopHole: i32;
  rowTransition: i32;
  stepSquared: i32;
  height: i32;
  heightOverHalf: i32;
  heightNearTop: i32;
  wellDepth: i32;
  /** By the well's distance from a wall. */
  wellAt0: i32;
  wellAt1: i32;
  wellAt2: i32;
  wellAt3: i32;
  /** By the rows that a T would clear in it. */
  slot0: i32;
  slot1: i32;
  slot2: i32;
  slot3: i32;
  chained: i32;
  spareT: i32;
  clear1: i32;
  clear2: i32;
  clear3: i32;
  clear4: i32;
  spin1: i32;
  spin2: i32;
  spin3: i32;
  miniSpin: i32;
  backToBack: i32;
  combo: i32;
  emptyField: i32;
  wastedT: i32;
  tuck: i32;

  /** One of a run of weights that begins at the field with this offset. */
  @inline
  nth(first: usize, index: i32): i32 {
    return changetype<Table<i32>>(changetype<usize>(this) + first)[index];
  }
}

export const WEIGHT_COUNT = <i32>(offsetof<Weights>() / sizeof<i32>());
/** The columns of STYLES. */
export const enum Style {
  /** Stays low, a row at a time. */
  Plain,
  /** Attacks as far as is safe for a bot that has no other style to turn to. */
  Attacking,
  /** Attacks with no thought of risk, which is left to the next. */
  Bold,
  Digging,
}
const STYLE_COUNT = 4;

/** The steps from one style to the next. */
export const BLEND_STEPS = 16;

/** Each weight in each Style. `make tune` rewrites any column but the first. */
// prettier-ignore
export const STYLES = changetype<Table<i16>>(memory.data<i16>([
   -200,  -132,   -46,   -89, // hole
   -400,  -393,   -51,  -309, // rowWithHole
    -10,   -45,   -87,   -20, // cellOverHole
    -20,   -39,   -28,   -20, // cellOverTopHole
      0,     0,     0,   -37, // gapOverTopHole
    -55,   -53,   -53,  -105, // rowTransition
    -16,    -8,    -3,   -17, // stepSquared
    -35,   -30,   -43,   -39, // height
    -80,  -104,  -147,   -84, // heightOverHalf
   -300,  -218,  -229,  -304, // heightNearTop
      0,    55,   102,    27, // wellDepth
     20,     1,   -18,    -4, // wellAt0
      0,   -38,   -48,   -17, // wellAt1
      0,    46,    13,    12, // wellAt2
      0,    48,    67,    18, // wellAt3
      0,   105,    82,    16, // slot0
      0,    80,    38,    27, // slot1
      0,   310,   433,   184, // slot2
      0,   474,   539,   439, // slot3
      0,   180,   297,    61, // chained
      0,    56,    78,    55, // spareT
    430,  -171,  -149,     4, // clear1
     70,   -87,   -93,    91, // clear2
     40,  -137,   -20,   177, // clear3
    250,   571,   319,   492, // clear4
    100,   102,   142,   154, // spin1
    150,   700,   749,   552, // spin2
    200,   750,   750,   500, // spin3, too rare to tune
    100,  -107,  -139,    11, // miniSpin
      0,   184,   209,    75, // backToBack
    -50,    92,    98,   189, // combo
      0,   769,  1321,   860, // emptyField
      0,  -115,  -142,   -31, // wastedT
    -40,    -5,    -6,    18, // tuck
]));

/** Sets the weights so many steps of the way from a style to the next. */
export function blendWeights(weights: Weights, style: Style, steps: i32): void {
  for (let index = 0; index < WEIGHT_COUNT; index++) {
    const pair = STYLES.from(index * STYLE_COUNT + style);
    const gain = (<i32>pair[1] - <i32>pair[0]) * steps;
    changetype<Table<i32>>(weights)[index] = <i32>pair[0] + gain / BLEND_STEPS;
  }
}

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
/** The ambition of a bot that plays wholly for attack. At 0 it stays low, a row at a time. */
export const FULL_AMBITION = 16;

/** The caution of a bot that has put attack aside, to dig. */
export const FULL_CAUTION = 8;

const enum Style {
  Plain,
  Attacking,
  Digging,
  Count,
}

/** Each weight in each Style. `make tune` rewrites the last two columns. */
// prettier-ignore
export const STYLES = changetype<Table<i16>>(memory.data<i16>([
   -200,  -132,   -89, // hole
   -400,  -393,  -309, // rowWithHole
    -10,   -45,   -20, // cellOverHole
    -20,   -39,   -20, // cellOverTopHole
      0,     0,   -37, // gapOverTopHole
    -55,   -53,  -105, // rowTransition
    -16,    -8,   -17, // stepSquared
    -35,   -30,   -39, // height
    -80,  -104,   -84, // heightOverHalf
   -300,  -218,  -304, // heightNearTop
      0,    55,    27, // wellDepth
     20,     1,    -4, // wellAt0
      0,   -38,   -17, // wellAt1
      0,    46,    12, // wellAt2
      0,    48,    18, // wellAt3
      0,   105,    16, // slot0
      0,    80,    27, // slot1
      0,   310,   184, // slot2
      0,   474,   439, // slot3
      0,   180,    61, // chained
      0,    56,    55, // spareT
    430,  -171,     4, // clear1
     70,   -87,    91, // clear2
     40,  -137,   177, // clear3
    250,   571,   492, // clear4
    100,   102,   154, // spin1
    150,   700,   552, // spin2
    200,   750,   500, // spin3, too rare to tune
    100,  -107,    11, // miniSpin
      0,   184,    75, // backToBack
    -50,    92,   189, // combo
      0,   769,   860, // emptyField
      0,  -115,   -31, // wastedT
    -40,    -5,    18, // tuck
]));

export function blendWeights(weights: Weights, ambition: i32, caution: i32): void {
  for (let index = 0; index < WEIGHT_COUNT; index++) {
    const styles = STYLES.from(index * Style.Count);
    const plain = <i32>styles[Style.Plain];
    const calm = plain + ((<i32>styles[Style.Attacking] - plain) * ambition) / FULL_AMBITION;
    const weight = calm + ((<i32>styles[Style.Digging] - calm) * caution) / FULL_CAUTION;
    changetype<Table<i32>>(weights)[index] = weight;
  }
}

import { Table } from '../memory/table';

/** What each feature of a field or a move is worth. The order is that of STYLES below. */
@unmanaged
export class Weights {
  hole: i32;
  rowWithHole: i32;
  cellOverHole: i32;
  cellOverTopHole: i32;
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

/** Each weight at no ambition and at full ambition. `make tune` rewrites the second column. */
// prettier-ignore
export const STYLES = changetype<Table<i16>>(memory.data<i16>([
   -200,  -132, // hole
   -400,  -393, // rowWithHole
    -10,   -45, // cellOverHole
    -20,   -39, // cellOverTopHole
    -55,   -53, // rowTransition
    -16,    -8, // stepSquared
    -35,   -30, // height
    -80,  -104, // heightOverHalf
   -300,  -218, // heightNearTop
      0,    55, // wellDepth
     20,     1, // wellAt0
      0,   -38, // wellAt1
      0,    46, // wellAt2
      0,    48, // wellAt3
      0,   105, // slot0
      0,    80, // slot1
      0,   310, // slot2
      0,   474, // slot3
      0,   180, // chained
      0,    56, // spareT
    430,  -171, // clear1
     70,   -87, // clear2
     40,  -137, // clear3
    250,   571, // clear4
    100,   102, // spin1
    150,   700, // spin2
    200,   750, // spin3, too rare to tune
    100,  -107, // miniSpin
      0,   184, // backToBack
    -50,    92, // combo
      0,   769, // emptyField
      0,  -115, // wastedT
    -40,    -5, // tuck
]));

export function blendWeights(weights: Weights, ambition: i32): void {
  for (let index = 0; index < WEIGHT_COUNT; index++) {
    const plain = <i32>STYLES[2 * index];
    const gain = (<i32>STYLES[2 * index + 1] - plain) * ambition;
    changetype<Table<i32>>(weights)[index] = plain + gain / FULL_AMBITION;
  }
}

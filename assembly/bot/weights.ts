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
/** The ambition of a bot that plays wholly for attack. At 0 it plays only to stay low. */
export const FULL_AMBITION = 16;

/** Each weight at no ambition and at full ambition. `make tune` rewrites the second column. */
// prettier-ignore
export const STYLES = changetype<Table<i16>>(memory.data<i16>([
   -200,  -100, // hole
   -400,  -250, // rowWithHole
    -20,   -15, // cellOverHole
    -30,   -20, // cellOverTopHole
    -50,   -30, // rowTransition
     -8,    -8, // stepSquared
    -30,   -20, // height
    -80,   -80, // heightOverHalf
   -300,  -300, // heightNearTop
      0,    50, // wellDepth
     20,     0, // wellAt0
      0,   -20, // wellAt1
      0,    40, // wellAt2
      0,    40, // wellAt3
      0,   150, // slot0
      0,   300, // slot1
      0,   300, // slot2
      0,   450, // slot3
      0,   150, // chained
      0,    40, // spareT
    100,  -200, // clear1
    150,  -180, // clear2
    200,  -120, // clear3
    250,   400, // clear4
    100,    80, // spin1
    150,   500, // spin2
    200,   750, // spin3
    100,  -120, // miniSpin
      0,   120, // backToBack
      0,   100, // combo
      0,  1200, // emptyField
      0,  -150, // wastedT
    -40,   -30, // tuck
]));

export function blendWeights(weights: Weights, ambition: i32): void {
  for (let index = 0; index < WEIGHT_COUNT; index++) {
    const plain = <i32>STYLES[2 * index];
    const gain = (<i32>STYLES[2 * index + 1] - plain) * ambition;
    changetype<Table<i32>>(weights)[index] = plain + gain / FULL_AMBITION;
  }
}

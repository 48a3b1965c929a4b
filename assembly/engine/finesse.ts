import { Table } from '../memory/table';
import { Game } from './game';
import { addUpTo } from './scoring';
import { CELLS_IN_PIECE, KIND_MASK, SRS_SET, rotationOf } from './shapes';

const LEFTMOST_BOX = -2;
const BOX_PLACES = 11;

/**
 * The fewest presses that take a new SRS piece to a place on an open 10-wide field, where holding
 * a direction to the wall is one press. For each rotation, one digit for each column of the box.
 */
// prettier-ignore
const FEWEST_PRESSES = changetype<Table<Table<u8>>>(memory.data<usize>([
  0,
  text('..12101221..223212332...34323443...232123322'), // T
  text('..12101221..223212332...34323443...232123322'), // L
  text('..12101221..223212332...34323443...232123322'), // J
  text('..12101221..222112322...12101221...222112322'), // Z
  text('..12101221..222112322...12101221...222112322'), // S
  text('.122101221..122101221..122101221..122101221.'), // O
  text('..1210121..2222112222...1210121...2222112222'), // I
]));
const DIGIT_ZERO = 0x30;

export function judgesFinesse(game: Game): bool {
  return game.mode.shapeSet == SRS_SET && game.field.width == 10;
}

/** Tucks and spins take presses that no table knows of. */
function isUnderCover(game: Game): bool {
  let cover = 0;
  for (let cell = 0; cell < CELLS_IN_PIECE; cell++) {
    const above = (1 << (game.y + game.shape.row(cell))) - 1;
    cover |= game.field.columns[game.x + game.shape.column(cell)] & above;
  }
  return cover != 0;
}

/** Counts the presses wasted on the piece that is about to lock. */
export function judgeFinesse(game: Game): void {
  if (!judgesFinesse(game)) return;
  const place = rotationOf(game.piece) * BOX_PLACES + game.x - LEFTMOST_BOX;
  const wasted = game.presses - (<i32>FEWEST_PRESSES[game.piece & KIND_MASK][place] - DIGIT_ZERO);
  if (wasted > 0 && !isUnderCover(game)) game.finesseFaults = addUpTo(game.finesseFaults, wasted);
}

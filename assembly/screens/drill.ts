// What the finesse drill adds to the play screen.
import { FIELD_ROWS } from '../interface';
import { Game } from '../engine/game';
import { CELLS_IN_PIECE, KIND_MASK } from '../engine/shapes';
import { List, Text } from '../memory/table';
import { Attempt, drill } from '../puzzles/drill';
import { PRESS_BITS, PRESS_MASK, goesToWall } from '../puzzles/presses';
import { drillRecord } from '../state/progress';
import { sayNumber, sayValue } from '../video/phrase';
import { ROW, tilesAt } from '../video/screen';
import { BIG_ROWS, CENTRED, WIDE, print, showBig } from '../video/writing';
import { Layout } from './layout';
import { NOTE_ROW, outlineOf, showNote } from './lesson';
import { cellTiles } from './palette';
import { Well } from './well';

const FIGURE_PITCH = 6 * ROW;
const MOST_PRESSES = 4;
/** By Press. Every list of them ends with the drop. */
// prettier-ignore
const PRESS_NAMES = pack<List<Text>>([
  'DROP', 'TAP LEFT', 'TAP RIGHT', 'LEFT WALL', 'RIGHT WALL', 'TURN RIGHT', 'TURN LEFT',
]);

function drawFigure(label: Text, value: i32, place: i32, width: i32): void {
  print(label, place, width, ink('label') | WIDE | CENTRED);
  sayNumber(value);
  showBig(place + ROW, width, CENTRED);
}

function drawCorrection(well: Well, game: Game): void {
  let y = game.skyline + NOTE_ROW;
  const width = 2 * game.field.width;
  const presses = drill.presses;
  sayValue(text('FAULT|MISS'), drill.attempt - Attempt.Fault);
  showBig(well.decorate(y, BIG_ROWS), width, ink('danger') | CENTRED);
  y += BIG_ROWS + 1;
  for (let left = MOST_PRESSES; left >= 0; left--) {
    const press = left == 0 ? 0 : (presses >> ((left - 1) * PRESS_BITS)) & PRESS_MASK;
    if (press == 0 && left != 0) continue;
    print(PRESS_NAMES[press], well.place + y * ROW, width, ink('accent') | WIDE | CENTRED);
    well.keepRow(y);
    y += 2;
  }
}

export function sayDrillBar(): void {
  const needsWall = drill.isRetry && goesToWall(drill.presses);
  sayValue(text('FINESSE|FOR A WALL, KEEP PUSHING'), i32(needsWall));
}

/** Call before the field's rows are drawn. */
export function drawDrill(well: Well, game: Game, layout: Layout): void {
  const place = layout.figures[0];
  drawFigure(text('STREAK'), drill.streak, place, layout.sideWidth);
  drawFigure(text('BEST'), drillRecord[0], place + FIGURE_PITCH, layout.sideWidth);

  const field = well.decorate(0, FIELD_ROWS);
  const shape = game.shapeOf(drill.piece);
  for (let cell = 0; cell < CELLS_IN_PIECE; cell++) {
    const row = tilesAt(field + (drill.y(shape) + shape.row(cell)) * ROW);
    row[drill.x + shape.column(cell)] = outlineOf(cellTiles[drill.piece & KIND_MASK]);
  }
  if (drill.isRetry) drawCorrection(well, game);
  else if (drill.attempt == Attempt.None) {
    showNote(text('Reach the outline in the fewest presses.'), well, game);
  }
}

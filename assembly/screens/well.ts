// The field, its walls, and the piece with its ghost. Only what has changed is drawn.
import { FIELD_ROWS } from '../interface';
import { CLEAR_MS } from '../engine/game';
import { CELLS_IN_PIECE } from '../engine/shapes';
import { Table } from '../memory/table';
import { GHOST, settings } from '../storage/settings';
import { INK_MASK, ROW, fillCells, tileOf, tilesAt } from '../video/screen';
import { layoutOfGame } from './layout';
import { cellTiles, tileOfPiece } from './palette';
import { game } from './ui';

const TILES_IN_ROW = ROW / 2;
const CLEAR_FRAMES = 5;
export const CLEAR_FRAME_MS = CLEAR_MS / CLEAR_FRAMES;
/** The stack is high when it reaches this many rows below the skyline. */
const DANGER_ROWS = 4;

@unmanaged
class Well {
  /** The screen from the field's top left. */
  tiles: Table<u32>;
  pieceIsDrawn: i32;
  /** How far below the piece its ghost is drawn, in tiles. */
  ghostOffset: i32;
}

const well = changetype<Well>(memory.data(offsetof<Well>(), 4));
const pieceTiles = changetype<Table<Table<u32>>>(memory.data(CELLS_IN_PIECE * sizeof<usize>(), 4));

/** Call on a cleared screen. */
export function placeWell(): void {
  well.tiles = tilesAt(layoutOfGame().field);
  well.pieceIsDrawn = 0;
}

export function stackIsHigh(): bool {
  return (game.occupiedRows & ((1 << (game.skyline + DANGER_ROWS)) - 1)) != 0;
}

/** The walls end at the skyline. */
export function drawWalls(): void {
  const left = layoutOfGame().field + game.skyline * ROW - 1;
  const wall = (stackIsHigh() ? ink('danger') : ink('wall')) | glyph('wall');
  fillCells(left, FIELD_ROWS - game.skyline, ROW, wall);
  fillCells(left + 2 * game.field.width + 1, FIELD_ROWS - game.skyline, ROW, wall);
}

function rowTiles(y: i32): Table<u32> {
  return well.tiles.from(y * TILES_IN_ROW);
}

/** Makes the rows look like the first of them. */
function copyFirstRow(rows: i32): void {
  const first = rowTiles(ctz(rows));
  while ((rows &= rows - 1) != 0) rowTiles(ctz(rows)).copy(first, game.field.width);
}

export function drawRows(rows: i32): void {
  const emptyRows = rows & ~game.occupiedRows;
  for (rows &= ~(emptyRows & (emptyRows - 1)); rows != 0; rows &= rows - 1) {
    const y = ctz(rows);
    let cell = game.field.row(y);
    let tile = rowTiles(y);
    const end = cell.from(game.field.width);
    // The hottest loop of a collapse, so it steps addresses and computes no index.
    do {
      tile[0] = cellTiles[cell[0]];
      tile = tile.from(1);
    } while ((cell = cell.from(1)) != end);
  }
  if (emptyRows != 0) copyFirstRow(emptyRows);
}

export function clearFrame(): i32 {
  return (CLEAR_MS - game.clearLeftMs) / CLEAR_FRAME_MS;
}

/** Full rows flash, then part from the middle. */
export function drawClearingRows(): void {
  const width = game.field.width;
  const flashing = (width * (CLEAR_FRAMES - clearFrame())) / (2 * CLEAR_FRAMES);
  const first = rowTiles(ctz(game.fullRows));
  for (let x = 0; x < width; x++) {
    first[x] = x < flashing || x >= width - flashing ? tileOf(glyph('flash')) : cellTiles[0];
  }
  copyFirstRow(game.fullRows);
}

/** The piece and its ghost only ever cover empty cells. */
export function erasePiece(): void {
  if (!well.pieceIsDrawn) return;
  well.pieceIsDrawn = 0;
  const empty = cellTiles[0];
  const ghostOffset = well.ghostOffset;
  for (let cell = 0; cell < CELLS_IN_PIECE; cell++) {
    const tile = pieceTiles[cell];
    tile[0] = tile[ghostOffset] = empty;
  }
}

export function drawPiece(): void {
  const block = tileOfPiece(game.piece);
  const ghost = tileOf((block & INK_MASK) | glyph('ghost'));
  const ghostOffset = settings[GHOST] * game.clearance * TILES_IN_ROW;
  const box = well.tiles.from(game.y * TILES_IN_ROW + game.x);
  const shape = game.shape;
  well.pieceIsDrawn = 1;
  well.ghostOffset = ghostOffset;
  // Top to bottom, so that a block covers any ghost of the cells above it.
  for (let cell = 0; cell < CELLS_IN_PIECE; cell++) {
    const tile = box.from(shape.row(cell) * TILES_IN_ROW + shape.column(cell));
    tile[ghostOffset] = ghost;
    tile[0] = block;
    pieceTiles[cell] = tile;
  }
}

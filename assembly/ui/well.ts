// A field at full size, with its walls, its piece and the ghost. Only what has changed is drawn.
import { FIELD_ROWS, SCREEN, SCREEN_ROWS } from '../interface';
import { Game } from '../engine/game';
import { CELLS_IN_PIECE } from '../engine/shapes';
import { Table } from '../memory/table';
import { Setting, settings } from '../save/settings';
import { ROW, fillCells, tileOf, tilesAt, touchRows } from '../video/screen';
import { news } from './news';
import { cellTiles, ghostOf, levelColour, tileOfPiece } from './palette';

const TILES_IN_ROW = ROW / 2;
const CLEAR_FRAMES = 5;

/** A second screen, which holds what the field's empty cells show: the grid, a banner, an outline. */
const BACKDROP = memory.data(SCREEN_ROWS * ROW * sizeof<u16>(), 4);
const BACKDROP_TILES = <i32>((BACKDROP - SCREEN) / sizeof<u32>());

function clearFrameMs(game: Game): i32 {
  return max((game.handling.clearMs + CLEAR_FRAMES - 1) / CLEAR_FRAMES, 1);
}

/** While rows clear: from 0 up to CLEAR_FRAMES. */
export function clearFrame(game: Game): i32 {
  return max(CLEAR_FRAMES - 1 - max(game.waitLeftMs - 1, 0) / clearFrameMs(game), 0);
}

export function untilClearFrame(game: Game): i32 {
  return (max(game.waitLeftMs - 1, 0) % clearFrameMs(game)) + 1;
}

const PIECE_TILES_AT = offsetof<Well>();
export const WELL_BYTES = PIECE_TILES_AT + CELLS_IN_PIECE * sizeof<usize>();

/** One place on the screen where a game is shown, and what was last drawn there. */
@unmanaged
export class Well {
  /** Of the field's row 0 and column 0. */
  place: i32;
  private game: Game;
  private tiles: Table<u32>;
  private topRow: i32;
  /** The field's rows whose backdrop is more than the grid. */
  private decoratedRows: i32;
  /** The screen's rows that hold the piece and its ghost; 0 while it is not drawn. */
  private pieceRows: i32;
  /** How far below the piece its ghost is drawn, in tiles. */
  private ghostOffset: i32;
  private hasOutline: i32;

  @inline
  private get pieceTiles(): Table<Table<u32>> {
    return changetype<Table<Table<u32>>>(changetype<usize>(this) + PIECE_TILES_AT);
  }

  /** Call on a cleared screen, once the palette is chosen. */
  open(game: Game, place: i32): void {
    this.game = game;
    this.place = place;
    this.tiles = tilesAt(place);
    this.topRow = place / ROW;
    this.pieceRows = this.hasOutline = 0;
    this.decoratedRows = (1 << FIELD_ROWS) - 1;
    this.undecorate(this.decoratedRows);
  }

  /** Returns the place on the backdrop of row `y`, to draw `count` rows at. Then draw those rows. */
  decorate(y: i32, count: i32): i32 {
    this.decoratedRows |= ((1 << count) - 1) << y;
    return this.place + y * ROW + 2 * BACKDROP_TILES;
  }

  /** Returns the place on the backdrop of row 0, to draw an outline at. The ghost will not hide it. */
  decorateWithOutline(): i32 {
    this.hasOutline = 1;
    return this.decorate(0, FIELD_ROWS);
  }

  /** Takes a row of the screen as its backdrop. Small letters go this way, so that hosts get their notes. */
  keepRow(y: i32): void {
    tilesAt(this.decorate(y, 1)).copy(this.rowTiles(y), this.game.field.width);
  }

  /** Leaves only the grid behind these rows. Then draw them. */
  undecorate(rows: i32): void {
    rows &= this.decoratedRows;
    if (rows == 0) return;
    this.decoratedRows &= ~rows;
    const width = this.game.field.width;
    const first = this.rowTiles(ctz(rows)).from(BACKDROP_TILES);
    let x = width;
    do first[--x] = cellTiles[0];
    while (x != 0);
    for (let row = this.tiles.from(BACKDROP_TILES); rows != 0; rows >>= 1) {
      if (rows & 1) row.copy(first, width);
      row = row.from(TILES_IN_ROW);
    }
  }

  /** The walls end at the skyline. */
  drawWalls(): void {
    const game = this.game;
    const left = this.place + game.skyline * ROW - 1;
    const height = FIELD_ROWS - game.skyline;
    const paint = game.stackIsHigh ? ink('danger') : ink('wall') + levelColour(game);
    fillCells(left, height, ROW, paint | glyph('left-wall'));
    fillCells(left + 2 * game.field.width + 1, height, ROW, paint | glyph('right-wall'));
    touchRows(((1 << height) - 1) << (game.skyline + this.topRow));
  }

  /** Draws the rows of a mask. Only those that are also in `occupiedRows` show any blocks. */
  drawRows(rows: i32, occupiedRows: i32): void {
    const field = this.game.field;
    const width = field.width;
    touchRows(rows << this.topRow);
    for (; rows != 0; rows &= rows - 1) {
      const y = ctz(rows);
      let tile = this.rowTiles(y);
      if (!((occupiedRows >> y) & 1)) {
        tile.copy(tile.from(BACKDROP_TILES), width);
        continue;
      }
      let cell = field.row(y);
      const end = cell.from(width);
      if ((this.decoratedRows >> y) & 1) {
        for (let x = 0; x < width; x++) {
          tile[x] = cell[x] != 0 ? cellTiles[cell[x]] : tile[x + BACKDROP_TILES];
        }
      } else {
        // The hottest loop of a collapse, so it steps addresses and computes no index.
        do {
          tile[0] = cellTiles[cell[0]];
          tile = tile.from(1);
        } while ((cell = cell.from(1)) != end);
      }
    }
  }

  /** Full rows part from the middle. */
  drawClearingRows(): void {
    const game = this.game;
    const width = game.field.width;
    const left = (width * (CLEAR_FRAMES - clearFrame(game))) / (2 * CLEAR_FRAMES);
    const isLit = news.lightsRows != 0;
    const light = tileOf(glyph('flash'));
    touchRows(game.fullRows << this.topRow);
    for (let rows = game.fullRows; rows != 0; rows &= rows - 1) {
      const tiles = this.rowTiles(ctz(rows));
      const cells = game.field.row(ctz(rows));
      if (isLit && rows != game.fullRows) {
        tiles.copy(this.rowTiles(ctz(game.fullRows)), width);
        continue;
      }
      for (let x = 0; x < width; x++) {
        const isGone = x >= left && x < width - left;
        tiles[x] = isGone ? cellTiles[0] : isLit ? light : cellTiles[cells[x]];
      }
    }
  }

  /** The piece and its ghost only ever cover empty cells. */
  erasePiece(): void {
    if (this.pieceRows == 0) return;
    touchRows(this.pieceRows);
    this.pieceRows = 0;
    const ghostOffset = this.ghostOffset;
    for (let cell = 0; cell < CELLS_IN_PIECE; cell++) {
      const tile = this.pieceTiles[cell];
      const ghost = tile.from(ghostOffset);
      tile[0] = tile[BACKDROP_TILES];
      ghost[0] = ghost[BACKDROP_TILES];
    }
  }

  drawPiece(): void {
    const game = this.game;
    const block = tileOfPiece(game.piece);
    const ghost = ghostOf(block);
    const hasGhost = settings[Setting.Ghost] && game.level < game.mode.ghostBelowLevel;
    const drop = hasGhost ? game.clearance : 0;
    const ghostOffset = drop * TILES_IN_ROW;
    const box = this.tiles.from(game.y * TILES_IN_ROW + game.x);
    const shape = game.shape;
    const top = this.topRow + game.y;
    const rows = (2 << (top + shape.bottomRow)) - (1 << (top + shape.topRow));
    this.pieceRows = rows | (rows << drop);
    this.ghostOffset = ghostOffset;
    touchRows(this.pieceRows);
    // Top to bottom, so that a block covers any ghost of the cells above it.
    for (let cell = 0; cell < CELLS_IN_PIECE; cell++) {
      const tile = box.from(shape.row(cell) * TILES_IN_ROW + shape.column(cell));
      tile[ghostOffset] = ghost;
      tile[0] = block;
      this.pieceTiles[cell] = tile;
    }
    if (this.hasOutline) this.lightOutline(ghost);
  }

  /** Fills in the cells of the outline that the ghost has reached. */
  private lightOutline(ghost: u32): void {
    for (let cell = 0; cell < CELLS_IN_PIECE; cell++) {
      const tile = this.pieceTiles[cell].from(this.ghostOffset);
      if (tile[0] != ghost || <u8>tile[BACKDROP_TILES] != glyph('outline')) continue;
      tile[0] = ghost + (glyph('reached') - glyph('ghost')) * 0x10001;
    }
  }

  @inline
  private rowTiles(y: i32): Table<u32> {
    return this.tiles.from(y * TILES_IN_ROW);
  }
}

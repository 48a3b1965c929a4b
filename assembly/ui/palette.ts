import { CELL_RUBBLE } from '../interface';
import { Game, Phase } from '../engine/game';
import { stageOf } from '../engine/levels';
import { KIND_COUNT, Kind, ROTATION_MASK, TINT_SHIFT } from '../engine/shapes';
import { Table } from '../memory/table';
import { Colours, Setting, settings } from '../save/settings';
import { INK_MASK, NEXT_INK, blankTile, tileOf } from '../video/screen';

const LEVEL_COLOURS = (ink('bar') - ink('wall')) / NEXT_INK;
const GHOST_TILE: u32 = glyph('ghost') * 0x10001 + 0x10000;
const TILE_INKS: u32 = INK_MASK * 0x10001;

/** The tile for each value that a cell of the field can have. */
export const cellTiles = changetype<Table<u32>>(memory.data(256 * sizeof<u32>(), 4));

export function tileOfPiece(piece: i32): u32 {
  return cellTiles[piece & ~ROTATION_MASK];
}

export function ghostOf(block: u32): u32 {
  return (block & TILE_INKS) | GHOST_TILE;
}

export function greyTile(): u32 {
  return tileOf(ink('rubble') | glyph('block'));
}

/** For a piece's kind, or rubble. */
export function inkOfKind(kind: i32): i32 {
  const isSafe = kind != CELL_RUBBLE && settings[Setting.Colours] == Colours.Patterns;
  return (isSafe ? ink('safe-T') : ink('T')) + (kind - Kind.T) * NEXT_INK;
}

function blockOf(kind: i32): u32 {
  const hasPattern = settings[Setting.Colours] == Colours.Patterns;
  const block = hasPattern ? glyph('patterns') + 2 * (kind - Kind.T) : glyph('block');
  return tileOf(inkOfKind(kind) | block);
}

/** Fills `cellTiles` from the settings. */
export function choosePalette(isGrey: bool): void {
  cellTiles[0] = settings[Setting.Grid] ? tileOf(ink('grid') | glyph('grid')) : blankTile();
  for (let kind = 1; kind <= CELL_RUBBLE; kind++) {
    cellTiles[kind] = isGrey || kind == CELL_RUBBLE ? greyTile() : blockOf(kind);
  }
  for (let tint = 1; tint <= KIND_COUNT; tint++) {
    const tinted = cellTiles.from(tint << TINT_SHIFT);
    tinted.copy(cellTiles, CELL_RUBBLE + 1);
    if (settings[Setting.Colours] != Colours.RandomTints) continue;
    for (let kind = 1; kind <= KIND_COUNT; kind++) tinted[kind] = cellTiles[tint];
  }
}

/** A lost game turns grey. */
export function choosePaletteFor(game: Game): void {
  choosePalette(game.phase == Phase.Lost);
}

/** What to add to the ink of the walls or of the bar. */
export function levelColour(game: Game): i32 {
  if (!game.mode.showsLevel) return 0;
  return ((stageOf(game) - game.mode.leastLevel) % LEVEL_COLOURS) * NEXT_INK;
}

import { CELL_RUBBLE, PHASE_LOST } from '../interface';
import { KIND_COUNT, ROTATION_MASK, TINT_SHIFT } from '../engine/shapes';
import { Table } from '../memory/table';
import { COLOURS, GRID, PATTERNS, RANDOM_TINTS, settings } from '../storage/settings';
import { tileOf } from '../video/screen';
import { game } from './ui';

/** The tile for each value that a cell of the field can have. */
export const cellTiles = changetype<Table<u32>>(memory.data(256 * sizeof<u32>(), 4));

export function tileOfPiece(piece: i32): u32 {
  return cellTiles[piece & ~ROTATION_MASK];
}

function blockOf(kind: i32): u32 {
  if (kind == CELL_RUBBLE || game.phase == PHASE_LOST)
    return tileOf(ink('rubble') | glyph('block'));
  if (settings[COLOURS] != PATTERNS) return tileOf((kind << 8) | glyph('block'));
  return tileOf((ink('safe-T') + ((kind - 1) << 8)) | (glyph('patterns') + 2 * (kind - 1)));
}

/** Fills `cellTiles` from the settings. A lost game turns grey. */
export function choosePalette(): void {
  cellTiles[0] = settings[GRID] ? tileOf(ink('grid') | glyph('grid')) : 0;
  for (let kind = 1; kind <= CELL_RUBBLE; kind++) cellTiles[kind] = blockOf(kind);
  for (let tint = 1; tint <= KIND_COUNT; tint++) {
    const tinted = cellTiles.from(tint << TINT_SHIFT);
    tinted.copy(cellTiles, CELL_RUBBLE + 1);
    if (settings[COLOURS] != RANDOM_TINTS) continue;
    for (let kind = 1; kind <= KIND_COUNT; kind++) tinted[kind] = cellTiles[tint];
  }
}

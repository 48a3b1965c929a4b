import { CELL_RUBBLE, PHASE_LOST } from '../interface';
import { ROTATION_MASK, TINT_SHIFT } from '../engine/shapes';
import { Table } from '../memory/table';
import { COLOURS, GRID, PATTERNS, RANDOM_TINTS, settings } from '../storage/settings';
import { tileOf } from '../video/screen';
import { game } from './ui';

/** The tile for each value that a cell of the field can have. */
export const cellTiles = changetype<Table<u32>>(memory.data(256 * sizeof<u32>(), 4));

export function tileOfPiece(piece: i32): u32 {
  return cellTiles[piece & ~ROTATION_MASK];
}

function blockOf(kind: i32, tint: i32): i32 {
  if (kind == CELL_RUBBLE || game.phase == PHASE_LOST) return ink('rubble') | glyph('block');
  if (settings[COLOURS] == PATTERNS) {
    return (ink('safe-T') + ((kind - 1) << 8)) | (glyph('patterns') + 2 * (kind - 1));
  }
  const colour = settings[COLOURS] == RANDOM_TINTS && tint != 0 ? tint : kind;
  return (colour << 8) | glyph('block');
}

/** Fills `cellTiles` from the settings. A lost game turns grey. */
export function choosePalette(): void {
  cellTiles[0] = settings[GRID] ? tileOf(ink('grid') | glyph('grid')) : 0;
  for (let tint = 0; tint < 8; tint++) {
    for (let kind = 1; kind <= CELL_RUBBLE; kind++) {
      cellTiles[kind | (tint << TINT_SHIFT)] = tileOf(blockOf(kind, tint));
    }
  }
}

// Fills the interface's REPORT_ record.
import * as abi from '../interface';
import { FIELD_CELLS } from '../engine/field';
import { MODE_COUNT } from '../engine/modes';
import { CELLS_IN_PIECE, KIND_MASK } from '../engine/shapes';
import { Port } from '../memory/ports';
import { Table } from '../memory/table';
import { game, ui } from '../screens/ui';
import { standings } from '../storage/best';
import { playback } from '../storage/playback';

function reportStanding(score: i32, lines: i32, level: i32, timeMs: i32): void {
  Port.write(abi.REPORT_SCORE, score);
  Port.write(abi.REPORT_LINES, lines);
  Port.write(abi.REPORT_LEVEL, level);
  Port.write(abi.REPORT_TIME_MS, timeMs);
}

function reportPiece(): void {
  const cells = changetype<Table<u16>>(abi.REPORT_PIECE_CELLS);
  for (let cell = 0; cell < CELLS_IN_PIECE; cell++) {
    const row = game.y + game.shape.row(cell);
    cells[cell] = <u16>(row * abi.FIELD_COLUMNS + game.x + game.shape.column(cell));
  }
  Port.write(abi.REPORT_PIECE, game.phase == abi.PHASE_FALLING ? game.piece & KIND_MASK : 0);
  Port.write(abi.REPORT_CLEARANCE, max(game.clearance, 0));
}

export function reportGame(): void {
  reportStanding(game.score, game.lines, game.level, game.elapsedMs);
  reportPiece();
  Port.write(abi.REPORT_MODE, game.modeNumber);
  Port.write(abi.REPORT_SEED, game.seed);
  Port.write(abi.REPORT_PHASE, game.phase);
  Port.write(abi.REPORT_PIECES, game.pieces);
  Port.write(abi.REPORT_FINESSE_FAULTS, game.finesseFaults);
  Port.write(abi.REPORT_HOLD, game.heldPiece & KIND_MASK);
  Port.write(abi.REPORT_LOCK_LINES, game.lockLines);
  Port.write(abi.REPORT_LOCK_SPIN, game.lockSpin);
  Port.write(abi.REPORT_LOCK_POINTS, game.lockPoints);
  Port.write(abi.REPORT_ACTIONS, game.actions << ctz(abi.ACTION_LEFT));
  Port.write(abi.REPORT_VERDICT, ui.scene == abi.SCENE_REPLAY ? playback.verdict : 0);
  Port.write(abi.REPORT_REPLAY_AT_MS, playback.atMs);
  Port.write(abi.REPORT_REPLAY_MS, playback.lengthMs);
  changetype<Table<u8>>(abi.REPORT_FIELD).copy(game.field.row(0), FIELD_CELLS);
}

/** False if nobody holds that place. */
export function reportBest(place: u32): bool {
  if (place >= <u32>(MODE_COUNT * abi.BEST_COUNT)) return false;
  const standing = standings[place];
  reportStanding(standing.score, standing.lines, standing.level, standing.timeMs);
  return standing.level != 0;
}

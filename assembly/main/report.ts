// Fills the interface's REPORT_ record.
import * as abi from '../interface';
import { rowsWaiting } from '../engine/attack';
import { FIELD_CELLS } from '../engine/field';
import { Game, POSITION_AT, Phase, addUpTo } from '../engine/game';
import { Rule } from '../engine/mode';
import { MODES, modeAt } from '../engine/modes';
import { Position } from '../engine/position';
import { CELLS_IN_PIECE, KIND_MASK } from '../engine/shapes';
import { Match } from '../match/match';
import { spellingOf } from '../match/name';
import { Seat } from '../match/seat';
import { Port } from '../memory/ports';
import { Rows, Table } from '../memory/table';
import { playback } from '../replay/playback';
import { playhead } from '../replay/playhead';
import { bestOf, placeOf } from '../save/best';
import { duelRecord, record } from '../save/progress';
import { Scene, stage } from '../ui/stage';

/** A word of the report that is a field of the game, as it is. */
@unmanaged
class Copied {
  port: usize;
  at: usize;
}

const COPIED = pack<Rows<Copied>>([
  { port: abi.REPORT_PHASE, at: offsetof<Game>('phase') },
  { port: abi.REPORT_SCORE, at: POSITION_AT + offsetof<Position>('score') },
  { port: abi.REPORT_LINES, at: POSITION_AT + offsetof<Position>('lines') },
  { port: abi.REPORT_LEVEL, at: offsetof<Game>('level') },
  { port: abi.REPORT_PIECES, at: POSITION_AT + offsetof<Position>('pieces') },
  { port: abi.REPORT_TIME_MS, at: offsetof<Game>('elapsedMs') },
  { port: abi.REPORT_FINESSE_FAULTS, at: POSITION_AT + offsetof<Position>('finesseFaults') },
  { port: abi.REPORT_LOCK_LINES, at: POSITION_AT + offsetof<Position>('lockLines') },
  { port: abi.REPORT_LOCK_SPIN, at: POSITION_AT + offsetof<Position>('lockSpin') },
  { port: abi.REPORT_LOCK_POINTS, at: POSITION_AT + offsetof<Position>('lockPoints') },
  { port: abi.REPORT_SENT, at: POSITION_AT + offsetof<Position>('sent') },
  { port: abi.REPORT_ATTACK, at: POSITION_AT + offsetof<Position>('attack') },
  { port: abi.REPORT_KEYS, at: POSITION_AT + offsetof<Position>('keys') },
  { port: abi.REPORT_LONGEST_COMBO, at: POSITION_AT + offsetof<Position>('longestCombo') },
  { port: abi.REPORT_COMBO, at: POSITION_AT + offsetof<Position>('combo') },
  { port: abi.REPORT_CHAINED, at: POSITION_AT + offsetof<Position>('chained') },
]);

function reportCells(port: usize, game: Game, piece: i32, x: i32, y: i32): void {
  const shape = game.shapeOf(piece);
  for (let cell = 0; cell < CELLS_IN_PIECE; cell++) {
    const place = (y + shape.row(cell)) * abi.FIELD_COLUMNS + x + shape.column(cell);
    changetype<Table<u16>>(port)[cell] = <u16>place;
  }
}

function reportPieces(game: Game): void {
  const isFalling = game.phase == Phase.Falling;
  Port.write(abi.REPORT_PIECE, isFalling ? game.piece & KIND_MASK : 0);
  reportCells(abi.REPORT_PIECE_CELLS, game, game.piece, game.x, game.y);
  Port.write(abi.REPORT_CLEARANCE, max(game.clearance, 0));
  const events = game.events;
  Port.write(abi.REPORT_LOCK_PIECE, events.lockPiece & KIND_MASK);
  reportCells(abi.REPORT_LOCK_CELLS, game, events.lockPiece, events.lockX, events.lockY);
  Port.write(abi.REPORT_HOLD, game.position.heldPiece & KIND_MASK);
  for (let index = 0; index < abi.NEXT_COUNT; index++) {
    changetype<Table<u8>>(abi.REPORT_NEXT)[index] = game.position.queue[index] & (<u8>KIND_MASK);
  }
  let bag = 0;
  for (let index = abi.NEXT_COUNT; index < game.position.queueLength; index++) {
    bag |= 1 << (game.position.queue[index] & KIND_MASK);
  }
  Port.write(abi.REPORT_BAG, bag);
}

export function reportSeat(match: Match, seat: Seat): void {
  const game = seat.game;
  for (let index = 0; index < COPIED.count; index++) {
    Port.write(COPIED[index].port, load<i32>(changetype<usize>(game) + COPIED[index].at));
  }
  reportPieces(game);
  Port.write(abi.REPORT_SEED, game.options.seed);
  Port.write(abi.REPORT_GOAL, game.options.goal);
  Port.write(abi.REPORT_START_LEVEL, game.options.startLevel);
  Port.write(abi.REPORT_MODE, placeOf(game.mode));
  const rules = game.mode.has(Rule.Custom) ? changetype<i32>(game.customRules) : 0;
  Port.write(abi.PORT_REPORTED_RULES, rules);
  Port.write(abi.REPORT_FLAGS, match.flags);
  Port.write(abi.REPORT_OPPONENT, match.hasRival ? match.opponent : 0);
  Port.write(abi.REPORT_NAME, spellingOf(seat.name));
  Port.write(abi.REPORT_RIVAL_NAME, spellingOf(match.seat(1 - seat.number).name));
  Port.write(abi.REPORT_ROUNDS_WON, seat.wins);
  Port.write(abi.REPORT_WAITING, rowsWaiting(game));
  Port.write(abi.REPORT_ACTIONS, game.actions << ctz(abi.ACTION_LEFT));
  Port.write(abi.REPORT_VERDICT, stage.scene == Scene.Replay ? playback.verdict : 0);
  Port.write(abi.REPORT_REPLAY_AT_MS, playhead.atMs);
  Port.write(abi.REPORT_REPLAY_MS, playback.lengthMs);
  changetype<Table<u8>>(abi.REPORT_FIELD).copy(game.field.row(0), FIELD_CELLS);
}

function addToReport(port: usize, earlier: i32): void {
  Port.write(port, addUpTo(earlier, Port.read(port)));
}

export function reportMatch(match: Match): void {
  const seat = match.player;
  reportSeat(match, seat);
  addToReport(abi.REPORT_SCORE, seat.earlierScore);
  addToReport(abi.REPORT_LINES, seat.earlierLines);
  addToReport(abi.REPORT_PIECES, seat.earlierPieces);
  addToReport(abi.REPORT_TIME_MS, seat.earlierMs);
  addToReport(abi.REPORT_ATTACK, seat.earlierAttack);
  addToReport(abi.REPORT_KEYS, seat.earlierKeys);
  addToReport(abi.REPORT_FINESSE_FAULTS, seat.earlierFaults);
  if (match.roundIsOver && !match.isOver) Port.write(abi.REPORT_PHASE, abi.PHASE_CLEARING);
}

/** False if there is no such grade. OPPONENT_PERSON stands for duels. */
export function reportRecord(grade: i32): bool {
  if (grade == abi.OPPONENT_PERSON) {
    Port.write(abi.REPORT_MATCHES_WON, duelRecord.wins);
    Port.write(abi.REPORT_MATCHES_LOST, duelRecord.losses);
    return true;
  }
  if (grade < 1 || grade > abi.GRADE_COUNT) return false;
  Port.write(abi.REPORT_MATCHES_WON, record.wins[grade - 1]);
  Port.write(abi.REPORT_MATCHES_LOST, record.losses[grade - 1]);
  return true;
}

/** False if nobody holds that place. */
export function reportBest(place: u32): bool {
  if (place >= <u32>(MODES.count * abi.BEST_COUNT)) return false;
  const best = bestOf(modeAt(place / abi.BEST_COUNT));
  const rank = <i32>(place % abi.BEST_COUNT);
  const standing = best.standings[rank];
  Port.write(abi.REPORT_SCORE, standing.score);
  Port.write(abi.REPORT_LINES, standing.lines);
  Port.write(abi.REPORT_LEVEL, standing.level);
  Port.write(abi.REPORT_TIME_MS, standing.timeMs);
  Port.write(abi.REPORT_FLAGS, standing.marks & abi.GAME_SEEDED);
  Port.write(abi.REPORT_NAME, spellingOf(standing.name));
  return rank < best.count;
}

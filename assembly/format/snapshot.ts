// A match as bytes, for saves and replays. It reads both formats, and writes the second.
import {
  FIELD_COLUMNS,
  FIELD_ROWS,
  NEXT_COUNT,
  RESULT_NEWER,
  RESULT_UNKNOWN_MODE,
} from '../interface';
import { MOST_ROWS_IN_ATTACK } from '../engine/attack';
import { CUSTOM_RULE_COUNT, RuleSet } from '../engine/custom';
import { NO_FIT, highestOf } from '../engine/field';
import { Game, MAX_COUNT, Phase, SPLIT_COUNT } from '../engine/game';
import { Rule } from '../engine/mode';
import { NO_MODE, modeAt, placeOfMode } from '../engine/modes';
import { Goal, Revision } from '../engine/options';
import { measurePiece } from '../engine/piece';
import { QUEUE_BYTES } from '../engine/position';
import { MOST_LINES } from '../engine/scoring';
import { addCell, derive, imposeTiming, prepare } from '../engine/setup';
import { KIND_MASK } from '../engine/shapes';
import { Match } from '../match/match';
import { Table } from '../memory/table';
import { readRun, writeRun } from './run';
import { Stream } from './stream';
import {
  FIRST_HANDLING,
  FIRST_OPTIONS,
  FIRST_POSITION,
  HANDLING,
  MATCH,
  OPTIONS,
  POSITION,
  SEAT,
} from './values';

/** Format 1 gave a mode's row, which is its id. Later stock modes have ids from here up. */
const FIRST_LATER_ID = 128;

export function writeHandling(stream: Stream, game: Game): void {
  writeRun(stream, game.handling, HANDLING);
}

export function readHandling(stream: Stream, game: Game): void {
  readRun(stream, game.handling, HANDLING, FIRST_HANDLING);
  imposeTiming(game);
}

function writeOptions(stream: Stream, game: Game): void {
  writeRun(stream, game.options, OPTIONS);
  if (game.mode.has(Rule.Custom)) writeRuleSet(stream, game.customRules);
  writeHandling(stream, game);
}

/** A run of one number for each custom rule. */
function writeRuleSet(stream: Stream, rules: RuleSet): void {
  stream.writeNumber(CUSTOM_RULE_COUNT);
  for (let rule = 0; rule < CUSTOM_RULE_COUNT; rule++) stream.writeNumber(rules[rule]);
}

/** Leaves the default rules if those in the stream are out of range. */
function readRuleSet(stream: Stream, rules: RuleSet): void {
  rules.reset();
  const count = stream.readCount();
  for (let rule = 0; rule < count; rule++) {
    const value = stream.readAnyNumber();
    if (rule < CUSTOM_RULE_COUNT) rules[rule] = value;
  }
  stream.require(rules.isInRange);
  if (stream.problem) rules.reset();
}

function readOptions(stream: Stream, game: Game): void {
  readRun(stream, game.options, OPTIONS, FIRST_OPTIONS);
  if (game.options.revision > Revision.Latest) stream.fail(RESULT_NEWER);
  const isLaterId = stream.version == 1 && game.options.modeId >= FIRST_LATER_ID;
  const place = isLaterId ? NO_MODE : placeOfMode(game.options.modeId);
  if (place == NO_MODE) stream.fail(RESULT_UNKNOWN_MODE);
  const mode = modeAt(max(place, 0));
  stream.require(
    game.options.startLevel >= mode.leastLevel && game.options.startLevel <= mode.mostLevel,
  );
  if (mode.has(Rule.Custom)) readRuleSet(stream, game.customRules);
  prepare(game, mode);
  readHandling(stream, game);
}

/** All that is chosen before a match starts. */
export function writeSetup(stream: Stream, match: Match): void {
  writeRun(stream, match, MATCH);
  for (let number = 0; number < match.seatCount; number++) {
    writeOptions(stream, match.seat(number).game);
  }
}

/** Leaves games with empty fields and no piece yet. */
export function readSetup(stream: Stream, match: Match): void {
  match.clear();
  readRun(stream, match, MATCH, 0);
  stream.require(match.hasRival == (match.opponent != 0));
  for (let number = 0; number < match.seatCount; number++) {
    readOptions(stream, match.seat(number).game);
    stream.require(!match.hasRival || match.seat(number).game.mode.has(Rule.Attacks));
  }
}

/** A count and that many times. Those not yet reached are left out. */
export function writeSplits(stream: Stream, splits: Table<i32>): void {
  let count = SPLIT_COUNT;
  while (count > 0 && splits[count - 1] == 0) count--;
  stream.writeNumber(count);
  for (let index = 0; index < count; index++) stream.writeNumber(splits[index]);
}

export function readSplits(stream: Stream, splits: Table<i32>): void {
  splits.clear(SPLIT_COUNT);
  for (let index = 0, count = stream.readCount(); index < count; index++) {
    const ms = stream.readNumber(0, MAX_COUNT);
    if (index < SPLIT_COUNT) splits[index] = ms;
  }
}

/** All of a game but its options. */
export function writePosition(stream: Stream, game: Game): void {
  writeRun(stream, game, POSITION);
  stream.writeBytes(game.position.queue, game.position.queueLength);
  const top = highestOf(game.occupiedRows);
  stream.writeNumber(FIELD_ROWS - top);
  for (let y = top; y < FIELD_ROWS; y++) stream.writeBytes(game.field.row(y), game.field.width);
  for (let index = 0; index < game.position.attackCount; index++) {
    const attack = game.position.attacks[index];
    stream.writeNumber(attack.rows);
    stream.writeNumber(attack.hole);
    stream.writeNumber(attack.ripeAtMs);
  }
  writeSplits(stream, game.splits);
}

function readField(stream: Stream, game: Game): void {
  const width = stream.version == 1 ? FIELD_COLUMNS : game.field.width;
  game.field.empty();
  for (let y = FIELD_ROWS - stream.readNumber(0, FIELD_ROWS); y < FIELD_ROWS; y++) {
    for (let x = 0; x < width; x++) {
      const cell = stream.readByte();
      if (cell != 0) stream.require(addCell(game, x, y, cell));
    }
  }
}

function readAttacks(stream: Stream, game: Game): void {
  for (let index = 0; index < game.position.attackCount; index++) {
    const attack = game.position.attacks[index];
    attack.rows = <u16>stream.readNumber(1, MOST_ROWS_IN_ATTACK);
    attack.hole = <u16>stream.readNumber(0, game.field.width - 1);
    attack.ripeAtMs = stream.readNumber(0, MAX_COUNT);
  }
}

function hasKind(piece: i32): bool {
  return (piece & KIND_MASK) != 0;
}

/** Each value may be in range, and the whole still be no position that play could reach. */
function isPossible(game: Game): bool {
  for (let index = 0; index < game.position.queueLength; index++) {
    if (!hasKind(game.position.queue[index])) return false;
  }
  if (game.position.heldPiece != 0 && !hasKind(game.position.heldPiece)) return false;
  if (game.isOver) return true;
  if (!hasKind(game.piece) || !hasKind(game.position.dealtPiece)) return false;
  if (game.options.goal == Goal.None && game.position.queueLength < NEXT_COUNT) return false;
  if (game.position.hole >= game.field.width) return false;
  if (game.position.riseLeftMs != 0 && !game.mode.has(Rule.Rising | Rule.Attacks)) return false;
  // The second release let a piece be taken back at the very end of the time.
  if (game.mode.goalMs != 0 && game.elapsedMs > game.mode.goalMs) return false;
  if (game.hangLeftMs != 0 && !game.mode.has(Rule.FirstPieceHangs)) return false;
  if (popcnt(game.fullRows) > MOST_LINES) return false;
  if (game.phase == Phase.Waiting) return game.fullRows != 0 || game.timing.entryUs != 0;
  return game.fullRows == 0 && game.clearance != NO_FIT;
}

/** Into a game that has its options. If the stream has a problem afterwards, it is not fit to play. */
export function readPosition(stream: Stream, game: Game): void {
  readRun(stream, game, POSITION, FIRST_POSITION);
  game.position.queue.clear(QUEUE_BYTES);
  stream.readBytes(game.position.queue, game.position.queueLength);
  readField(stream, game);
  readAttacks(stream, game);
  if (stream.version != 1) readSplits(stream, game.splits);
  derive(game);
  measurePiece(game);
  stream.require(isPossible(game));
}

export function writePositions(stream: Stream, match: Match): void {
  for (let number = 0; number < match.seatCount; number++) {
    writeRun(stream, match.seat(number), SEAT);
    writePosition(stream, match.seat(number).game);
  }
}

/** A duel has none, since it is only ever played from its start. */
export function readPositions(stream: Stream, match: Match): void {
  stream.require(!match.isDuel);
  for (let number = 0; number < match.seatCount; number++) {
    readRun(stream, match.seat(number), SEAT, 0);
    stream.require(match.seat(number).wins <= match.roundsToWin);
    readPosition(stream, match.seat(number).game);
    stream.require(match.seat(number).game.isOver == match.roundIsOver);
  }
}

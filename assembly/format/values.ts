// The runs that a game is stored as. docs/formats.md lists them. A new number goes at a run's end.
import * as abi from '../interface';
import { GUARD_AFTER_LOCK_MS } from '../engine/cycle';
import {
  Action,
  Game,
  LOCK_DELAY_MS,
  MAX_COMBO,
  MAX_LEVEL,
  MOST_EXTRA_LOCK_MS,
  POSITION_AT,
  Phase,
} from '../engine/game';
import { Handling, MOST_SHIFT_CUT_MS } from '../engine/handling';
import { LAST_ARCADE_LEVEL } from '../engine/levels';
import { Goal, Options, Revision } from '../engine/options';
import { Position, QUEUE_BYTES, Spin } from '../engine/position';
import { MOST_LINES } from '../engine/scoring';
import { FIRST_HANG_MS } from '../engine/timing';
import {
  MOST_ROUNDS_TO_WIN,
  MOST_SEATS,
  Match,
  SEATS_AT,
  USUAL_ROUNDS_TO_WIN,
} from '../match/match';
import { LAST_NAME } from '../match/name';
import { MOST_SHIELD, SEAT_BYTES, Seat } from '../match/seat';
import { Rows } from '../memory/table';
import { Value } from './run';

const LONGEST_WAIT_MS = 1000;
const LOWEST = i32.MIN_VALUE;
const HIGHEST = i32.MAX_VALUE;
const FIRST_CLEAR_MS = 200;

export const MATCH = pack<Rows<Value>>([
  { at: offsetof<Match>('seatCount'), least: 1, most: MOST_SEATS, missing: 1 },
  { at: offsetof<Match>('opponent'), most: abi.OPPONENT_PERSON },
  { at: offsetof<Match>('flags') },
  { at: offsetof<Match>('round') },
  {
    at: offsetof<Match>('roundsToWin'),
    least: 1,
    most: MOST_ROUNDS_TO_WIN,
    missing: USUAL_ROUNDS_TO_WIN,
  },
  { at: SEATS_AT + offsetof<Seat>('name'), most: LAST_NAME },
  { at: SEATS_AT + SEAT_BYTES + offsetof<Seat>('name'), most: LAST_NAME },
  { at: SEATS_AT + offsetof<Seat>('shield'), most: MOST_SHIELD },
  { at: SEATS_AT + SEAT_BYTES + offsetof<Seat>('shield'), most: MOST_SHIELD },
]);

export const SEAT = pack<Rows<Value>>([
  { at: offsetof<Seat>('wins'), most: MOST_ROUNDS_TO_WIN },
  { at: offsetof<Seat>('earlierPieces') },
  { at: offsetof<Seat>('earlierAttack') },
  { at: offsetof<Seat>('earlierMs') },
  { at: offsetof<Seat>('earlierScore') },
  { at: offsetof<Seat>('earlierLines') },
  { at: offsetof<Seat>('earlierKeys') },
  { at: offsetof<Seat>('earlierFaults') },
]);

export const FIRST_OPTIONS = 4;
export const OPTIONS = pack<Rows<Value>>([
  { at: offsetof<Options>('modeId') },
  { at: offsetof<Options>('startLevel'), most: LAST_ARCADE_LEVEL },
  { at: offsetof<Options>('levelIsFixed'), most: 1 },
  { at: offsetof<Options>('seed'), least: LOWEST, most: HIGHEST },
  { at: offsetof<Options>('revision'), least: Revision.First, missing: Revision.First },
  { at: offsetof<Options>('goal'), most: Goal.Empty },
  { at: offsetof<Options>('goalCount') },
  { at: offsetof<Options>('extraLockMs'), most: MOST_EXTRA_LOCK_MS },
]);

export const FIRST_HANDLING = 3;
export const HANDLING = pack<Rows<Value>>([
  { at: offsetof<Handling>('shiftDelayMs'), most: LONGEST_WAIT_MS },
  { at: offsetof<Handling>('shiftRateMs'), most: LONGEST_WAIT_MS },
  { at: offsetof<Handling>('softDropFactor'), most: 400 },
  { at: offsetof<Handling>('clearMs'), most: LONGEST_WAIT_MS, missing: FIRST_CLEAR_MS },
  { at: offsetof<Handling>('shiftCutMs'), most: MOST_SHIFT_CUT_MS },
]);

/** A replay must give the first FIRST_RESULT of these again. The rest save playing it to know them. */
export const FIRST_RESULT = 5;
export const RESULT = pack<Rows<Value>>([
  { at: offsetof<Game>('phase'), most: Phase.Won },
  { at: offsetof<Game>('elapsedMs') },
  { at: POSITION_AT + offsetof<Position>('score') },
  { at: POSITION_AT + offsetof<Position>('lines') },
  { at: POSITION_AT + offsetof<Position>('pieces') },
  { at: offsetof<Game>('level'), most: MAX_LEVEL },
  { at: POSITION_AT + offsetof<Position>('finesseFaults') },
  { at: POSITION_AT + offsetof<Position>('keys') },
  { at: POSITION_AT + offsetof<Position>('longestCombo') },
  { at: POSITION_AT + offsetof<Position>('sent') },
]);

export const FIRST_POSITION = 33;
export const POSITION = pack<Rows<Value>>([
  { at: offsetof<Game>('phase'), most: Phase.Won },
  { at: offsetof<Game>('elapsedMs') },
  { at: POSITION_AT + offsetof<Position>('score') },
  { at: POSITION_AT + offsetof<Position>('lines') },
  { at: POSITION_AT + offsetof<Position>('pieces') },
  { at: POSITION_AT + offsetof<Position>('finesseFaults') },
  { at: POSITION_AT + offsetof<Position>('combo'), most: MAX_COMBO },
  { at: POSITION_AT + offsetof<Position>('chained'), most: 1 },
  { at: POSITION_AT + offsetof<Position>('lockLines'), most: MOST_LINES },
  { at: POSITION_AT + offsetof<Position>('lockSpin'), most: Spin.Full },
  { at: POSITION_AT + offsetof<Position>('lockPoints') },
  { at: POSITION_AT + offsetof<Position>('pieceState'), least: LOWEST, most: HIGHEST },
  { at: POSITION_AT + offsetof<Position>('tintState'), least: LOWEST, most: HIGHEST },
  { at: POSITION_AT + offsetof<Position>('queueLength'), most: QUEUE_BYTES },
  { at: POSITION_AT + offsetof<Position>('heldPiece'), most: 0xff },
  { at: POSITION_AT + offsetof<Position>('holdIsUsed'), most: 1 },
  { at: POSITION_AT + offsetof<Position>('dealtPiece'), most: 0xff },
  { at: offsetof<Game>('piece'), most: 0xff },
  { at: offsetof<Game>('x'), least: -2, most: abi.FIELD_COLUMNS - 2 },
  { at: offsetof<Game>('y'), least: -2, most: abi.FIELD_ROWS - 2 },
  { at: offsetof<Game>('lowestY'), least: -2, most: abi.FIELD_ROWS - 2 },
  { at: offsetof<Game>('lastKick'), most: 0xff },
  { at: offsetof<Game>('presses') },
  { at: offsetof<Game>('actions'), most: Action.All },
  { at: offsetof<Game>('shiftDirection'), least: -1, most: 1 },
  { at: offsetof<Game>('shiftLeftMs'), most: LONGEST_WAIT_MS },
  { at: offsetof<Game>('fallenUs'), most: 10_000_000 },
  { at: offsetof<Game>('lockLeftMs'), most: LOCK_DELAY_MS + MOST_EXTRA_LOCK_MS },
  { at: offsetof<Game>('resetsLeft'), most: 0xff },
  { at: offsetof<Game>('dropGuardMs'), most: GUARD_AFTER_LOCK_MS },
  { at: offsetof<Game>('waitLeftMs'), most: LONGEST_WAIT_MS },
  { at: offsetof<Game>('earlyTurns'), most: 3 },
  { at: offsetof<Game>('earlyHold'), most: 1 },
  // Format 1 ends here.
  { at: offsetof<Game>('earlyHalfTurn'), most: 1 },
  { at: offsetof<Game>('earlyMoves'), least: -abi.FIELD_COLUMNS, most: abi.FIELD_COLUMNS },
  { at: offsetof<Game>('run'), least: -999_999_999 },
  { at: offsetof<Game>('softRows'), most: MAX_COMBO },
  { at: offsetof<Game>('softDropIsSpent'), most: 1 },
  { at: POSITION_AT + offsetof<Position>('recentKinds'), most: HIGHEST },
  { at: POSITION_AT + offsetof<Position>('levelsGained'), most: 2 * LAST_ARCADE_LEVEL },
  { at: POSITION_AT + offsetof<Position>('comboBonus'), most: MAX_COMBO },
  { at: POSITION_AT + offsetof<Position>('missedMark'), most: 1 },
  { at: POSITION_AT + offsetof<Position>('rubbleState'), least: LOWEST, most: HIGHEST },
  { at: POSITION_AT + offsetof<Position>('hole'), most: abi.FIELD_COLUMNS - 1 },
  { at: POSITION_AT + offsetof<Position>('riseLeftMs') },
  { at: POSITION_AT + offsetof<Position>('rowsRisen') },
  { at: POSITION_AT + offsetof<Position>('attackCount'), most: abi.ATTACK_CAPACITY },
  { at: POSITION_AT + offsetof<Position>('attack') },
  { at: POSITION_AT + offsetof<Position>('sent') },
  { at: POSITION_AT + offsetof<Position>('lockAtMs') },
  { at: POSITION_AT + offsetof<Position>('keys') },
  { at: POSITION_AT + offsetof<Position>('longestCombo'), most: MAX_COMBO },
  { at: POSITION_AT + offsetof<Position>('singles') },
  { at: POSITION_AT + offsetof<Position>('doubles') },
  { at: POSITION_AT + offsetof<Position>('triples') },
  { at: POSITION_AT + offsetof<Position>('fours') },
  { at: POSITION_AT + offsetof<Position>('spins') },
  { at: POSITION_AT + offsetof<Position>('emptyFields') },
  // Rules revision 2 ends here.
  { at: POSITION_AT + offsetof<Position>('rowsDug') },
  { at: offsetof<Game>('hangLeftMs'), most: FIRST_HANG_MS },
  { at: offsetof<Game>('shiftCutLeftMs'), most: MOST_SHIFT_CUT_MS },
]);

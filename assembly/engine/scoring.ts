import { List } from '../memory/table';
import { Game, LINES_IN_SPLIT, MAX_COMBO, SPLIT_COUNT, addUpTo } from './game';
import { levelAfterClear } from './levels';
import { Rule, Scoring } from './mode';
import { Position, Spin } from './position';

export const MOST_LINES = 4;
const PLAIN_LINE_POINTS = 100;
const COMBO_POINTS = 50;
const HARD_DROP_POINTS = 2;
const ARCADE_EMPTY_FACTOR = 4;

/** For each kind of Spin, by the rows cleared. */
const MODERN_POINTS = pack<List<List<u16>>>([
  [0, 100, 300, 500, 800],
  [100, 200, 400, 0],
  [400, 800, 1200, 1600],
]);
const EMPTY_FIELD_POINTS = pack<List<u16>>([0, 800, 1200, 1800, 2000]);
const CONSOLE_POINTS = pack<List<u16>>([0, 40, 100, 300, 1200]);

function addPoints(game: Game, points: i32): void {
  game.position.score = addUpTo(game.position.score, points);
}

export function countSoftRows(game: Game, rows: i32): void {
  game.softRows = min(game.softRows + rows, MAX_COMBO);
}

/** Call after the piece has fallen. */
export function scoreSoftRows(game: Game, rows: i32): void {
  const mode = game.mode;
  // The row that lands the piece also locks it, and is counted then.
  if (game.clearance == 0 && mode.has(Rule.LockCountsAsRow)) return;
  countSoftRows(game, rows);
  if (mode.has(Rule.OneWay)) return;
  if (mode.scoring == Scoring.Modern || mode.scoring == Scoring.Console) addPoints(game, rows);
}

/** Call before the piece falls. */
export function scoreHardDrop(game: Game): void {
  if (game.mode.scoring == Scoring.Modern) addPoints(game, HARD_DROP_POINTS * game.clearance);
}

/** `earlierClears` is the length of the combo before this lock. */
function modernPoints(game: Game, earlierClears: i32): i32 {
  const lines = game.position.lockLines;
  let points = <i32>MODERN_POINTS[game.position.lockSpin][lines];
  if (game.events.lockWasBackToBack) points += points / 2;
  if (game.events.lockWasPerfect) points += EMPTY_FIELD_POINTS[lines];
  if (lines != 0) points += COMBO_POINTS * earlierClears;
  return points * game.level;
}

function arcadePoints(game: Game): i32 {
  const position = game.position;
  const lines = position.lockLines;
  position.comboBonus = lines == 0 ? 0 : min(position.comboBonus + 2 * lines - 2, MAX_COMBO);
  const base = (game.level + lines + 3) / 4 + game.softRows;
  const emptyFactor = game.events.lockWasPerfect ? ARCADE_EMPTY_FACTOR : 1;
  return base * lines * (position.comboBonus + 1) * emptyFactor;
}

/** The console's points wait for the level after the clear. */
function pointsBeforeLevel(game: Game, earlierClears: i32): i32 {
  switch (game.mode.scoring) {
    case Scoring.Modern:
      return modernPoints(game, earlierClears);
    case Scoring.Plain:
      return game.position.lockLines * PLAIN_LINE_POINTS;
    case Scoring.Arcade:
      return arcadePoints(game);
    case Scoring.Combo:
      return game.position.lockLines != 0 ? 1 : 0;
    default:
      return 0;
  }
}

function award(game: Game, points: i32): void {
  game.position.lockPoints = points;
  addPoints(game, points);
}

function countKindOfClear(position: Position, lines: i32): void {
  if (lines == 1) position.singles = addUpTo(position.singles, 1);
  else if (lines == 2) position.doubles = addUpTo(position.doubles, 1);
  else if (lines == 3) position.triples = addUpTo(position.triples, 1);
  else position.fours = addUpTo(position.fours, 1);
}

function countClear(game: Game): void {
  const position = game.position;
  const lines = position.lockLines;
  const isSpin = position.lockSpin != Spin.None;
  const isDifficult = lines == MOST_LINES || isSpin;
  game.events.lockWasBackToBack = i32(isDifficult && position.chained != 0);
  position.chained = i32(isDifficult);
  position.combo = min(position.combo + 1, MAX_COMBO);
  position.longestCombo = max(position.longestCombo, position.combo);
  countKindOfClear(position, lines);
  if (isSpin) position.spins = addUpTo(position.spins, 1);
  if (game.events.lockWasPerfect) position.emptyFields = addUpTo(position.emptyFields, 1);
  position.rowsDug = addUpTo(position.rowsDug, popcnt(game.fullRows & game.field.rubbleRows));

  const split = position.lines / LINES_IN_SPLIT;
  position.lines = addUpTo(position.lines, lines);
  if (split < SPLIT_COUNT && position.lines >= (split + 1) * LINES_IN_SPLIT) {
    game.splits[split] = game.elapsedMs;
  }
}

/** Counts a piece that has just been written into the field. */
export function scoreLock(game: Game, spin: Spin): void {
  const position = game.position;
  const lines = popcnt(game.fullRows);
  assert(lines <= MOST_LINES);
  const earlierClears = position.combo;
  position.lockLines = lines;
  position.lockSpin = spin;
  position.lockAtMs = game.elapsedMs;
  position.pieces = addUpTo(position.pieces, 1);
  game.events.lockWasBackToBack = false;
  game.events.lockWasPerfect = i32(game.occupiedRows == game.fullRows);
  if (game.mode.has(Rule.OneWay)) addPoints(game, game.softRows);
  if (lines == 0) position.combo = 0;
  else countClear(game);
  award(game, pointsBeforeLevel(game, earlierClears));
  if (lines == 0) return;
  levelAfterClear(game);
  if (game.mode.scoring == Scoring.Console) award(game, CONSOLE_POINTS[lines] * (game.level + 1));
}

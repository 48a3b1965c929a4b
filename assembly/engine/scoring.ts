import { List } from '../memory/table';
import { Game, LINES_IN_SPLIT, MAX_COMBO, SPLIT_COUNT, addUpTo } from './game';
import { Position, Spin } from './position';
import { levelAfterClear } from './levels';
import { Rule, Scoring } from './mode';
import { LAST_SRS_KICK } from './rotation';
import { KIND_MASK, Kind, rotationOf } from './shapes';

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

export function scoreSoftRow(game: Game): void {
  const scoring = game.mode.scoring;
  game.softRows = min(game.softRows + 1, MAX_COMBO);
  if (scoring == Scoring.Modern || scoring == Scoring.Console)
    game.position.score = addUpTo(game.position.score, 1);
}

/** Call before the piece falls. */
export function scoreHardDrop(game: Game): void {
  if (game.mode.scoring != Scoring.Modern) return;
  game.position.score = addUpTo(game.position.score, HARD_DROP_POINTS * game.clearance);
}

/** Judges the piece where it is now. */
export function spinOf(game: Game): Spin {
  if (game.lastKick == 0 || (game.piece & KIND_MASK) != Kind.T || !game.mode.has(Rule.Spins)) {
    return Spin.None;
  }
  let solid = 0;
  let solidInFront = 0;
  // Corners go clockwise from the top left, so in rotation r the T points between r and r + 1.
  for (let corner = 0; corner < 4; corner++) {
    if (!game.field.isSolid(game.x + ((corner + 1) & 2), game.y + (corner & 2))) continue;
    solid++;
    if (((corner - rotationOf(game.piece)) & 3) < 2) solidInFront++;
  }
  if (solid < 3) return Spin.None;
  return solidInFront == 2 || game.lastKick == LAST_SRS_KICK ? Spin.Full : Spin.Mini;
}

/** `earlierClears` is the length of the combo before this lock. */
function modernPoints(game: Game, earlierClears: i32): i32 {
  const lines = game.position.lockLines;
  let points = <i32>MODERN_POINTS[game.position.lockSpin][lines];
  if (game.events.lockWasBackToBack) points += points >> 1;
  if (game.events.lockWasPerfect) points += EMPTY_FIELD_POINTS[lines];
  if (lines != 0) points += COMBO_POINTS * earlierClears;
  return points * game.level;
}

function arcadePoints(game: Game): i32 {
  const lines = game.position.lockLines;
  game.position.comboBonus =
    lines == 0 ? 0 : min(game.position.comboBonus + 2 * lines - 2, MAX_COMBO);
  const base = ((game.level + lines + 3) >> 2) + game.softRows;
  return (
    base *
    lines *
    (game.position.comboBonus + 1) *
    (game.events.lockWasPerfect ? ARCADE_EMPTY_FACTOR : 1)
  );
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
      return i32(game.position.lockLines != 0);
    default:
      return 0;
  }
}

function award(game: Game, points: i32): void {
  game.position.lockPoints = points;
  game.position.score = addUpTo(game.position.score, points);
}

function countKindOfClear(position: Position, lines: i32): void {
  if (lines == 1) position.singles = addUpTo(position.singles, 1);
  else if (lines == 2) position.doubles = addUpTo(position.doubles, 1);
  else if (lines == 3) position.triples = addUpTo(position.triples, 1);
  else position.fours = addUpTo(position.fours, 1);
}

function countClear(game: Game): void {
  const lines = game.position.lockLines;
  const isDifficult = i32(lines == MOST_LINES || game.position.lockSpin != Spin.None);
  game.events.lockWasBackToBack = isDifficult & game.position.chained;
  game.position.chained = isDifficult;
  game.position.combo = min(game.position.combo + 1, MAX_COMBO);
  game.position.longestCombo = max(game.position.longestCombo, game.position.combo);
  countKindOfClear(game.position, lines);
  if (game.position.lockSpin != Spin.None) game.position.spins = addUpTo(game.position.spins, 1);
  if (game.events.lockWasPerfect) game.position.emptyFields = addUpTo(game.position.emptyFields, 1);

  const split = game.position.lines / LINES_IN_SPLIT;
  game.position.lines = addUpTo(game.position.lines, lines);
  if (split < SPLIT_COUNT && game.position.lines >= (split + 1) * LINES_IN_SPLIT) {
    game.splits[split] = game.elapsedMs;
  }
}

/** Counts a piece that has just been written into the field. */
export function scoreLock(game: Game, spin: Spin): void {
  const lines = game.fullRows != 0 ? popcnt(game.fullRows) : 0;
  const earlierClears = game.position.combo;
  game.position.lockLines = lines;
  game.position.lockSpin = spin;
  game.position.lockAtMs = game.elapsedMs;
  game.events.lockWasBackToBack = 0;
  game.events.lockWasPerfect = i32(game.occupiedRows == game.fullRows);
  game.position.pieces = addUpTo(game.position.pieces, 1);
  if (lines == 0) game.position.combo = 0;
  else countClear(game);
  award(game, pointsBeforeLevel(game, earlierClears));
  if (lines == 0) return;
  levelAfterClear(game);
  if (game.mode.scoring == Scoring.Console) award(game, CONSOLE_POINTS[lines] * (game.level + 1));
}

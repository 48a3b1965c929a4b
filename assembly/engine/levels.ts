import { noteMarks } from './arcade-grade';
import { Event } from './events';
import { Game, MAX_LEVEL } from './game';
import { STILL, rowMicroseconds } from './gravity';
import { Levels } from './mode';
import { Goal } from './options';

export const LAST_ARCADE_LEVEL = 999;
const ARCADE_SECTION = 100;
const LINES_IN_LEVEL = 10;

function consoleGain(startLevel: i32, lines: i32): i32 {
  const firstRise = min(10 * startLevel + 10, max(100, 10 * startLevel - 50));
  return lines < firstRise ? 0 : 1 + (lines - firstRise) / LINES_IN_LEVEL;
}

function levelOf(game: Game): i32 {
  const start = game.options.startLevel;
  switch (game.options.levelIsFixed ? Levels.Fixed : game.mode.levels) {
    case Levels.Fixed:
      return start;
    case Levels.Console:
      return start + consoleGain(start, game.position.lines);
    case Levels.Arcade:
      return min(start + game.position.levelsGained, LAST_ARCADE_LEVEL);
    default:
      return start + game.position.lines / LINES_IN_LEVEL;
  }
}

/** Derives the level and the speed. */
export function updateLevel(game: Game): void {
  const mode = game.mode;
  game.level = min(levelOf(game), MAX_LEVEL);
  game.rowUs = rowMicroseconds(mode.gravity, mode.rowMs, game.level, game.position.lines);
  if (game.options.goal != Goal.None) game.rowUs = STILL;
}

/** The level as a player feels it: the arcade's rises too often to be news. */
export function stageOf(game: Game): i32 {
  return game.mode.levels == Levels.Arcade ? game.level / ARCADE_SECTION : game.level;
}

/** Call once the rows of a clear are in `lines` and its points in `score`. */
export function levelAfterClear(game: Game): void {
  const before = game.level;
  const stage = stageOf(game);
  game.position.levelsGained = min(
    game.position.levelsGained + game.position.lockLines,
    LAST_ARCADE_LEVEL,
  );
  updateLevel(game);
  if (game.mode.levels == Levels.Arcade) noteMarks(game, before);
  if (stageOf(game) != stage) game.events.note(Event.LevelledUp);
}

/** In the arcade a piece is a level, but only a clear ends a section. */
export function levelForNewPiece(game: Game): void {
  if (game.mode.levels != Levels.Arcade || game.position.pieces == 0 || game.options.levelIsFixed)
    return;
  if (game.level % ARCADE_SECTION == ARCADE_SECTION - 1) return;
  if (game.level == LAST_ARCADE_LEVEL - 1) return;
  game.position.levelsGained++;
  updateLevel(game);
}

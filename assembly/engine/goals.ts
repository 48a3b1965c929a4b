// What wins a game.
import { Game } from './game';
import { LAST_ARCADE_LEVEL } from './levels';
import { Levels } from './mode';
import { ALL_RUBBLE } from './modes';
import { Goal } from './options';
import { Spin } from './position';

export const NO_GOAL = -1;

function leftOf(goal: i32, done: i32): i32 {
  return goal > 0 ? max(goal - done, 0) : NO_GOAL;
}

function rubbleLeft(game: Game): i32 {
  const mode = game.mode;
  if (mode.goalRubble != ALL_RUBBLE) return leftOf(mode.goalRubble, game.position.rowsDug);
  if (mode.rubbleRows == 0 || mode.goalLines != 0) return NO_GOAL;
  return popcnt(game.field.rubbleRows & ~game.fullRows);
}

/** The rows still to clear for the nearest goal that is won that way, or NO_GOAL. */
export function linesLeft(game: Game): i32 {
  const options = game.options;
  if (options.goal == Goal.Lines) return leftOf(options.goalCount, game.position.lines);
  if (options.goal != Goal.None) return NO_GOAL;
  const lines = leftOf(game.mode.goalLines, game.position.lines);
  const rubble = rubbleLeft(game);
  return lines == NO_GOAL ? rubble : rubble == NO_GOAL ? lines : min(lines, rubble);
}

/** Call after a lock, once its rows have gone. */
export function isWon(game: Game): bool {
  switch (game.options.goal) {
    case Goal.Spin:
      return (
        game.position.lockSpin == Spin.Full && game.position.lockLines == game.options.goalCount
      );
    case Goal.Combo:
      return game.position.combo >= game.options.goalCount;
    case Goal.Empty:
      return game.occupiedRows == 0;
    default:
      if (game.position.lockLines == 0) return false;
      if (game.mode.levels == Levels.Arcade && game.level == LAST_ARCADE_LEVEL) return true;
      return linesLeft(game) == 0;
  }
}

// What wins a game.
import { Game } from './game';
import { Goal } from './options';
import { Spin } from './position';
import { LAST_ARCADE_LEVEL } from './levels';
import { Levels } from './mode';

/** The lines still to clear, in a game that is won that way; else -1. */
export function linesLeft(game: Game): i32 {
  const mode = game.mode;
  let goal = game.options.goal == Goal.Lines ? game.options.goalCount : 0;
  if (game.options.goal == Goal.None) {
    if (mode.rubbleRows != 0) return popcnt(game.field.rubbleRows & ~game.fullRows);
    goal = mode.goalLines;
  }
  return goal != 0 ? max(goal - game.position.lines, 0) : -1;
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

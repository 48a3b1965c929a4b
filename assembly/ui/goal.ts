// A game's goal, beside its well.
import { Game } from '../engine/game';
import { linesLeft } from '../engine/goals';
import { Goal } from '../engine/options';
import { say, sayNumber, sayValue } from '../video/phrase';
import { ROW } from '../video/screen';
import { BIG_ROWS, CENTRED, WIDE, print, show, showBig } from '../video/writing';
import { Layout } from './layout';

const GOAL_LOOK = ink('accent') | WIDE | CENTRED;
const SPIN_SIZES = text('|SINGLE|DOUBLE|TRIPLE');

export function sayGoal(goal: Goal, count: i32): void {
  if (goal == Goal.Lines) sayValue(text('|1 LINE|# LINES'), count);
  else if (goal == Goal.Spin)
    sayValue(text('T-SPIN|T-SPIN SINGLE|T-SPIN DOUBLE|T-SPIN TRIPLE'), count);
  else if (goal == Goal.Combo) sayValue(text('COMBO OF #'), count);
  else say(text('ALL CLEAR'));
}

function drawShortGoal(goal: Goal, count: i32, place: i32, width: i32): void {
  if (goal == Goal.Lines) sayNumber(count);
  else sayValue(text('||T-SPIN|COMBO|ALL'), goal);
  show(place, width, GOAL_LOOK);
  if (goal == Goal.Lines) sayValue(text('|LINE|LINES'), count);
  else if (goal == Goal.Spin) sayValue(SPIN_SIZES, count);
  else sayValue(goal == Goal.Combo ? text('OF #') : text('CLEAR'), count);
  show(place + ROW, width, GOAL_LOOK);
}

export function drawGoal(game: Game, layout: Layout): void {
  if (game.options.goal == Goal.None || game.isOver) return;
  const width = layout.sideWidth;
  const count = game.options.goal == Goal.Lines ? linesLeft(game) : game.options.goalCount;
  // A wide field leaves room for two rows only.
  if (layout.figures.count == 1) {
    return drawShortGoal(game.options.goal, count, layout.figures[0], width);
  }
  const place = layout.figures[0] + ROW;
  print(text('GOAL'), place, width, ink('label') | WIDE | CENTRED);
  if (game.options.goal == Goal.Empty) say(text('ALL'));
  else if (game.options.goal == Goal.Spin) say(text('T'));
  else sayNumber(count);
  showBig(place + ROW, width, ink('accent') | CENTRED);
  sayValue(
    text('LINE|LINES|SPIN|COMBO|CLEAR'),
    game.options.goal - i32(game.options.goal == Goal.Lines && count == 1),
  );
  show(place + (BIG_ROWS + 2) * ROW, width, GOAL_LOOK);
  if (game.options.goal != Goal.Spin) return;
  sayValue(SPIN_SIZES, count);
  show(place + (BIG_ROWS + 3) * ROW, width, GOAL_LOOK);
}
